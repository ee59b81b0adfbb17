"""What the subcommands have in common."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from pytest_mtsuite.config.options import OPTIONS
from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.files.records import FORMAT
from pytest_mtsuite.files.writing import check_replaceable, write_atomically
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


def add_json(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--json", metavar="PATH", help=f"write {what} as JSON; - is stdout")
    add_options(parser, "force")


def json_writer(arguments: Namespace, section: str) -> Callable[[object], None]:
    """What writes a command's ``--json``, if it was given. It refuses before the work is done."""
    if not (path := arguments.json):
        return lambda content: None
    check_replaceable(Path(path), rf'^\W*format\W+\d+\W+{section}"', arguments.force or path == "-")
    return lambda content: emit(to_json({"format": FORMAT, section: content}) + "\n", path)
