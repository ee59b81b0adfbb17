"""Corpus scores of some systems on one test set, as a table and as JSON."""

from dataclasses import dataclass
from typing import Any

from pytest_mtsuite.campaigns.metrics import Score
from pytest_mtsuite.reports.columns import in_columns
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
        return [
            {"system": system, "metric": name, "score": value, "signature": signature, **about}
            for system, scores in self.systems.items()
            for name, value, signature in scores
        ]
