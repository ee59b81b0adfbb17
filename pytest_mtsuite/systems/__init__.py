"""Systems: where outputs come from."""

from pytest_mtsuite.systems.backend import (
    NEUTRAL,
    Backend,
    BackendError,
    Batch,
    FinalError,
)
from pytest_mtsuite.systems.service import Service
from pytest_mtsuite.systems.system import System

__all__ = [
    "NEUTRAL",
    "Backend",
    "BackendError",
    "Batch",
    "FinalError",
    "Service",
    "System",
]
