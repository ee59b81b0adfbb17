"""What the benchmarks share: the data folder, and timing whole processes side by side."""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

# As on a user's machine, where every program is compiled only once.
_AS_INSTALLED = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def data_folder() -> Path:
    if "MTSUITE_TEST_DATA" not in os.environ:
        sys.exit("set MTSUITE_TEST_DATA; see docs/contributing.md")
    return Path(os.environ["MTSUITE_TEST_DATA"]).resolve()


def measure(command: Sequence[object], folder: Path) -> Measurement:
    """Wall time and peak memory. Exit status 1 is a run with failures; more is a broken run."""
    log = folder / "output.log"
    with log.open("wb") as file:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, env=_AS_INSTALLED, stdout=file, stderr=file
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    output = log.read_text(errors="replace")
    if process.returncode not in (0, 1) or re.search("^Traceback|No module named", output, re.M):
        sys.exit(f"{command} exited with {process.returncode}:\n{output[-2000:]}")
    return Measurement(seconds, usage.ru_maxrss / 1024, output)


def in_checkout(checkout: Path, command: Sequence[object]) -> list[object]:
    """With the package of another checkout, such as the last release's."""
    if not (checkout / "pytest_mtsuite").is_dir():
        sys.exit(f"{checkout} is no checkout of this project")
    return ["env", f"PYTHONPATH={checkout.resolve()}", *command]


def race(
    commands: Mapping[str, Sequence[object]], folder: Path, rounds: int = 5
) -> dict[str, Measurement]:
    """The commands take turns, so that drift hits all alike. Each gets its median."""
    runs: dict[str, list[Measurement]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(measure(command, folder))
    return {name: statistics.median_low(measurements) for name, measurements in runs.items()}
