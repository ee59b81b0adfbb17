"""The flow that every front uses: items, outputs, verdicts, results, gates."""

import functools
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.config.run_options import Options
from pytest_mtsuite.errors import MtsuiteError, place, unknown
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.labels.relinking import HOW_TO_RELINK
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import GateResult, Result, Run
from pytest_mtsuite.results.baseline import Baseline, accept
from pytest_mtsuite.results.outcomes import Policy, names_of
from pytest_mtsuite.results.statistical_gates import statistical_gates
from pytest_mtsuite.results.thresholds import threshold_gates
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.fetching import Fetcher, Outputs, Work
from pytest_mtsuite.text import counted, snake_case


class Extent(NamedTuple):
    """What a run has covered in full. Only there can it tell that an item is gone."""

    whole_suite: bool = False
    whole_pairs: Collection[str] = ()


class Engine:
    """One run of some systems on a suite."""

    def __init__(
        self,
        project: Project,
        systems: Sequence[System],
        suite: Sequence[Item],
        options: Options,
        notify: Callable[[str], None] = lambda line: None,
    ) -> None:
        settings = project.settings
        self.project, self.systems, self.suite, self.options = project, systems, suite, options
        self.judge = project.judge()
        # Systems often agree, with each other and with their baselines.
        self._judge_once = functools.cache(self.judge)
        self.fetcher = Fetcher(
            settings.data_folder, options.offline, options.refresh, notify, settings.max_characters
        )
        self.baselines = self._open_baselines()
        self.policy = Policy(
            gate=options.gate or settings.gate,
            fail_under=settings.fail_under if options.fail_under is None else options.fail_under,
            floors=settings.floors,
            max_undecided=settings.max_undecided,
            baselines={name: place(baseline.path) for name, baseline in self.baselines.items()},
            accepting=options.update_baseline,
            borrowed=Path(options.baseline or "").name.removesuffix(".jsonl"),
            typed=systems[0].typed if len(systems) == 1 else "SYSTEM",
        )

    def run(self, selection: Sequence[Item] | None = None) -> Run:
        """Every system on the selected items that it covers, by default on all, with no gate."""
        selection = self.suite if selection is None else selection
        work = {s: [item for item in selection if s.covers(item.pair)] for s in self.systems}
        return self._finished(list(self.results(work)))

    def results(self, work: Work) -> Iterator[Result]:
        for line in self._notes_on_labels() if any(work.values()) else ():
            self.fetcher.notify(line)
        for system, outputs in self.fetcher.outputs(work, self.suite):
            yield from self._judged(system, work[system], outputs)

    def _notes_on_labels(self) -> Iterator[str]:
        labels = self.judge.labels
        if moved := self.project.moved_labels(labels, self.suite):
            unused = counted(len(moved), "label does", "labels do")
            yield f"{unused} not count, being for another id; {HOW_TO_RELINK}"
        own = ((label, item) for item in self.suite for label in labels.own(item))
        if stale := sum(not each.is_current_for(item) and each not in moved for each, item in own):
            unused = counted(stale, "label does", "labels do")
            yield f"{unused} not count, being for an older source; `mtsuite lint` names each"

    def _judged(self, system: System, items: Sequence[Item], outputs: Outputs) -> Iterator[Result]:
        skip_missing = (self.options.missing or self.project.settings.missing) == "skip"
        baseline = self.baselines.get(system.name)
        for item in items:
            found = outputs[item.key]
            if isinstance(found, Fault):
                skipped = found.kind == "skipped" or (found.kind == "missing" and skip_missing)
                output, judgement = None, Judgement("skipped" if skipped else "error", found.reason)
            else:
                output, judgement = found, self._judge_once(item, found)
            change = baseline.change(item, self._judge_once) if baseline else None
            yield Result(system.name, item, output, judgement, change)

    def check_gates(self) -> None:
        """Refuse gates that could never be checked, before anything is translated."""
        if self.policy.gate == "significant" and not self.policy.accepting:
            for system in self.systems:
                if system.name not in self.baselines:
                    raise MtsuiteError(
                        f"the significant gate needs a baseline, and {system.name} has none; "
                        "make one with --mt-update-baseline, or name one with --mt-baseline"
                    )
        if _unknown_floor(self.policy, self.suite):
            every_item = [*self.suite, *self.project.items()]
            if name := _unknown_floor(self.policy, every_item):
                known = {name for item in every_item for name in (item.category, item.phenomenon)}
                raise MtsuiteError(f"floors: {unknown('category or phenomenon', name, known)}")

    def conclude(
        self, results: Sequence[Result], extent: Extent, faults: Sequence[GateResult] = ()
    ) -> Run:
        """Accept the results, or hold them against the gates.

        ``faults`` say that the results are not all there. No rate of the rest means anything.
        """
        gates, accepted = list(faults), []
        by_system = grouped(results, lambda result: result.system)
        for system in self.systems:
            own = by_system.get(system.name, [])
            if self.policy.accepting:
                path = self.project.settings.baseline_path(system.name)
                is_gone = self._is_gone(system, Extent() if faults else extent)
                accepted.append(f"{place(path)}: {accept(path, own, is_gone)}")
            elif not faults:
                gates += self._gates(system, own, extent)
        return self._finished(results, gates, accepted)

    def _finished(
        self,
        results: Sequence[Result],
        gates: Sequence[GateResult] = (),
        accepted: Sequence[str] = (),
    ) -> Run:
        systems = {system.name: system.describe() for system in self.systems}
        run = Run(systems, results, self.policy, gates, accepted, self.judge.labels)
        self.project.plugins.hook.mtsuite_finished(run=run)
        return run

    def _gates(self, system: System, results: list[Result], extent: Extent) -> Iterator[GateResult]:
        name, whole = system.name, extent.whole_suite
        narrowed = not whole or not all(system.covers(item.pair) for item in self.suite)
        yield from threshold_gates(name, results, self.policy, narrowed)
        if self.policy.gate == "significant":
            yield from statistical_gates(
                name, results, self.judge, self.project.settings, self.policy
            )
        if results and all(result.verdict == "skipped" for result in results):
            yield GateResult("skipped", name, False, "every item was skipped")
        if whole and not results and not any(system.covers(item.pair) for item in self.suite):
            yield GateResult("pairs", name, False, "the suites have no item in any of its pairs")
        baseline = self.baselines.get(name)
        if baseline and (gone := list(filter(self._is_gone(system, extent), baseline.keys()))):
            message = (
                f"the baseline has {counted(len(gone), 'item')} that this run lacks "
                f"({', '.join(' '.join(key) for key in gone[:5])}). "
                f"If that is meant, delete their lines in {place(baseline.path)}, "
                f"or {self.policy.how_to_accept}."
            )
            yield GateResult("gone", name, False, message)

    def _is_gone(self, system: System, extent: Extent) -> Callable[[tuple[str, ...]], bool]:
        """A candidate may have fewer pairs than another's baseline, but not fewer than its own."""
        existing = {i.key for i in self.suite if self.policy.borrowed or system.covers(i.pair)}
        return lambda key: (
            key not in existing and (extent.whole_suite or key[0] in extent.whole_pairs)
        )

    def _open_baselines(self) -> dict[str, Baseline]:
        if self.options.no_baseline:
            return {}
        if self.options.baseline is not None:
            other = Baseline(self._named_baseline(self.options.baseline))
            return {system.name: other for system in self.systems}
        for system in self.systems:
            if self.options.update_baseline and not system.named:
                raise MtsuiteError(
                    f"a baseline belongs to a named system; write NAME={system.kind}:..."
                )
        paths = {
            s.name: self.project.settings.baseline_path(s.name) for s in self.systems if s.named
        }
        return {name: Baseline(path) for name, path in paths.items() if path.exists()}

    def _named_baseline(self, name: str) -> Path:
        of_system = self.project.settings.baseline_path(name)
        for path in (self.project.cwd / name, of_system):
            if path.is_file():
                return path
        stored = self.project.settings.baseline_path("any").parent.glob("*.jsonl")
        known = [place(path) if name.endswith(".jsonl") else path.stem for path in stored]
        raise MtsuiteError(unknown("baseline", name, known))


def _unknown_floor(policy: Policy, items: Sequence[Item]) -> str | None:
    names = {name for item in items for name in names_of(item)} if policy.floors else set()
    return next((name for name in policy.floors if snake_case(name) not in names), None)
