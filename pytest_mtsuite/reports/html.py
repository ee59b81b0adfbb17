"""The HTML report: one file that holds its data, its style and its script."""

import base64
import hashlib
from html import escape
from importlib.resources import files
from string import Template

import msgspec

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.reports.html_data import page_data
from pytest_mtsuite.reports.html_items import items_data
from pytest_mtsuite.results import Run
from pytest_mtsuite.results.compare import Comparison, Method, compare
from pytest_mtsuite.results.compare.history import stamp
from pytest_mtsuite.text import visible

_SCRIPTS = "dom view search marking tables plot cards items causes report"


def render_run(run: Run) -> str:
    """The report on a pytest run, with its gates and the tables of its summary."""
    return _page(compare(run, Method()), gated=True)


def render_comparison(comparison: Comparison) -> str:
    return _page(comparison, gated=False)


def _page(comparison: Comparison, gated: bool) -> str:
    run, style = comparison.run, _asset("report.css")
    script = "\n".join(['"use strict";', *(_asset(f"{name}.js") for name in _SCRIPTS.split())])
    # Each pair's items stand apart, so that the page parses only those that it shows.
    items = (msgspec.json.encode(items_data(pair, run, gated)) for pair in comparison.pairs)
    data = [to_json(page_data(comparison, gated)), *(each.decode() for each in items)]
    when = escape(visible(stamp(run.time, run.commit)))
    return Template(_asset("report.html")).substitute(
        title=", ".join(filter(None, ["MT test suite report", when])),
        when=when,
        data="\n".join(map(_data_element, data)),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
    )


def _data_element(json: str) -> str:
    """Without a "<", no text can end the element."""
    return '<script type="application/json">' + json.replace("<", "\\u003c") + "</script>"


def _asset(name: str) -> str:
    return (files("pytest_mtsuite.reports") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
