"""Machine-translation test suites as unit tests.

The names below are the public API. They are imported on first use, because every pytest run
imports this package.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_mtsuite.api import Suite, compare_runs, load_suite, read_report
    from pytest_mtsuite.checks import Finding, Translation
    from pytest_mtsuite.errors import InputError, MtsuiteError
    from pytest_mtsuite.hookspecs import hookimpl
    from pytest_mtsuite.judge import Judgement, Span
    from pytest_mtsuite.outputs import Fault, OutputRow
    from pytest_mtsuite.reports.report import Report
    from pytest_mtsuite.results import Result, Run
    from pytest_mtsuite.suite import Item, make_item
    from pytest_mtsuite.systems import NEUTRAL, Backend, BackendError, Batch, FinalError, Service

__all__ = [
    "NEUTRAL",
    "Backend",
    "BackendError",
    "Batch",
    "Fault",
    "FinalError",
    "Finding",
    "InputError",
    "Item",
    "Judgement",
    "MtsuiteError",
    "OutputRow",
    "Report",
    "Result",
    "Run",
    "Service",
    "Span",
    "Suite",
    "Translation",
    "compare_runs",
    "hookimpl",
    "load_suite",
    "make_item",
    "read_report",
]

_MODULES = (
    "errors",
    "hookspecs",
    "suite",
    "outputs",
    "judge",
    "checks",
    "systems",
    "results",
    "api",
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module_name in _MODULES:
            module = importlib.import_module(f"{__name__}.{module_name}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
