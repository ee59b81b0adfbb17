"""Eight workers beside one, on a command that takes 20 ms for a sentence and little CPU."""

import json
import sys
import tempfile
from pathlib import Path

from harness import measure

WORKERS = 8
MODEL = """
import os, signal, sys, time
for number, line in enumerate(sys.stdin):
    if number == 100 and os.environ["PYTEST_XDIST_WORKER"] == os.environ.get("KILL"):
        os.kill(int(sys.argv[1]), signal.SIGKILL)
        break
    time.sleep(0.02)
    print("good", line.split()[-1])
"""
# Without whatever other plugins are installed, which each worker would import.
PYTEST = [
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1",
    sys.executable,
    "-m",
    "pytest",
    "-pxdist",
    "-pmtsuite",
]
RUN = [*PYTEST, "--mt-system=m", "--mt-refresh"]


def write_project(folder: Path, size: int) -> list[str]:
    """Gives the options for workers in folders that have the model and nothing else."""
    rows = "".join(f"i{n},de-en,Satz {n},good {n}\n" for n in range(size))
    (folder / "suite.csv").write_text(f"id,pair,source,correct\n{rows}")
    command = json.dumps(f"{sys.executable} model.py $PPID")
    (folder / "mtsuite.toml").write_text(
        f"suites = 'suite.csv'\n[systems.m]\nbackend = 'command'\ncommand = {command}\n"
        "distribute = true"
    )
    machines = [folder.with_name(f"machine{number}") for number in range(WORKERS)]
    for each in (folder, *machines):
        each.mkdir(exist_ok=True)
        (each / "model.py").write_text(MODEL)
    return ["--dist=load", *(f"--tx=popen//chdir={each}" for each in machines)]


def main(size: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name, "controller")).mkdir()
        apart = write_project(folder, size)
        commands = {
            "1 worker": [*RUN, "-n1"],
            f"{WORKERS} workers": [*RUN, f"-n{WORKERS}"],
            "with no shared disk": [*RUN, *apart],
            "and one killed": ["KILL=gw0", *RUN, *apart],
        }
        runs = {title: measure(["env", *each], folder) for title, each in commands.items()}
    # An item passes only with its own number in the output.
    if not all(f"{size} passed" in each.output for each in runs.values()):
        sys.exit("not every item passed")
    if "gw0 has died" not in runs["and one killed"].output:
        sys.exit("no worker died")
    for title, each in runs.items():
        ratio = runs["1 worker"].seconds / each.seconds
        print(f"{title:20}{each.seconds:7.1f} s{ratio:6.2f} times as fast")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
