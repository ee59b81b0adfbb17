"""Reports on a run. Each format is imported only when it is asked for."""

import pkgutil
from collections.abc import Mapping
from pathlib import Path

from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.results import Run

RENDERERS = {
    "html": "html:render_html",
    "json": "json_report:render_json",
    "junit": "junit:render_junit",
    "markdown": "markdown:render_markdown",
}


def write_reports(run: Run, paths: Mapping[str, Path]) -> None:
    """Write a report for each format in ``paths``."""
    for name, path in paths.items():
        write_atomically(path, pkgutil.resolve_name(f"{__name__}.{RENDERERS[name]}")(run))
