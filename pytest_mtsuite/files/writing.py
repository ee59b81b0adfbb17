"""Writing a file whole or not at all, and never over a user's work."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pytest_mtsuite.errors import InputError


def write_atomically(path: Path, content: str | bytes, scratch: Path | None = None) -> None:
    """Replace a file whole or not at all."""
    # A lone surrogate becomes \udXXX, which JSON reads back as it was.
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    with reporting_os_errors(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe, or a device such as /dev/stdout
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = (scratch or path.parent) / f".{path.name}.{os.urandom(4).hex()}.tmp"
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path.resolve())
        finally:
            draft.unlink(missing_ok=True)


def check_replaceable(path: Path, sign: str) -> None:
    """A report replaces only its like, which has the pattern ``sign`` in its first megabytes."""
    with reporting_os_errors(path):
        if not path.is_file():
            return
        with path.open(encoding="utf-8", errors="replace") as file:
            start = file.read(2**22)
    if start.strip() and not re.search(sign, start):
        raise InputError(path, None, "this is no earlier report of its kind, so it is not replaced")


@contextmanager
def reporting_os_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(path, None, f"cannot be written: {error.strerror}") from error
