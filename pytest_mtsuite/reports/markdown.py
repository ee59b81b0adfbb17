"""A short summary for a pull request: regressions first, within GitHub's limit for a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pytest_mtsuite.reports.rate_table import rate_tables
from pytest_mtsuite.results import Result, Run, Tally, percent
from pytest_mtsuite.text import counted, one_line, printable

MAX_BYTES = 65_000
_LONGEST_TEXT = 300
_MOST_ROWS = 25
_CUT = "\n\nCut short here. The JSON and HTML reports have every result.\n"


def escape(text: str) -> str:
    """Text that Markdown shows as it is, with no link, mention, emoji or formula made of it."""
    text = printable(one_line(text))
    text = re.sub(r"[\\`*_\[\]<>|~$&!#]", r"\\\g<0>", text)
    # GitHub finds these after escapes are undone, so a comment has to break them up.
    return re.sub(r"@(?=\w)|#(?=\d)|:(?=//|\w+:)|(?<=www)\.", r"\g<0><!---->", text)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int) -> list[str]:
    """Lines of a table of plain texts. The columns after ``text_columns`` hold numbers."""
    escaped = ([escape(cell) for cell in row] for row in rows)
    return marked_up_table([escape(cell) for cell in header], escaped, text_columns)


def marked_up_table(
    header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int
) -> list[str]:
    rule = ["---" if index < text_columns else "--:" for index in range(len(header))]
    return [f"| {' | '.join(cells)} |" for cells in [header, rule, *rows]]


def render_markdown(run: Run) -> str:
    text = "\n".join(_lines(run)) + "\n"
    data = text.encode()
    if len(data) <= MAX_BYTES:
        return text
    return data[: MAX_BYTES - len(_CUT)].rpartition(b"\n")[0].decode() + _CUT


def _lines(run: Run) -> Iterator[str]:
    yield from (f"## MT test suite: {'passed' if run.green else 'failed'}", "")
    for system, results in run.by_system.items():
        tally = Tally.of(results)
        line = f"- **{escape(system)}**: {tally.passed:,} of {tally.items:,} pass"
        line += f" ({percent(tally.rate)}%), {tally.failed:,} fail, {tally.undecided:,} undecided"
        line += f", {counted(tally.errors, 'error')}" if tally.errors else ""
        line += f", {tally.skipped:,} skipped" if tally.skipped else ""
        if system in run.policy.baselines:
            moves = [result.movement for result in results]
            line += f"; {counted(moves.count('regressed'), 'regression')}"
            line += f", {moves.count('fixed'):,} fixed"
        yield line
    for gate in run.gates:
        state = {True: "holds", False: "**fails**", None: "is not checked"}[gate.holds]
        yield f"- Gate {escape(f'{gate.name}[{gate.system}]')} {state}: {escape(gate.message)}"
    yield from (f"- Baseline {escape(line)}" for line in run.accepted)
    yield from _results("Regressions", run.regressions)
    red = [r for r, outcome in run.outcomes if outcome.red and r.movement != "regressed"]
    yield from _results("Other failures", sorted(red, key=lambda r: r.verdict != "error"))
    for rates in rate_tables(run):
        for system, columns in rates.systems.items():
            yield from ("", f"### {escape(system)}, {escape(rates.pair)}", "")
            rows = zip(rates.labels, rates.sizes, *columns.values(), strict=True)
            yield from table(["Category", "items", *columns], rows, 1)
    fixed = [result for result in run.results if result.movement == "fixed"]
    yield from _results("Fixed", fixed, _MOST_ROWS // 2)


def _results(title: str, results: Sequence[Result], most: int = _MOST_ROWS) -> Iterator[str]:
    if not results:
        return
    header = ["Item", "Phenomenon", "Source", "Before", "Now", "Verdict"]
    rows = [
        [
            f"{result.system} {result.item.pair} {result.item.id}",
            result.item.phenomenon,
            result.item.source,
            result.baseline.output if result.baseline else "",
            result.reason if result.output is None else result.output,
            result.verdict
            + " (changed rule)" * (result.moved_by == "rules")
            + " (critical item)" * result.item.has_tag("critical"),
        ]
        for result in results[:most]
    ]
    yield from ("", f"### {title} ({len(results):,})", "")
    yield from table(header, ([_cut(cell) for cell in row] for row in rows), len(header))
    if len(results) > most:
        yield from ("", f"And {len(results) - most:,} more.")


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
