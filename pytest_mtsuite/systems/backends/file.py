"""Outputs that a decoder wrote elsewhere."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.alignment import align_by_lines, align_by_sources, align_rows
from pytest_mtsuite.systems.backend import Fault, Recording, fill_in_pair
from pytest_mtsuite.systems.output_rows import read_rows
from pytest_mtsuite.text import read_text, split_lines


@dataclass(kw_only=True)
class OutputsFile(Recording):
    argument = "path"

    path: str
    sources: str = ""

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> dict[ItemKey, str | Fault]:
        pairs_of: dict[tuple[Path, Path], list[str]] = {}
        for pair in dict.fromkeys(item.pair for item in items):
            paths = self._locate(self.path, pair), self._locate(self.sources, pair)
            pairs_of.setdefault(paths, []).append(pair)
        outputs: dict[ItemKey, str | Fault] = {}
        for (path, sources), pairs in pairs_of.items():
            of_pairs = [item for item in suite if item.pair in pairs]
            outputs |= self._read(path, sources, pairs, of_pairs)
        return outputs

    def describe(self) -> str:
        return self.path

    def default_name(self) -> str:
        return Path(re.sub(r"[._-]?\{\w+\}", "", self.path)).stem

    def _locate(self, template: str, pair: str) -> Path:
        return self.folder / Path(fill_in_pair(template, pair)).expanduser()

    def _read(
        self, path: Path, sources: Path, pairs: list[str], items: list[Item]
    ) -> dict[ItemKey, str | Fault]:
        text = read_text(path)
        if (rows := read_rows(path, text)) is not None:
            return align_rows(path, rows, items)
        if self.sources:
            return align_by_sources(path, split_lines(text), sources, items)
        if len(pairs) > 1:
            cause = (
                f"plain text holds one pair, and this run has {', '.join(pairs)}; "
                "put {pair} in the file's name, or select one pair"
            )
            raise InputError(path, None, cause)
        return align_by_lines(path, split_lines(text), items)
