"""What the subcommands have in common."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from pytest_mtsuite.engine import Engine, Options
from pytest_mtsuite.options import OPTIONS
from pytest_mtsuite.project import Project
from pytest_mtsuite.store import write_atomically
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import printable

SYSTEM_OPTIONS = ("system", "sources", "missing", "offline", "refresh")


def add_options(parser: ArgumentParser, *names: str) -> None:
    for name in names:
        parser.add_argument(f"--{name}", **OPTIONS[name])


def engine_for(
    project: Project, specs: Sequence[str], items: Sequence[Item], arguments: Namespace
) -> Engine:
    systems = project.registry.resolve(specs, arguments.sources)
    return Engine(project, systems, items, Options.from_arguments(vars(arguments)), note)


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
