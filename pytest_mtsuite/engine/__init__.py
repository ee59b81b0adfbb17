"""The flow. Every front enters it through ``start``."""

from pytest_mtsuite.engine.flow import Engine, start
from pytest_mtsuite.engine.gating import Extent

__all__ = ["Engine", "Extent", "start"]
