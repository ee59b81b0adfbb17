"""The table of rates, laid out for a terminal."""

from collections.abc import Callable, Iterator

from pytest_mtsuite.reports.columns import fitted, width_of
from pytest_mtsuite.reports.rate_table import TOTAL, RateTable

Paint = Callable[..., str]
"""``paint(text, red=True)``: the text in colour, or as it is."""

_LONGEST_LABEL = 24


def table_lines(table: RateTable, width: int, paint: Paint) -> Iterator[str]:
    """As many systems side by side as fit; the others follow below."""
    size_width = max(len("items"), *map(len, table.sizes)) + 1
    longest = max(map(width_of, table.labels))
    blocks = [_block(name, columns, paint) for name, columns in table.systems.items()]
    while blocks:
        shown = [blocks.pop(0)]
        room = width - size_width - shown[0][0]
        while blocks and room - blocks[0][0] >= min(longest, _LONGEST_LABEL):
            room -= blocks[0][0]
            shown.append(blocks.pop(0))
        label_width = min(longest, max(room, 12))
        left = zip(["", table.pair, *table.labels], ["", "items", *table.sizes], strict=True)
        for row, (label, size) in enumerate(left):
            start = fitted(label, label_width) + size.rjust(size_width)
            if label == TOTAL:
                yield "-" * (label_width + size_width + sum(wide for wide, _ in shown))
            start = paint(start, bold=True) if row == 1 or label == TOTAL else start
            yield (start + "".join(lines[row] for _, lines in shown)).rstrip()
        if blocks:
            yield ""


def _block(name: str, columns: dict[str, list[str]], paint: Paint) -> tuple[int, list[str]]:
    """One system's columns: their width, and their lines."""
    widths = {head: max(len(head), *map(len, cells)) + 1 for head, cells in columns.items()}
    widths["pass"] += 1
    width = sum(widths.values())
    lines = [
        "  " + paint(fitted(name, width - 2), bold=True),
        paint("".join(head.rjust(widths[head]) for head in columns), bold=True),
    ]
    for cells in zip(*columns.values(), strict=True):
        lines.append(
            "".join(
                " " * (widths[head] - len(cell)) + _coloured(head, cell, paint)
                for head, cell in zip(columns, cells, strict=True)
            )
        )
    return width, lines


def _coloured(heading: str, cell: str, paint: Paint) -> str:
    colour = {"pass": "green", "fail": "red", "undec": "yellow", "error": "red"}.get(heading)
    if heading == "change":
        colour = {"+": "green", "-": "red"}.get(cell[:1])
    return paint(cell, **{colour: True}) if colour and cell not in ("", "0") else cell
