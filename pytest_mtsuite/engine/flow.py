"""Items, outputs, verdicts, results, and the run that they make."""

import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from pytest_mtsuite.config.run_options import Options
from pytest_mtsuite.engine.confirming import confirmed
from pytest_mtsuite.engine.gating import Gating
from pytest_mtsuite.errors import place
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.labels.relinking import HOW_TO_RELINK
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.fault import texts_of
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import GateResult, Result, Run, Sample, SystemInfo
from pytest_mtsuite.suite import Item, by_pair
from pytest_mtsuite.suite.choice import refuse_wildcards
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.budget import Budget
from pytest_mtsuite.systems.fetching import Fetcher, Outputs, Work
from pytest_mtsuite.text import counted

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
            items = self.suite if work is None else work
            work = {s: [item for item in items if self.is_for(s, item)] for s in self.systems}
        for line in self._notes_on_labels() if any(work.values()) else ():
            self.fetcher.notify(line)
        fetched = dict(self.fetcher.outputs(work, self.suite))
        # Item by item, since one item's patterns are compiled once on whichever core it goes to.
        self._assess(
            _key(system, item, text)
            for item, key in [(item, item.key) for item in self.suite]
            for system, outputs in fetched.items()
            if key in outputs
            for text in texts_of(outputs[key])
        )
        results: list[Result] = []
        for system, outputs in fetched.items():
            own = self._judged(system, work[system], outputs)
            results += confirmed(system, own, partial(self._with_further_samples, system))
        return results

    def is_for(self, system: System, item: Item) -> bool:
        return system.covers(item.pair) and not self.gating.holds_back(system, item)

    def finish(
        self,
        results: Sequence[Result],
        gates: Sequence[GateResult] = (),
        accepted: Sequence[str] = (),
        partial: bool = False,
    ) -> Run:
        """Make the run, and show it to the plugins."""
        run = Run(
            {system.name: self._about(system) for system in self.systems},
            results,
            self.panel.signature({result.item for result in results}),
            gates,
            accepted,
            self.gating.policy.how_to_accept,
            datetime.now(UTC).isoformat(timespec="seconds"),
            _commit(self.project.settings.root),
            partial,
        )
        self.project.plugins.hook.mtsuite_finished(run=run)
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

    def _judged(self, system: System, items: Sequence[Item], outputs: Outputs) -> list[Result]:
        baseline = self.gating.baselines.get(system.name)
        decide = partial(self._decide, system)
        before = baseline.entries(items, decide) if baseline else {}
        judged = iter(
            decide([(item, text) for item in items for text in texts_of(outputs[item.key])])
        )
        results = []
        for item in items:
            if isinstance(given := outputs[item.key], Fault):
                skipped = given.kind == "skipped" or (
                    given.kind == "missing" and self._skip_missing
                )
                judgement = Judgement("skipped" if skipped else "error", given.reason)
                result = Result(system.name, item, None, judgement, before.get(item), given.kind)
            elif isinstance(given, str):
                result = Result(system.name, item, given, next(judged), before.get(item))
            else:
                samples = [Sample(text, next(judged)) for text in given]
                result = Result.of(system.name, item, samples, before.get(item))
            results.append(self.gating.policy.applied_to(result))
        return results

    def _with_further_samples(
        self, system: System, results: Sequence[Result], samples: range
    ) -> list[Result]:
        items = [result.item for result in results]
        further = self.fetcher.further(system, items, samples)
        outputs: Outputs = {
            result.item.key: texts_of(result.given) + texts_of(further.get(result.item.key, ()))
            for result in results
        }
        return self._judged(system, items, outputs)

    def _decide(self, system: System, outputs: Sequence[tuple[Item, str]]) -> list[Judgement]:
        keys = [_key(system, item, output) for item, output in outputs]
        self._assess(keys)
        return [self._judgements[key] for key in keys]

    def _assess(self, keys: Iterable[_Key]) -> None:
        """Systems often agree, with each other and with their baselines."""
        new = dict.fromkeys(filterfalse(self._judgements.__contains__, keys))
        for keeps_lines, group in grouped(new, lambda key: key[2]).items():
            found = self.panel.assess([key[:2] for key in group], keeps_lines)
            self._judgements.update(zip(group, found, strict=True))

    def _notes_on_labels(self) -> Iterator[str]:
        labels = self.panel.labels
        if moved := self.project.moved_labels(labels, self.suite):
            unused = counted(len(moved), "label does", "labels do")
            yield f"{unused} not count, being for another id; {HOW_TO_RELINK}"
        own = ((label, item) for item in self.suite for label in labels.all_of(item))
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
