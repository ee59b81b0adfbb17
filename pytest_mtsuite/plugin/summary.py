"""What the plugin prints: the header, the progress letters and the summary."""

import sys
import textwrap
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.plugin.internals import leave_paths_out_of_progress
from pytest_mtsuite.plugin.ledger import Ledger, deciding_case
from pytest_mtsuite.reports.terminal import TerminalReport
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import printable

_MOST_LETTERS = 500
_LETTERS_OF_A_LARGE_RUN = 200
_MOST_LISTED = 12
_RED = ("failed", "error", "undecided")


class Summary:
    def __init__(self, config: pytest.Config, ledger: Ledger) -> None:
        self.config, self.ledger = config, ledger
        self.header: list[str] = []
        self.notes: list[str] = []
        self.test_ids: dict[tuple[str, Item], str] = {}
        self.run: Run | None = None
        self._show = _parse_show(config.option.mt_show)
        self._tests_per_letter = 0
        self._tests_done = 0
        self._letter_written = False
        self._stats: dict[str, list[Any]] = {}

    def notify(self, line: str) -> None:
        reporter = self.config.pluginmanager.getplugin("terminalreporter")
        if reporter and self.config.option.verbose >= -1:
            reporter.write_line(printable(line))
            reporter.flush()

    def pytest_report_header(self) -> list[str]:
        width = self.config.get_terminal_writer().fullwidth
        return [
            line
            for text in self.header
            for line in textwrap.wrap(
                printable(text), width, subsequent_indent="  ", break_on_hyphens=False
            )
        ]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Choose each test's letter. In a large run one test of a block speaks for it."""
        if key := deciding_case(report):
            self._tests_done += 1
            block_ends = self._tests_done % self._tests_per_letter == 0
            block_ends = block_ends or self._tests_done == len(self.ledger.expected)
            speaks = not self._letter_written and (report.failed or block_ends)
            self._letter_written = (self._letter_written or speaks) and not block_ends
            status = _status(report, self.ledger.expected[key])
            vars(report)["mt_status"] = status if speaks else (status[0], "", status[2])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logstart(self) -> None:
        if self._tests_per_letter:
            return
        tests = len(self.ledger.expected)
        self._tests_per_letter = 1
        if tests > _MOST_LETTERS and leave_paths_out_of_progress(self.config):
            self._tests_per_letter = -(-tests // _LETTERS_OF_A_LARGE_RUN)
            self.notify(f"one letter for every {self._tests_per_letter} items, a red one first")

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        fields = vars(report)
        if "mt_case" in fields and report.outcome == "passed" and report.when != "call":
            return "", "", ""
        return fields.get("mt_status") if report.outcome != "rerun" else None  # type: ignore[comparison-overlap]

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_terminal_summary")
    def pytest_terminal_summary_outermost(self, terminalreporter: Any) -> Generator[None]:
        """Keep our failures from pytest's own section, whose cost is quadratic."""
        if self.run is None:
            return (yield)
        stats = terminalreporter.stats
        self._stats = {name: stats[name] for name in (*_RED, "xfailed") if name in stats}
        stats.update(self._without_ours())
        try:
            return (yield)
        finally:
            stats.pop("failed", None)
            stats.update(self._stats)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None]:
        with self._all_reports_in(terminalreporter.stats):
            yield
        if not terminalreporter.no_summary:
            for title, lines in self._sections(terminalreporter):
                terminalreporter.write_sep("=", title, bold=True)
                # Where a character cannot be encoded, pytest escapes all of that write.
                for line in "\n".join(lines).split("\n"):
                    terminalreporter.write_line(line)
        for note in self.notes:
            terminalreporter.write_line(printable(note), yellow=True)

    @contextmanager
    def _all_reports_in(self, stats: dict[str, list[Any]]) -> Iterator[None]:
        """Other plugins see every report. Afterwards, leave what pytest's short list is to have."""
        stats.update(self._stats)
        yield
        if not self._stats:
            return
        # -ra is in many projects' addopts, and was not meant for thousands of items.
        asked = self.config.option.reportchars not in ("", "fE", "a")
        listed = self._without_ours(keep_gates=True)
        if asked or sum(len(self._stats.get(name, ())) for name in _RED) <= _MOST_LISTED:
            listed["failed"] = [*self._stats.get("failed", ()), *self._stats.get("undecided", ())]
            listed.pop("error", None)
        if asked or len(self._stats.get("xfailed", ())) <= _MOST_LISTED:
            listed.pop("xfailed", None)
        stats.update(listed)

    def _without_ours(self, keep_gates: bool = False) -> dict[str, list[Any]]:
        ours = {"mt_status"} if keep_gates else {"mt_status", "mt_gate"}
        return {
            name: [report for report in reports if not self._is_ours(report, ours)]
            for name, reports in self._stats.items()
        }

    @staticmethod
    def _is_ours(report: Any, signs: set[str]) -> bool:
        """Another plugin's failure on one of our tests has a traceback, and stays pytest's."""
        return not signs.isdisjoint(vars(report)) and isinstance(report.longrepr, str)

    def _sections(self, reporter: Any) -> Iterator[tuple[str, list[str]]]:
        if self.run is None:
            return
        writer = self.config.get_terminal_writer()
        quiet = self._show is None and self.config.option.tbstyle == "no"
        yield from TerminalReport(
            self.run,
            lambda result: self.test_ids[result.system, result.item],
            writer.markup,
            writer.fullwidth,
            phenomena=reporter.verbosity > 0,
            show=0 if quiet else self._show,
        ).sections()


def _status(report: pytest.TestReport, result: Result) -> tuple[str, str, str]:
    if hasattr(report, "wasxfail"):
        return ("xfailed", "x", "XFAIL") if report.skipped else ("xpassed", "X", "XPASS")
    if not report.failed:
        return ("passed", ".", "PASSED") if report.passed else ("skipped", "s", "SKIPPED")
    if report.when == "setup":
        return "error", "E", "ERROR"
    if result.verdict == "undecided":
        return "undecided", "U", "UNDECIDED"
    return "failed", "F", "FAILED"


def _parse_show(value: str | None) -> int | None:
    if value is None or value.isdecimal():
        return None if value is None else int(value)
    if value != "all":
        raise MtsuiteError(f"--mt-show takes a number or 'all', not {value!r}")
    return sys.maxsize
