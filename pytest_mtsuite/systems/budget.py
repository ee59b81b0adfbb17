"""The cap on what one run sends to services."""

from collections.abc import Mapping
from dataclasses import dataclass

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.text import counted


@dataclass
class Budget:
    max_characters: int | None = None
    spent: int = 0

    def spend(self, costs: Mapping[str, int]) -> str:
        """Say what the systems will send in all, or refuse it."""
        total = sum(costs.values())
        shares = ", ".join(f"{name} {count:,}" for name, count in costs.items() if count)
        amount = f"{counted(total, 'character')} to services ({shares})"
        if self.max_characters is not None and total + self.spent > self.max_characters:
            raise MtsuiteError(
                f"this run would {'also ' * bool(self.spent)}send {amount}, "
                f"and max_characters is {self.max_characters:,}; "
                "select fewer items, or raise that setting"
            )
        self.spent += total
        return f"sending {amount}"
