"""The choices that shape a comparison, and the signature that records them."""

from dataclasses import dataclass
from typing import Literal

from pytest_mtsuite.config.schema import SettingError

Level = Literal["category", "phenomenon"]


@dataclass(frozen=True)
class Method:
    by: Level = "category"
    drop_undecided: bool = False
    """Leave an item out if any system's output is undecided, as DFKI's WMT papers do."""
    min_items: int = 10
    """Smaller groups take no part in the correlations."""
    significance: float = 0.05
    intervals: bool = False
    digits: int = 1

    def __post_init__(self) -> None:
        if not 1e-9 <= self.significance <= 0.5:
            raise SettingError("significance must lie between 0 and 0.5, as 0.05")
        if not 0 <= self.digits <= 6:
            raise SettingError("digits must lie between 0 and 6")
        if self.min_items < 1:
            raise SettingError("min_items must be at least 1")

    @property
    def confidence(self) -> float:
        return 1 - self.significance

    def signature(self, suite_hash: str) -> str:
        """Tables with the same signature were made in the same way from the same rules."""
        from importlib.metadata import version

        fields = {
            "mtsuite": version("pytest-mtsuite"),
            "suite": suite_hash,
            "by": self.by,
            "undecided": "drop" if self.drop_undecided else "keep",
            "errors": "keep",
            "test": "mcnemar-holm",
            "alpha": f"{self.significance:g}",
            "min-items": self.min_items,
        }
        return "|".join(f"{name}:{value}" for name, value in fields.items())
