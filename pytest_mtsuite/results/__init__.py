"""Results, and what follows from them: rates, changes, outcomes and gates."""

from pytest_mtsuite.results.rates import Tally, percent
from pytest_mtsuite.results.result import BaselineEntry, GateResult, Outcome, Result, Sample
from pytest_mtsuite.results.run import Run, SystemInfo

__all__ = [
    "BaselineEntry",
    "GateResult",
    "Outcome",
    "Result",
    "Run",
    "Sample",
    "SystemInfo",
    "Tally",
    "percent",
]
