"""Markdown: a run's summary for a pull request, and a comparison."""

import re
from collections.abc import Iterator, Sequence

from pytest_mtsuite.reports.causes import advice_on_accepting
from pytest_mtsuite.reports.comparison_notes import PARTIAL
from pytest_mtsuite.reports.comparison_tables import parts
from pytest_mtsuite.reports.explain import cut, verdict_of
from pytest_mtsuite.reports.run_tables import findings_table, rate_tables
from pytest_mtsuite.reports.table import Cell, Table
from pytest_mtsuite.results import Result, Run, Tally, percent
from pytest_mtsuite.results.compare import Comparison
from pytest_mtsuite.text import counted, one_line, printable

MAX_BYTES = 65_000
_LONGEST_TEXT = 300
_MOST_ROWS = 25
_IF_ANY = ("Context", "Reference")
_MARKS = {"best": "**", "tied": "*", "worse": "", None: ""}
_CUT = "\n\nCut short here. The JSON and HTML reports have every result.\n"


def escape(text: str) -> str:
    """Text that Markdown shows as it is, with no link, mention, emoji or formula made of it."""
    text = printable(one_line(text))
    text = re.sub(r"[\\`*_\[\]<>|~$&!#]", r"\\\g<0>", text)
    # GitHub finds these after escapes are undone, so a comment has to break them up.
    return re.sub(r"@(?=\w)|#(?=\d)|:(?=//|\w+:)|(?<=www)\.", r"\g<0><!---->", text)


def render_comparison(comparison: Comparison) -> str:
    paragraphs = [
        escape(part) if isinstance(part, str) else "\n".join(_figures(part.title, part))
        for part in parts(comparison, "Bold type", "Italic type")
    ]
    return "\n\n".join([*paragraphs, escape(comparison.signature)]) + "\n"


def _figures(title: str, table: Table) -> list[str]:
    rows = [
        [
            "&emsp;" * line.indented + escape(line.label),
            *[line.size] * bool(table.head.size),
            *map(_cell, line.cells),
        ]
        for line in table.lines
    ]
    return [f"### {escape(title)}", "", *_table(rows, 1)]


def _cell(cell: Cell) -> str:
    mark = _MARKS[cell.standing]
    return f"{mark}{escape(cell.text)}{mark} {escape(cell.aside)}".rstrip()


def _table(rows: Sequence[Sequence[str]], text_columns: int) -> list[str]:
    """The first row is the header. The columns after ``text_columns`` hold numbers."""
    rule = ["---" if index < text_columns else "--:" for index in range(len(rows[0]))]
    return [f"| {' | '.join(cells)} |" for cells in [rows[0], rule, *rows[1:]]]


def render_run(run: Run) -> str:
    """Regressions first, within GitHub's limit for a comment."""
    text = "\n".join(_lines(run)) + "\n"
    data = text.encode()
    if len(data) <= MAX_BYTES:
        return text
    return data[: MAX_BYTES - len(_CUT)].rpartition(b"\n")[0].decode() + _CUT


def _lines(run: Run) -> Iterator[str]:
    yield f"## MT test suite: {'passed' if run.green else 'failed'}" + " (partial)" * run.partial
    yield from ("", PARTIAL, "") if run.partial else [""]
    for system, results in run.by_system.items():
        tally = Tally.of(results)
        line = f"- **{escape(system)}**: {tally.passed:,} of {tally.items:,} pass"
        line += f" ({percent(tally.rate)}%), {tally.failed:,} fail, {tally.undecided:,} undecided"
        line += f", {tally.flaky:,} flaky" if tally.flaky else ""
        line += f", {tally.with_findings:,} with findings" if tally.with_findings else ""
        line += f", {counted(tally.errors, 'error')}" if tally.errors else ""
        line += f", {tally.skipped:,} skipped" if tally.skipped else ""
        if run.systems[system].baseline:
            moves = [result.movement for result in results]
            line += f"; {counted(moves.count('regressed'), 'regression')}"
            line += f", {moves.count('fixed'):,} fixed"
        if usage := run.systems[system].usage_text:
            line += f"; used {escape(usage)}"
        yield line
    for gate in run.gates:
        state = {True: "holds", False: "**fails**", None: "is not checked"}[gate.holds]
        yield f"- Gate {escape(f'{gate.name}[{gate.system}]')} {state}: {escape(gate.message)}"
    yield from (f"- Baseline {escape(line)}" for line in run.accepted)
    if advice := advice_on_accepting(run):
        yield from ("", escape(advice))
    yield from _results("Regressions", run.regressions)
    red = [r for r in run.results if r.outcome.red and r.movement != "regressed"]
    yield from _results("Other failures", sorted(red, key=lambda r: r.verdict != "error"))
    for gate in run.gates:
        unseen = [r for r in run.examples_of(gate) if r not in run.regressions[:_MOST_ROWS]]
        yield from _results(f"Worst for the gate {gate.name}", unseen, _MOST_ROWS // 2)
    for rates in filter(None, [*rate_tables(run), findings_table(run)]):
        for own in rates.by_system():
            yield from ("", *_figures(f"{own.title}, {rates.title}", own))
    fixed = [result for result in run.results if result.movement == "fixed"]
    yield from _results("Fixed", fixed, _MOST_ROWS // 2)


def _results(title: str, results: Sequence[Result], most: int = _MOST_ROWS) -> Iterator[str]:
    if not results:
        return
    rows = [_row(result) for result in results[:most]]
    header = [name for name in rows[0] if name not in _IF_ANY or any(row[name] for row in rows)]
    cells = [[escape(cut(row[name], _LONGEST_TEXT)) for name in header] for row in rows]
    yield from ("", f"### {title} ({len(results):,})", "")
    yield from _table([header, *cells], len(header))
    if len(results) > most:
        yield from ("", f"And {len(results) - most:,} more.")


def _row(result: Result) -> dict[str, str]:
    item = result.item
    return {
        "Item": f"{result.system} {item.pair} {item.id}",
        "Phenomenon": item.phenomenon,
        "Context": item.context,
        "Source": item.source,
        "Reference": item.reference,
        "Before": result.baseline.output if result.baseline else "",
        "Now": result.reason if result.output is None else result.output,
        "Verdict": verdict_of(result)
        + " (changed rule)" * (result.moved_by == "rules")
        + " (critical item)" * item.has_tag("critical")
        + "".join(f"; {each.check}: {each.reason}" for each in result.findings),
    }
