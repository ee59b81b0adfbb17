"""Writing a file whole or not at all, and never over a user's work."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pytest_mtsuite.errors import InputError, reporting_os_errors
from pytest_mtsuite.files.decoding import decode

Sign = str | Callable[[str], object]
"""A pattern or a test that knows a kind of file by its first megabytes."""


def write_atomically(path: Path, content: str | bytes, scratch: Path | None = None) -> None:
    """Replace a file whole or not at all. It keeps its permissions, and a link stays one."""
    # A lone surrogate becomes \udXXX, which JSON reads back as it was.
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    with reporting_os_errors(path, "written"):
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        real = Path(os.path.realpath(path))
        draft = (scratch or real.parent) / f".{path.name}.{os.urandom(4).hex()}.tmp"
        try:
            with draft.open("wb") as file:
                with suppress(OSError):  # the file is new, or its disk has no permissions
                    draft.chmod(real.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)


def check_replaceable(path: Path, sign: Sign, force: bool = False, option: str = "--force") -> None:
    """Only an empty file, a stream or an earlier file of the same kind is replaced unasked."""
    if path.is_dir():
        raise InputError(path, None, "this is a folder; name a file")
    if not force and not is_of_kind(path, sign) and _start_of(path).strip():
        cause = f"this is no earlier file of the kind to be written; to replace it, give {option}"
        raise InputError(path, None, cause)


def is_of_kind(path: Path, sign: Sign) -> bool:
    start = _start_of(path)
    return bool(start and (re.search(sign, start) if isinstance(sign, str) else sign(start)))


def _start_of(path: Path) -> str:
    with reporting_os_errors(path, "written"):
        if _is_stream(path) or not path.is_file():
            return ""
        with path.open("rb") as file:
            return decode(file.read(2**22), path, "replace").replace("\r\n", "\n")


def _is_stream(path: Path) -> bool:
    """What is written there is added, even where a plain file stands behind it."""
    by_name = re.fullmatch(r"/dev/(std(out|err)|fd/\d+)", path.as_posix())
    is_step_summary = str(path) == os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(by_name) or is_step_summary or (path.exists() and not path.is_file())
