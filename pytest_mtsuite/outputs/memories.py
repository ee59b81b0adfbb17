"""PO, XLIFF, TMX and bilingual sheets as outputs, and as sources with their references."""

from collections import Counter
from collections.abc import Iterator

from pytest_mtsuite.languages.pairs import is_wildcard
from pytest_mtsuite.outputs.content import Content, OutputRow
from pytest_mtsuite.outputs.segments import Segment
from pytest_mtsuite.suite.memories import units_in
from pytest_mtsuite.suite.spreadsheet_reader import bilingual_units
from pytest_mtsuite.suite.units import Unit


def read_outputs(content: Content) -> list[OutputRow] | None:
    return None if (units := _units(content)) is None else list(map(_row, units))


def read_segments(content: Content) -> list[Segment] | None:
    if (units := _units(content)) is None:
        return None
    segments = []
    uses: Counter[tuple[str, str]] = Counter()
    for unit in units:
        uses[unit.pair, id_ := unit.id] += 1
        key = id_, str(uses[unit.pair, id_])
        segments.append(Segment(unit.line, "src", "", key, unit.source))
        if unit.reference:
            segments.append(Segment(unit.line, "ref", "", key, unit.reference, _pair(unit)))
    return segments


def _units(content: Content) -> Iterator[Unit] | None:
    if content.workbook or content.suffix in (".csv", ".tsv"):
        return bilingual_units(content.path, content.workbook or content.text)
    return units_in(content.path, content.text)


def _row(unit: Unit) -> OutputRow:
    output = unit.target if unit.target.strip() else None
    row = OutputRow(unit.line, output, _pair(unit), unit.fields.get("id", ""), unit.source)
    return row._replace(context=unit.context, unit=unit.id, tags=tuple(unit.fields.get("tags", ())))


def _pair(unit: Unit) -> str:
    return "" if is_wildcard(unit.pair) else unit.pair
