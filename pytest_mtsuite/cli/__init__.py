"""The ``mtsuite`` command. Each subcommand is a module with ``add_arguments`` and ``run``."""

import argparse
import gc
import importlib
import os
import re
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from pytest_mtsuite.config.options import repeated
from pytest_mtsuite.errors import MtsuiteError, unknown

COMMANDS = {
    "init": "start a project that runs at once",
    "generate": "make a robustness suite from sentences in any language",
    "export": "write the sources, for a decoder that runs elsewhere",
    "lint": "find faulty rules and weak items in suites",
    "check": "find loops, chatter, lost numbers and the like in any parallel text",
    "convert": "turn a suite into another format, or import a public one",
    "systems": "list the known systems, and whether they are ready",
    "compare": "compare systems by category, with intervals and significance",
    "review": "label undecided outputs, in a browser or by spreadsheet",
    "suggest": "guess the verdicts of undecided outputs",
    "score": "give BLEU, chrF, TER, METEOR and GTM",
    "spans": "export, validate and score WMT error spans",
    "serve": "run an evaluation server, with a leaderboard and shared review",
    "submit": "send outputs to such a server",
}


class _StoreOnce(argparse.Action):
    """argparse would keep the last value in silence."""

    is_given = False

    def __call__(self, parser: Any, namespace: Any, values: Any, option: str | None = None) -> None:
        if option and self.is_given:
            raise MtsuiteError(repeated(option))
        self.is_given = True
        setattr(namespace, self.dest, values)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MtsuiteError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    # Commands make many objects that live on, so frequent searches for garbage are wasted.
    gc.set_threshold(100_000, 100)
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except MtsuiteError as error:
        from pytest_mtsuite.text import printable

        print(f"mtsuite: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # As in `mtsuite export | head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run(argv: list[str]) -> int:
    if not argv or argv[0].startswith("-"):
        return _overview(argv)
    name, *arguments = argv
    if name not in COMMANDS:
        raise MtsuiteError(unknown("command", name, COMMANDS))
    command = importlib.import_module(f"{__name__}.{name}")
    parser = _Parser(prog=f"mtsuite {name}", description=command.__doc__, allow_abbrev=False)
    parser.register("action", None, _StoreOnce)
    command.add_arguments(parser)
    parsed, extra = parser.parse_known_intermixed_args(arguments)
    if extra and extra[0].startswith("-"):
        options = re.findall(r"(?m)(?:^  |, )(--?[\w-]+)", parser.format_help())
        raise MtsuiteError(unknown("option", extra[0].split("=")[0], set(options)))
    if extra:
        parser.error(f"one argument too many: {extra[0]}")
    status: int = command.run(parsed)
    return status


def _overview(argv: list[str]) -> int:
    parser = _Parser(
        prog="mtsuite",
        usage="mtsuite COMMAND [options]",
        description="Tools for MT test suites. To run a suite as tests: pytest --mt-system=ed-nmt",
        epilog="commands:\n" + "\n".join(f"  {name:9}{text}" for name, text in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    if parser.parse_args(argv).version:
        from importlib.metadata import version

        print(f"pytest-mtsuite {version('pytest-mtsuite')}")
    else:
        parser.print_help()
    return 0
