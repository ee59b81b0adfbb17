"""The HTML report: one file that holds its data, its style and its script."""

import base64
import hashlib
from importlib.resources import files
from string import Template

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.reports.html_data import page_data
from pytest_mtsuite.results import Run
from pytest_mtsuite.results.compare import Comparison, Method, compare

_SCRIPTS = ("dom.js", "heat_map.js", "plot.js", "items.js", "report.js")


def render_run(run: Run) -> str:
    """The report on a pytest run, with its gates."""
    return _page(compare(run, Method()), gated=True)


def render_comparison(comparison: Comparison) -> str:
    return _page(comparison, gated=False)


def _page(comparison: Comparison, gated: bool) -> str:
    style = _asset("report.css")
    script = "\n".join(['"use strict";', *map(_asset, _SCRIPTS)])
    return Template(_asset("report.html")).substitute(
        # Without a "<", no text can end the element that holds the data.
        data=to_json(page_data(comparison, gated)).replace("<", "\\u003c"),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
    )


def _asset(name: str) -> str:
    return (files("pytest_mtsuite.reports") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
