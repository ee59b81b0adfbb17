"""The formats of a comparison. Each is imported only when it is asked for."""

import pkgutil
from typing import NamedTuple

from pytest_mtsuite.compare import Comparison
from pytest_mtsuite.errors import MtsuiteError, unknown


class Format(NamedTuple):
    suffix: str
    renderer: str


FORMATS = {
    "text": Format(".txt", "comparison_text:render_text"),
    "markdown": Format(".md", "comparison_markdown:render_markdown"),
    "csv": Format(".csv", "comparison_data:render_csv"),
    "latex": Format(".tex", "comparison_latex:render_latex"),
    "latex-correlations": Format(".tex", "comparison_latex:render_correlations"),
    "json": Format(".json", "comparison_data:render_json"),
    "html": Format(".html", "html:render_comparison"),
}


def render(comparison: Comparison, format_name: str) -> str:
    if format_name not in FORMATS:
        raise MtsuiteError(unknown("format", format_name, FORMATS))
    text: str = pkgutil.resolve_name(f"{__package__}.{FORMATS[format_name].renderer}")(comparison)
    return text
