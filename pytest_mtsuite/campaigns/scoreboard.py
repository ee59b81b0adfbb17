"""Corpus scores of some systems on one test set, as a table and as JSON."""

from dataclasses import dataclass
from typing import Any

from pytest_mtsuite.campaigns.metrics import Score
from pytest_mtsuite.reports.columns import in_columns
from pytest_mtsuite.results.significance import p_text
from pytest_mtsuite.text import counted, printable


@dataclass(frozen=True)
class Scoreboard:
    title: str
    segments: int
    systems: dict[str, list[Score]]

    def text(self, digits: int) -> str:
        signatures = {s.name: s.signature for scores in self.systems.values() for s in scores}
        rows = [["system", *signatures]]
        for system, scores in self.systems.items():
            shown = {score.name: f"{score.value:.{digits}f}" for score in scores}
            for name, p in self._p_values(system).items():
                shown[name] += f" (p {'= ' * (p >= 0.001)}{p_text(p)})"
            rows.append([system, *(shown.get(name, "-") for name in signatures)])
        lines = [
            f"{printable(self.title)}: {counted(self.segments, 'segment')}",
            *in_columns(rows, 1),
            "",
            *(f"{name}|{signature}" for name, signature in signatures.items() if signature),
        ]
        return "".join(f"{line}\n" for line in lines)

    def records(self) -> list[dict[str, Any]]:
        about = {"references": self.title, "segments": self.segments}
        records = []
        for system, scores in self.systems.items():
            p_values = self._p_values(system)
            for name, value, signature, _ in scores:
                row = {"system": system, "metric": name, "score": value, "signature": signature}
                records.append(row | about | ({"p": p_values[name]} if name in p_values else {}))
        return records

    def _p_values(self, system: str) -> dict[str, float]:
        """Against the first system."""
        first = next(iter(self.systems))
        pairs = zip(self.systems[system], self.systems[first], strict=False)
        return {a.name: a.p_against(b) for a, b in pairs if a.samples and system != first}
