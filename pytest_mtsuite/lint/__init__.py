"""Finding faulty rules and weak items in suites."""

from pytest_mtsuite.lint.cells import unused_columns
from pytest_mtsuite.lint.findings import CODES, Finding
from pytest_mtsuite.lint.linter import lint

__all__ = ["CODES", "Finding", "lint", "unused_columns"]
