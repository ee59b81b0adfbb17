"""Systems: where outputs come from."""

from pytest_mtsuite.systems.backend import (
    NEUTRAL,
    Backend,
    BackendError,
    Batch,
    FinalError,
    Recording,
)
from pytest_mtsuite.systems.service import Service
from pytest_mtsuite.systems.system import System

__all__ = [
    "NEUTRAL",
    "Backend",
    "BackendError",
    "Batch",
    "FinalError",
    "Recording",
    "Service",
    "System",
]
