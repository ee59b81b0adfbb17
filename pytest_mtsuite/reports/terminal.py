"""The summary at the end of a run: a few failures, the changes, the tables and the gates."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pytest_mtsuite.reports.causes import advice_on_accepting, gate_title
from pytest_mtsuite.reports.explain import details, headline
from pytest_mtsuite.reports.run_tables import findings_table, has_many_pairs, rate_tables
from pytest_mtsuite.reports.text import Paint, table_lines
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted, printable

Section = tuple[str, list[str]]

_SCREENFUL = 12
_FEW = 3
_MARKS = re.compile(r"\[\[.+?\]\]|\[-.+?-\]|\{\+.+?\+\}", re.DOTALL)
_MARK_STYLES = {"[[": {"cyan": True, "bold": True}, "[-": {"red": True}, "{+": {"green": True}}


@dataclass(frozen=True)
class TerminalReport:
    run: Run
    test_id: Callable[[Result], str]
    paint: Paint
    width: int = 80
    phenomena: bool = False
    show: int | None = None
    """How many failures to show for each category. None chooses by how many there are."""

    def sections(self) -> Iterator[Section]:
        """Titles and their lines."""
        known = all(result.movement != "regressed" for result in self._with_status("excused"))
        sections = {
            "MT errors": self._errors(),
            "MT failures": self._failures(),
            "MT known failures" if known else "MT excused failures": self._known_failures(),
            "MT changes since the baseline": self._changes(),
            "MT pass rates" + " of a partial run" * self.run.partial: self._tables(),
            "MT findings": self._findings(),
            "MT usage": self._usage(),
            "MT gates": self._gates(),
        }
        for title, found in sections.items():
            if lines := list(found):
                yield title, lines if lines[-1] else lines[:-1]

    def _with_status(self, status: str) -> list[Result]:
        return [result for result in self.run.results if result.outcome.status == status]

    def _errors(self) -> Iterator[str]:
        causes = grouped(self._with_status("error"), lambda entry: (entry.system, entry.reason))
        most = max(self.show or 0, _SCREENFUL)
        for first, *others in list(causes.values())[:most]:
            yield from self._entry(first)[:-1]
            if others:
                yield f"The same for {counted(len(others), 'more item')}."
            yield ""
        if len(causes) > most:
            yield f"{counted(len(causes) - most, 'more cause')}; --mt-show=all shows them."

    def _failures(self) -> Iterator[str]:
        entries = self._with_status("failed")
        categories = _by_category(entries)
        each = self.show
        if each is None:
            few = max(1, min(_FEW, _SCREENFUL // max(1, len(categories))))
            each = _SCREENFUL if len(entries) <= _SCREENFUL else few
        yield from self._some([entry for group in categories for entry in group[:each]], entries)

    def _known_failures(self) -> Iterator[str]:
        entries = self._with_status("excused")
        categories = _by_category(entries)
        if self.show is not None:
            shown = [entry for group in categories for entry in group[: self.show]]
        elif regressions := [each for each in self.run.regressions if not each.outcome.red]:
            shown = regressions[: _FEW if self.run.green else _SCREENFUL]
        else:
            shown = _spread(categories, _FEW * (self.run.green and not has_many_pairs(self.run)))
        yield from self._some(shown, entries)

    def _some(self, shown: list[Result], entries: list[Result]) -> Iterator[str]:
        for entry in shown:
            yield from self._entry(entry)
        if shown and len(entries) > len(shown):
            yield from self._wrapped(
                f"{len(entries) - len(shown):,} more. See them all with --mt-show=all, or narrow "
                "the run with -m CATEGORY."
            )

    def _entry(self, result: Result) -> list[str]:
        colour = {"red" if result.outcome.red and result.verdict != "undecided" else "yellow": True}
        lines = [self.paint(printable(self.test_id(result)), bold=True)]
        title = f"{result.item.phenomenon}: {headline(result)}"
        lines += [self.paint(line, **colour) for line in self._wrapped(title, "  ")]
        for label, text in details(result):
            wrapped = "\n".join(self._wrapped(text, f"{label:>10} "))
            if label in ("output", "before", "now"):
                wrapped = _MARKS.sub(lambda m: self.paint(m[0], **_MARK_STYLES[m[0][:2]]), wrapped)
            lines.append(wrapped)
        return [*lines, ""]

    def _changes(self) -> Iterator[str]:
        most = _SCREENFUL // 2 if self.show is None else self.show
        for system, results in self.run.by_system.items():
            lost = [result for result in self.run.regressions if result.system == system]
            fixed = [r for r in results if r.movement == "fixed" and r.moved_by == "output"]
            by_rules = [r for r in results if r.judged and r.baseline and r.baseline.rules_moved]
            if not (lost or fixed or by_rules):
                continue
            kinds = Counter(fail=0, undecided=0)
            kinds.update(r.verdict if r.lost_pass else "by a new finding" for r in lost)
            split = f" ({', '.join(f'{n:,} {kind}' for kind, n in kinds.items())})" if lost else ""
            summary = f"{counted(len(lost), 'regression')}{split}, {len(fixed):,} fixed"
            yield self.paint(f"{system}: {summary}", bold=True)
            if not all(result.outcome.red for result in lost):  # else each is shown as a failure
                yield from self._listed("Regressed", lost, 2 * most, lambda r: r.output or "")
            yield from self._listed("Fixed", fixed, most, lambda result: result.output or "")
            yield from self._listed("Moved by a changed rule or label", by_rules, most, _moved)

    def _listed(
        self, title: str, results: Sequence[Result], most: int, describe: Callable[[Result], str]
    ) -> Iterator[str]:
        if results and most:
            yield f"{title} ({len(results):,}):"
            for result in results[:most]:
                yield from self._wrapped(describe(result), f"  {' '.join(result.item.key)}  ")
            if len(results) > most:
                yield f"  and {len(results) - most:,} more; --mt-show=all lists them"

    def _tables(self) -> Iterator[str]:
        for table in rate_tables(self.run, self.phenomena, every_pair=self.phenomena):
            yield from table_lines(table, self.width, self.paint)

    def _findings(self) -> Iterator[str]:
        if table := findings_table(self.run):
            yield from table_lines(table, self.width, self.paint)

    def _usage(self) -> Iterator[str]:
        for name, info in self.run.systems.items():
            if info.usage:
                yield from self._wrapped(f"{name} used {info.usage_text}")

    def _gates(self) -> Iterator[str]:
        for gate in self.run.gates:
            colour = {True: "green", False: "red", None: "yellow"}[gate.holds]
            yield self.paint(gate_title(gate), **{colour: True})
            yield from self._wrapped(gate.message, "  ")
            for result in self.run.examples_of(gate)[: _FEW if self.show is None else self.show]:
                yield from ("", *self._entry(result)[:-1])
        for line in self.run.accepted:
            yield from self._wrapped(f"Baseline {line}")
        yield from self._wrapped(advice_on_accepting(self.run))

    def _wrapped(self, text: str, start: str = "") -> list[str]:
        indent = " " * min(len(start), self.width // 3)
        return textwrap.wrap(
            printable(text),
            self.width,
            initial_indent=start,
            subsequent_indent=indent,
            break_on_hyphens=False,
        )


def _by_category(entries: Sequence[Result]) -> list[list[Result]]:
    """Within a category the most telling come first: critical items, regressions, sure fails."""

    def rank(result: Result) -> tuple[bool, ...]:
        critical, regressed = result.item.has_tag("critical"), result.movement == "regressed"
        return not critical, not regressed, result.verdict != "fail", not result.judgement.spans

    groups = grouped(entries, lambda entry: entry.item.category).values()
    return [sorted(group, key=rank) for group in groups]


def _spread(categories: list[list[Result]], most: int) -> list[Result]:
    """The first of each category, then the second of each, and so on."""
    return [group[turn] for turn in range(most) for group in categories if turn < len(group)][:most]


def _moved(result: Result) -> str:
    assert result.baseline is not None
    return f"{result.baseline.stored} -> {result.baseline.today.verdict}: {result.baseline.output}"
