"""Reports. A format is a module with ``render_run``, ``render_comparison`` or both."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING, NamedTuple

from pytest_mtsuite.errors import MtsuiteError, unknown

if TYPE_CHECKING:
    from pytest_mtsuite.results import Run
    from pytest_mtsuite.results.compare import Comparison


class Format(NamedTuple):
    suffix: str
    sign: str
    """A pattern that finds an earlier report of this format, which is all that one may replace."""
    function: str = "render_comparison"


_COMPARISON = r"^(### )?(Pass rates,|No system|Left out|Compared on)(?s:.*)\nmtsuite:\d.*\s*$"
FORMATS = {
    "text": Format(".txt", _COMPARISON),
    "markdown": Format(".md", f"^## MT test suite: |{_COMPARISON}"),
    "csv": Format(".csv", r"^\W*pair\W+level\W"),
    "latex": Format(".tex", "^% mtsuite:"),
    "latex-correlations": Format(".tex", "^% mtsuite:", "render_correlations"),
    "json": Format(".json", r'^\W*format\W+\d+\W+suite_hash"'),
    "html": Format(".html", r"(?is)^<!doctype html>.{0,600}<title>MT test suite report"),
    "junit": Format(".xml", r'^<\?xml.*\s<testsuites tests="\d+" failures="\d+" errors="\d+" ?/?>'),
}
RUN_FORMATS = ("html", "json", "junit", "markdown")
COMPARISON_FORMATS = tuple(name for name in FORMATS if name != "junit")


def render_run(run: Run, name: str) -> str:
    return str(pkgutil.resolve_name(f"{__name__}.{name}:render_run")(run))


def render(comparison: Comparison, name: str) -> str:
    if name not in COMPARISON_FORMATS:
        raise MtsuiteError(unknown("format", name, COMPARISON_FORMATS))
    where = f"{__name__}.{name.partition('-')[0]}:{FORMATS[name].function}"
    return str(pkgutil.resolve_name(where)(comparison))
