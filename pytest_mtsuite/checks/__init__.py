"""Whether an output is sound at all, from its source and the pair alone."""

from importlib import import_module

from pytest_mtsuite.checks.findings import Finding, findings_of
from pytest_mtsuite.checks.translation import Check, Remark, Span, Translation

__all__ = ["Check", "Finding", "Remark", "Span", "Translation", "findings_of", "mtsuite_checks"]

_BUILT_IN = (
    "language",
    "repetition",
    "chatter",
    "length",
    "numbers",
    "placeholders",
    "markup",
    "literals",
    "garbage",
)


def mtsuite_checks() -> dict[str, Check]:
    return {name: import_module(f"{__name__}.{name}").check for name in _BUILT_IN}
