"""The formats of a comparison. Each is imported only when it is asked for."""

import pkgutil
from typing import NamedTuple

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.results.compare import Comparison


class Format(NamedTuple):
    suffix: str
    renderer: str
    sign: str
    """A pattern that finds an earlier report of this format, which is all that one may replace."""


_SIGNATURE = r"\nmtsuite:\d.*\s*$"
FORMATS = {
    "text": Format(".txt", "comparison_text:render_text", _SIGNATURE),
    "markdown": Format(".md", "comparison_markdown:render_markdown", f"^## MT test|{_SIGNATURE}"),
    "csv": Format(".csv", "comparison_data:render_csv", r"^\W*pair\W+level\W"),
    "latex": Format(".tex", "comparison_latex:render_latex", "^% mtsuite:"),
    "latex-correlations": Format(".tex", "comparison_latex:render_correlations", "^% mtsuite:"),
    "json": Format(".json", "comparison_data:render_json", r'"suite_hash"\s*:'),
    "html": Format(".html", "html:render_comparison", "<title>MT test suite report<"),
}


def render(comparison: Comparison, format_name: str) -> str:
    if format_name not in FORMATS:
        raise MtsuiteError(unknown("format", format_name, FORMATS))
    text: str = pkgutil.resolve_name(f"{__package__}.{FORMATS[format_name].renderer}")(comparison)
    return text
