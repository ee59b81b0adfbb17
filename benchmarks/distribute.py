"""Eight workers beside one, on a command that takes 20 ms for a sentence and little CPU."""

import json
import sys
import tempfile
from pathlib import Path

from harness import measure

MODEL = "import sys, time\nfor line in sys.stdin:\n    time.sleep(0.02)\n    print('good')\n"


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "model.py").write_text(MODEL)
        rows = "".join(f"i{n},de-en,Satz {n},good\n" for n in range(size))
        (folder / "suite.csv").write_text(f"id,pair,source,correct\n{rows}")
        command = json.dumps(f"{sys.executable} model.py")
        (folder / "mtsuite.toml").write_text(
            f"suites = 'suite.csv'\n[systems.m]\nbackend = 'command'\ncommand = {command}\n"
            "distribute = true"
        )
        run = [sys.executable, "-m", "pytest", "--mt-system=m"]
        many, one = (measure([*run, f"-n{workers}"], folder) for workers in (8, 1))
        if not all(f"{size} passed" in each.output for each in (many, one)):
            sys.exit("not every item passed")
        print(f"{size:,} items: 8 workers {many.seconds:.1f} s, 1 worker {one.seconds:.1f} s")
        print(f"  {one.seconds / many.seconds:.1f} times as fast")


if __name__ == "__main__":
    main()
