"""The flow, which every front enters here."""

from pytest_mtsuite.engine.flow import Engine, Extent

__all__ = ["Engine", "Extent"]
