"""What the plugin costs a pytest run that does not use it, and what `mtsuite --help` takes."""

import sys
import tempfile
from pathlib import Path

from harness import race

PYTEST = [sys.executable, "-m", "pytest", "-q"]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "test_nothing.py").write_text("def test_nothing(): pass")
        commands = {
            "without": [*PYTEST, "-p", "no:mtsuite"],
            "with": PYTEST,
            "help": [sys.executable, "-m", "pytest_mtsuite", "--help"],
        }
        times = {key: run.seconds for key, run in race(commands, folder, rounds=41).items()}
    print(f"pytest: {times['with']:.3f} s, and {times['without']:.3f} s without the plugin")
    print(f"  {times['with'] / times['without'] - 1:+.1%}")
    print(f"mtsuite --help: {times['help']:.3f} s")


if __name__ == "__main__":
    main()
