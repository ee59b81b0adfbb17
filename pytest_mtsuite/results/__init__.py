"""Results, and what follows from them: rates, changes, outcomes and gates."""

from pytest_mtsuite.results.rates import Tally, percent
from pytest_mtsuite.results.result import Change, GateResult, Result
from pytest_mtsuite.results.run import Run

__all__ = ["Change", "GateResult", "Result", "Run", "Tally", "percent"]
