"""The files below a folder, and hashes of what they hold."""

import hashlib
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

_TIMES_THROUGH_A_LINK = 8
_COARSEST_CLOCK_NS = 2 * 10**9
_digests: dict[tuple[str, bool], tuple[tuple[int, ...], str]] = {}


def files_below(top: Path, skip: Callable[[str, bool], bool] = lambda *_: False) -> list[str]:
    """Their names, with ``/`` and in order. ``skip`` gets each name, and whether it is a folder.

    Links are followed, which is how checkpoints are often chosen, but not back up.
    """
    followed: Counter[tuple[Path, str]] = Counter()

    def walk(prefix: str, above: tuple[Path, ...]) -> Iterator[str]:
        try:
            entries = list(os.scandir(above[-1]))
        except OSError:
            return
        for entry in sorted(entries, key=lambda entry: entry.name):
            name = prefix + entry.name
            # An entry raises where a link leads to itself.
            judge = Path(entry) if entry.is_symlink() else entry
            if entry.name in ("__pycache__", ".git") or skip(name, judge.is_dir()):
                continue
            if judge.is_file():
                yield name
            elif judge.is_dir():
                real = Path(entry).resolve()
                followed[link := (above[-1], entry.name)] += entry.is_symlink()
                leads_up = any(folder.is_relative_to(real) for folder in above)
                if not leads_up and followed[link] <= _TIMES_THROUGH_A_LINK:
                    yield from walk(f"{name}/", (*above, real))

    return sorted(walk("", (Path(os.path.realpath(top)),)))


def file_digest(path: Path | str, any_line_ends: bool = False) -> str:
    """Its SHA-256. A file that has not been touched is not read again."""
    status, key = os.stat(path), (os.fspath(path), any_line_ends)  # noqa: PTH116
    stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if key in _digests and _digests[key][0] == stamp:
        return _digests[key][1]
    # A second write within one tick of the disk's clock would leave the same stamp.
    is_settled = time.time_ns() - status.st_ctime_ns > _COARSEST_CLOCK_NS
    hashed = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        chunk, held = file.read(2**16), b""
        as_text = any_line_ends and _is_text(chunk)
        while chunk:
            if as_text:
                chunk, held = held + chunk, b"\r" * chunk.endswith(b"\r")
                chunk = chunk.removesuffix(held).replace(b"\r\n", b"\n")
            hashed.update(chunk)
            chunk = file.read(2**16)
    hashed.update(held)
    if is_settled:
        _digests[key] = stamp, hashed.hexdigest()
    return hashed.hexdigest()


def text_digest(path: str) -> str:
    """The same with either kind of line end, and empty for a file that has just gone."""
    try:
        return file_digest(path, any_line_ends=True)
    except FileNotFoundError:
        return ""


def _is_text(start: bytes) -> bool:
    """As git decides it."""
    return b"\0" not in start[:8000]


def start_of(path: Path | str, size: int = 8000) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.read(size)
    except OSError:
        return b""
