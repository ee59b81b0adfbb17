"""Errors that users can mend. Every front prints them as a message, with no traceback."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


class MtsuiteError(Exception):
    """A fault in what the user gave us."""


class InputError(MtsuiteError):
    """A fault at one place in a file."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{place(path, line)}: {cause}")
        self.path, self.line, self.cause = path, line, cause

    def __reduce__(self) -> tuple[type, tuple[Path, int | None, str]]:
        """So that it can come back from a user's pool of processes."""
        return type(self), (self.path, self.line, self.cause)


@contextmanager
def reporting_os_errors(path: Path, done: str) -> Iterator[None]:
    """``done`` is what could not be done, such as ``read``."""
    try:
        yield
    except OSError as error:
        raise InputError(path, None, f"cannot be {done}: {error.strerror}") from error


def place(path: Path, line: int | None = None) -> str:
    """``file:line``, relative to the working directory where the file lies below it."""
    shown = os.fspath(path).removeprefix(f"{Path.cwd()}{os.sep}")
    return f"{shown}:{line}" if line else shown


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that was most likely meant."""
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[close[0]] if close else None


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """One line for a mistyped name, with the nearest right one or else the choices."""
    choices = sorted(known)
    if meant := nearest(name, choices):
        return f"unknown {kind} {name!r}; did you mean {meant!r}?"
    listed = ", ".join(choices[:25]) + (", ..." if len(choices) > 25 else "")
    return f"unknown {kind} {name!r}" + (f"; choose from {listed}" if choices else "")
