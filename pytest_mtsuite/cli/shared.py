"""What the subcommands have in common."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.options import OPTIONS
from pytest_mtsuite.store import write_atomically
from pytest_mtsuite.text import printable

SYSTEM_OPTIONS = ("system", "sources", "missing", "offline", "refresh")


def add_options(parser: ArgumentParser, *names: str) -> None:
    for name in names:
        parser.add_argument(f"--{name}", **OPTIONS[name])


def note(line: str) -> None:
    """Tell the user something, apart from the result."""
    print(printable(line), file=sys.stderr)


def emit(text: str, path: str | Path | None = None) -> None:
    """Write a result to a file or to standard output, as UTF-8 whatever the locale."""
    if path and path != "-":
        write_atomically(Path(path), text)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
        sys.stdout.flush()


def check_destinations(
    paths: Mapping[str, str | None],
    inputs: Iterable[Path | str | None],
    suffixes: Mapping[str, str],
) -> None:
    """In ``--csv a.txt b.txt`` the option has swallowed an outputs file, which must survive."""
    taken = {Path(path).resolve() for path in inputs if path}
    for name, text in paths.items():
        if not text:
            continue
        path = Path(text)
        if path.resolve() in taken:
            raise MtsuiteError(f"--{name} {text}: this command already reads or writes that")
        if path.is_file() and path.stat().st_size and path.suffix.lower() != suffixes[name]:
            raise MtsuiteError(
                f"--{name} would overwrite {text}, which is no {suffixes[name]} file; "
                "give it a path to write to, or - for stdout"
            )
        taken.add(path.resolve())
