"""The options that pytest (as ``--mt-NAME``) and the mtsuite command (as ``--NAME``) share.

Every pytest run imports this module, so it imports nothing of ours.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

BUNDLED_PREFIX = "mtsuite:"
"""Starts the id of a bundled suite's test."""

_FLAG = {"action": "store_true"}
_FOR_ALL_SYSTEMS = ("sources", "baseline", "gate", "fail-under")

OPTIONS: dict[str, dict[str, Any]] = {
    "system": {
        "action": "append",
        "metavar": "SYSTEM",
        "help": "run the suites on a configured system (globs allowed) or on [NAME=]KIND:ARGUMENT,"
        " such as file:hyp.{pair}.txt; repeatable",
    },
    "suite": {
        "action": "append",
        "metavar": "PATH_OR_NAME",
        "help": "a file, a folder or a bundled suite, in place of the configured ones; repeatable",
    },
    "pair": {
        "action": "append",
        "metavar": "PAIR",
        "help": "only this language pair, which is also the target of en-* items; repeatable",
    },
    "sources": {
        "metavar": "PATH",
        "help": "the sources that plain-text outputs files are line-aligned with",
    },
    "missing": {
        "metavar": "error|skip",
        "help": "what becomes of an item that an outputs file lacks (default: error)",
    },
    "offline": {**_FLAG, "help": "use only the cache"},
    "refresh": {**_FLAG, "help": "ignore the cache, and translate again"},
    "update-baseline": {**_FLAG, "help": "accept this run as the system's baseline"},
    "baseline": {
        "metavar": "NAME_OR_PATH",
        "help": "compare with this baseline, or with that of the system of this name",
    },
    "no-baseline": {**_FLAG, "help": "use no baseline"},
    "gate": {
        "metavar": "items|significant",
        "help": "fail on every regression (default), or on a statistically significant loss",
    },
    "fail-under": {"metavar": "PERCENT", "help": "fail if a system's pass rate is lower"},
    "show": {
        "metavar": "N|all",
        "help": "how many failures to show for each category (default: a few)",
    },
    "json": {"metavar": "PATH", "help": "write every result as JSON"},
    "junit": {"metavar": "PATH", "help": "write JUnit XML, with a test suite for each category"},
    "markdown": {"metavar": "PATH", "help": "write a summary for a pull request"},
    "html": {"metavar": "PATH", "help": "write a report as one HTML file that works offline"},
    "force": {**_FLAG, "help": "let it replace a file that is no earlier one of its kind"},
}


def values_given(arguments: Sequence[object], option: str) -> list[str]:
    """Each value of an option on a command line, even on one that does not parse."""
    words = list(map(str, arguments))
    joined = [word.partition("=")[2] for word in words if word.startswith(f"{option}=")]
    return joined + [value for word, value in pairwise(words) if word == option]


def repeated(option: str) -> str:
    cause = f"{option} is given twice, but takes one value"
    if option.removeprefix("--").removeprefix("mt-") in _FOR_ALL_SYSTEMS:
        cause += (
            " for all systems; give each a run of its own, "
            "and compare their JSON reports, as: mtsuite compare a=a.json b=b.json"
        )
    return cause
