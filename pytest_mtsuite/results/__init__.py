"""Results, and what follows from them: rates, changes, outcomes and gates."""

from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.rates import Tally, percent
from pytest_mtsuite.results.result import Outcome, Result
from pytest_mtsuite.results.run import Run, SystemInfo
from pytest_mtsuite.results.samples import BaselineEntry, Sample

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
