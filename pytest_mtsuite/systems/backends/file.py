"""Outputs that a decoder wrote elsewhere."""

import glob
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.languages import fill_in_pair
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.alignment import Order, align_lines, in_order
from pytest_mtsuite.outputs.content import Content, OutputRow, read_content
from pytest_mtsuite.outputs.fault import Given
from pytest_mtsuite.outputs.misalignment import IF_REORDERED, lengths_differ, stray_items
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.outputs.samples import align_samples
from pytest_mtsuite.outputs.sources import read_sources
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.bundled import earlier_orders
from pytest_mtsuite.systems.backend import NEUTRAL, Backend
from pytest_mtsuite.text import counted


@dataclass(kw_only=True)
class OutputsFile(Backend):
    argument = "path"
    is_recording = True

    path: str
    """``FILE#SYSTEM`` chooses one of a file's systems."""
    sources: str = ""
    samples: int = 1
    formats: Formats = field(default_factory=Formats, metadata=NEUTRAL)

    def __post_init__(self) -> None:
        self.keeps_lines = bool(re.search(r"(?i)\.(?:jsonl?|ndjson)(?:\.gz)?(?:#|$)", self.path))

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> dict[ItemKey, Given]:
        pairs_of: dict[tuple[str, str], list[str]] = {}
        for pair in dict.fromkeys(item.pair for item in items):
            names = fill_in_pair(self.path, pair), fill_in_pair(self.sources, pair)
            pairs_of.setdefault(names, []).append(pair)
        outputs: dict[ItemKey, Given] = {}
        for pairs in pairs_of.values():
            own = [item for item in suite if item.pair in pairs]
            outputs |= self._aligned(pairs, own, {item for item in items if item.pair in pairs})
        return outputs

    def outputs_file(
        self, pair: str | None, count: int | None
    ) -> tuple[Content, list[OutputRow] | None]:
        name, system = _split(fill_in_pair(self.path, pair) if pair else self.path, self.folder)
        content = read_content(path_from(self.folder, name), count)
        return content, self.formats.rows_of(content, system)

    def doubts(self, outputs: Mapping[Item, str]) -> Iterator[str]:
        if lengths_differ(outputs):
            yield f"the outputs' lengths do not go with the sources'. {IF_REORDERED}"

    def describe(self) -> str:
        return self.path

    def default_name(self) -> str:
        name, system = _split(self.path, self.folder)
        return system or Path(re.sub(r"[._-]?\{\w+\}|\.gz$", "", name)).stem

    def _aligned(
        self, pairs: list[str], items: list[Item], wanted: set[Item]
    ) -> Mapping[ItemKey, Given]:
        order = self._order(pairs[0], items)
        content, rows = self.outputs_file(pairs[0], order.count)
        if rows and any(row.id or row.source for row in rows):
            return align_samples(content.path, rows, items, self.samples > 1)
        if not self.sources and len(pairs) > 1:
            cause = (
                f"{'this format' if rows else 'plain text'} holds one pair, and this run has "
                f"{', '.join(pairs)}; put {{pair}} in the file's name, or select one pair, "
                "as `mtsuite compare --pair` does"
            )
            raise InputError(content.path, None, cause)
        try:
            rows = in_order(content, rows, order)
        except InputError:
            if self.sources or not (
                earlier := self._in_earlier_order(content, rows, items, wanted)
            ):
                raise
            items, rows = earlier
        if self.sources:
            outputs = align_lines(content.path, rows, order.sources, items)
        else:
            missing = Fault.missing_from(place(content.path))
            outputs = {
                item.key: missing if row.output is None else row.output
                for item, row in zip(items, rows, strict=True)
            }
        texts = {item: text for item in items if isinstance(text := outputs[item.key], str)}
        if strays := stray_items(texts):
            text, source = texts[strays[0]], strays[0].source
            cause = (
                f"the outputs are out of line with the sources: {len(strays):,} are another "
                f"item's sentence, as {text!r} for {source!r}. {IF_REORDERED}"
            )
            line = next(row.line for row in rows if row.output == text)
            raise InputError(content.path, line, cause)
        return outputs

    def _in_earlier_order(
        self, content: Content, rows: list[OutputRow] | None, items: list[Item], wanted: set[Item]
    ) -> tuple[list[Item], list[OutputRow]] | None:
        """A file for an earlier edition still serves a run that needs no newer item."""
        for part, name in earlier_orders(items):
            try:
                ordered = in_order(content, rows, self._order(part[0].pair, part))
            except InputError:
                continue
            if wanted.issubset(part):
                return part, ordered
            cause = (
                f"{counted(len(part), 'line')} for {counted(len(items), 'item')}, but as many as "
                f"{name} has; if it was made for that, name the suite as {name}, in the setting "
                "`suites` or with --suite (--mt-suite in pytest)"
            )
            raise InputError(content.path, None, cause)
        return None

    def _order(self, pair: str, items: list[Item]) -> Order:
        if self.sources:
            return read_sources(path_from(self.folder, fill_in_pair(self.sources, pair)))
        mismatch = (
            f" for {counted(len(items), f'{pair} item')}; "
            "translate what `mtsuite export` writes, or give the file of sources "
            "with --sources (--mt-sources in pytest, sources= in Python)"
        )
        exported = [(item.id, "1") for item in items]
        return Order(len(items), mismatch, exported, [item.source for item in items])


def systems_in(path: str, folder: Path, formats: Formats) -> list[dict[str, Any]]:
    """The settings of each system that a file holds."""
    pairs_of: dict[str, set[str]] = {}
    for file in _files(path, folder):
        with suppress(InputError):  # it is reported if the run needs this file
            for row in formats.rows(read_content(file)) or ():
                pairs_of.setdefault(row.system, set()).add(row.pair)
    if len(pairs_of) < 2:
        return [{"path": path}]
    return [
        {"path": f"{path}#{system}", "pairs": [] if "" in pairs else sorted(pairs)}
        for system, pairs in sorted(pairs_of.items())
    ]


def _files(template: str, folder: Path) -> list[Path]:
    """Those of any pair. A pipe is none, since it can be read only once."""
    pattern = re.sub(
        r"\{(?:pair|source|target)\}", "*", glob.escape(str(path_from(folder, template)))
    )
    return [path for path in map(Path, sorted(glob.glob(pattern))) if path.is_file()]  # noqa: PTH207


def _split(path: str, folder: Path) -> tuple[str, str]:
    """A file and a system's name. A file or a folder may have a # in its own name."""
    for mark in re.finditer("#", path):
        if _files(path[: mark.start()], folder) and not _files(path, folder):
            return path[: mark.start()], path[mark.end() :]
    return path, ""
