"""The peak memory of `mtsuite suggest` with all its processes, on Linux.

Usage: python benchmarks/memory.py [ITEMS]

Forked processes share pages, so it sums their proportional set sizes (PSS).
"""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from harness import measure
from scaling import COMMANDS, apart, prepare, with_needs, write_project


def megabytes(process: int) -> float:
    folder = Path(f"/proc/{process}")
    with suppress(OSError):  # it may have ended
        own = re.findall(r"(?m)^Pss: +(\d+)", (folder / "smaps_rollup").read_text())
        children = (folder / f"task/{process}/children").read_text().split()
        return sum(map(int, own)) / 1024 + sum(map(megabytes, map(int, children)))
    return 0


def main(size: int = 50_000) -> None:
    *earlier, last = with_needs("mtsuite suggest")
    with tempfile.TemporaryDirectory() as name:
        apart(write_project, folder := Path(name), size)
        for each in earlier:
            prepare(each, folder)
            measure(COMMANDS[each], folder)
        process, peak = subprocess.Popen(COMMANDS[last], cwd=folder), 0.0
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.2)
    if process.returncode:
        sys.exit(process.returncode)
    print(f"{size:,} items: {peak:.0f} MB in all")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
