"""Items, outputs, verdicts, results, and the run that they make."""

import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain, filterfalse
from operator import itemgetter
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.run_options import Options
from pytest_mtsuite.engine.confirming import confirmed
from pytest_mtsuite.engine.gating import Gating
from pytest_mtsuite.errors import place
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.labels.relinking import HOW_TO_RELINK
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.fault import Given, texts_of
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import BaselineEntry, GateResult, Result, Run, Sample, SystemInfo
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.suite.choice import refuse_wildcards
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.budget import Budget
from pytest_mtsuite.systems.fetching import Fetcher, Work
from pytest_mtsuite.text import counted

_Outputs = Sequence[tuple[Item, Given]]
_Key = tuple[Item, str, bool]
"""An item, an output, and whether the system was sent the line breaks."""


def start(
    project: Project,
    systems: Sequence[System],
    suite: Sequence[Item],
    arguments: Mapping[str, Any],
    notify: Callable[[str], None] = lambda line: None,
) -> "Engine":
    """``arguments`` are a front's, under the options' names, and may hold others too."""
    return Engine(project, systems, suite, Options.from_arguments(arguments), notify)


class Engine:
    """One run of some systems on a suite."""

    def __init__(
        self,
        project: Project,
        systems: Sequence[System],
        suite: Sequence[Item],
        options: Options,
        notify: Callable[[str], None],
    ) -> None:
        settings = project.settings
        self.project, self.systems, self.suite = project, systems, suite
        if systems:
            refuse_wildcards(suite)
        self.panel = project.panel()
        self.panel.checker.refuse_unknown(suite)
        budget = Budget(settings.max_characters)
        self.fetcher = Fetcher(
            settings.data_folder, options.offline, options.refresh, notify, budget
        )
        self.gating = Gating(project, systems, suite, options, self.panel)
        self._skip_missing = (options.missing or settings.missing) == "skip"
        self._judgements: dict[_Key, Judgement] = {}
        self._used_before = {system: system.used() for system in systems}

    def results(self, work: Work | Sequence[Item] | None = None) -> list[Result]:
        """By default every system on all items that it covers."""
        if not isinstance(work, Mapping):
            work = {
                s: self.items_for(s, self.suite if work is None else work) for s in self.systems
            }
        for line in self._notes_on_labels() if any(work.values()) else ():
            self.fetcher.notify(line)
        given = {
            system: [(item, outputs[item.key]) for item in work[system]]
            for system, outputs in self.fetcher.outputs(work, self.suite)
        }
        return [
            result
            for system, own in self._judged(given).items()
            for result in confirmed(system, own, partial(self._with_further_samples, system))
        ]

    def items_for(self, system: System, items: Sequence[Item]) -> list[Item]:
        covered = set(filter(system.covers, {item.pair for item in items}))
        held = self.gating.held_back(system)
        return [item for item in items if item.pair in covered and item not in held]

    def finish(
        self,
        results: Sequence[Result],
        gates: Sequence[GateResult] = (),
        accepted: Sequence[str] = (),
        partial: bool = False,
        for_report: bool = True,
    ) -> Run:
        """Make the run, and show it to the plugins. It is signed only if it will be read."""
        finished = self.project.plugins.hook.mtsuite_finished
        is_read = for_report or finished.get_hookimpls()
        run = Run(
            {system.name: self._about(system) for system in self.systems},
            results,
            self.panel.signature({result.item for result in results})
            if is_read
            else Run.suite_hash,
            gates,
            accepted,
            self.gating.policy.how_to_accept,
            datetime.now(UTC).isoformat(timespec="seconds"),
            _commit(self.project.settings.root),
            partial,
        )
        finished(run=run)
        return run

    def _about(self, system: System) -> SystemInfo:
        baseline = self.gating.baselines.get(system.name)
        return SystemInfo(
            system.describe(),
            self.fetcher.fingerprints.get(system, {}),
            place(baseline.path) if baseline else "",
            usage=dict(system.used() - self._used_before[system]),
            line_breaks=all(map(system.keeps_lines, system.pairs or by_pair(self.suite))),
            origin=system.origin,
        )

    def _judged(self, given: Mapping[System, _Outputs]) -> dict[System, list[Result]]:
        """All systems at once, since they often agree."""
        keys = [
            _key(system, item, text)
            for system, own in given.items()
            for item, outputs in own
            for text in texts_of(outputs)
        ]
        judged = iter(self._decide(keys))
        return {system: [*self._results(system, own, judged)] for system, own in given.items()}

    def _results(
        self, system: System, outputs: _Outputs, judged: Iterator[Judgement]
    ) -> Iterator[Result]:
        before = self._baseline_entries(system, [item for item, _ in outputs])
        for item, given in outputs:
            if isinstance(given, str):
                result = Result(system.name, item, given, next(judged), before.get(item))
            elif isinstance(given, Fault):
                judgement = Judgement("skipped" if self._skips(given) else "error", given.reason)
                result = Result(system.name, item, None, judgement, before.get(item), given.kind)
            else:
                samples = [Sample(text, next(judged)) for text in given]
                result = Result.of(system.name, item, samples, before.get(item))
            yield self.gating.policy.applied_to(result)

    def _skips(self, fault: Fault) -> bool:
        return fault.kind == "skipped" or (fault.kind == "missing" and self._skip_missing)

    def _baseline_entries(self, system: System, items: list[Item]) -> dict[Item, BaselineEntry]:
        if not (baseline := self.gating.baselines.get(system.name)):
            return {}
        return baseline.entries(items, lambda old: self._decide([_key(system, *o) for o in old]))

    def _with_further_samples(
        self, system: System, results: Sequence[Result], samples: range
    ) -> list[Result]:
        further = self.fetcher.further(system, [result.item for result in results], samples)
        outputs: _Outputs = [
            (result.item, texts_of(result.given) + texts_of(further.get(result.item.key, ())))
            for result in results
        ]
        return self._judged({system: outputs})[system]

    def _decide(self, keys: Sequence[_Key]) -> list[Judgement]:
        new = filterfalse(self._judgements.__contains__, dict.fromkeys(keys))
        # Item by item, so that its patterns are compiled once, on whichever core it goes to.
        ordered = chain.from_iterable(grouped(new, itemgetter(0)).values())
        for keeps_lines, group in grouped(ordered, itemgetter(2)).items():
            found = self.panel.assess([key[:2] for key in group], keeps_lines)
            self._judgements.update(zip(group, found, strict=True))
        return [self._judgements[key] for key in keys]

    def _notes_on_labels(self) -> Iterator[str]:
        labels = self.panel.labels
        if moved := self.project.moved_labels(labels, self.suite):
            unused = counted(len(moved), "label does", "labels do")
            yield f"{unused} not count, being for another id; {HOW_TO_RELINK}"
        own = ((label, item) for item in labels.among(self.suite) for label in labels.all_of(item))
        if stale := sum(not each.is_current_for(item) and each not in moved for each, item in own):
            unused = counted(stale, "label does", "labels do")
            yield f"{unused} not count, being for an older source; `mtsuite lint` names each"


def _key(system: System, item: Item, output: str) -> _Key:
    return item, output, "\n" in item.source and system.keeps_lines(item.pair)


def _commit(root: Path) -> str | None:
    try:
        done = subprocess.run(
            ["git", "rev-parse", "HEAD"], cwd=root, capture_output=True, text=True
        )
    except OSError:
        return None
    return None if done.returncode else done.stdout.strip()
