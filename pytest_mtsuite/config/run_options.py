"""The choices of one run, checked once."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any

from pytest_mtsuite.config.schema import SettingError, from_table
from pytest_mtsuite.config.settings import Gate, Missing
from pytest_mtsuite.errors import MtsuiteError


@dataclass(frozen=True)
class Options:
    """What a command line adds to the settings. None leaves a choice to them."""

    missing: Missing | None = None
    offline: bool = False
    refresh: bool = False
    baseline: str | None = None
    no_baseline: bool = False
    update_baseline: bool = False
    gate: Gate | None = None
    fail_under: Fraction | None = None

    def __post_init__(self) -> None:
        for one, other in [
            ("offline", "refresh"),
            ("baseline", "no_baseline"),
            ("baseline", "update_baseline"),
            ("no_baseline", "update_baseline"),
        ]:
            if getattr(self, one) and getattr(self, other):
                names = f"{one} and {other}".replace("_", "-")
                hint = "; to write another's baseline, give the system as OTHER=SYSTEM"
                hint *= names == "baseline and update-baseline"
                raise MtsuiteError(f"the options {names} cannot be used together{hint}")

    @classmethod
    def from_arguments(cls, arguments: Mapping[str, Any]) -> "Options":
        """From a parsed command line, which may hold other arguments too."""
        given = {field.name: arguments.get(field.name) for field in fields(cls)}
        try:
            return from_table(
                cls, {key: value for key, value in given.items() if value is not None}
            )
        except SettingError as error:
            raise MtsuiteError(f"the option {str(error).replace('_', '-', 1)}") from None
