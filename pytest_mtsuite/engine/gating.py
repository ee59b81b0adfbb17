"""The baselines and gates of one run."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pytest_mtsuite.config.run_options import Options
from pytest_mtsuite.errors import MtsuiteError, place, unknown
from pytest_mtsuite.files.store import Key
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import GateResult, Result
from pytest_mtsuite.results.baseline import Baseline, accept
from pytest_mtsuite.results.outcomes import Policy, names_of
from pytest_mtsuite.results.references import references_gate
from pytest_mtsuite.results.statistical_gates import samples_gate, statistical_gates
from pytest_mtsuite.results.thresholds import threshold_gates
from pytest_mtsuite.suite import Item, bundled, by_pair
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System
from pytest_mtsuite.text import counted, snake_case


class Extent(NamedTuple):
    """What a run has covered in full. Only there can it tell that an item is gone."""

    whole_suite: bool = False
    whole_pairs: Collection[str] = ()
    uncovered: Collection[tuple[str, str, str]] = ()
    """The system, pair and id of each item that the user selected, and the system cannot do."""


class Gating:
    def __init__(
        self,
        project: Project,
        systems: Sequence[System],
        suite: Sequence[Item],
        options: Options,
        panel: Panel,
    ) -> None:
        self._project, self._systems, self._suite, self._panel = project, systems, suite, panel
        self._options, settings = options, project.settings
        self.baselines = self._open_baselines()
        self.policy = Policy(
            gate=options.gate or settings.gate,
            fail_under=settings.fail_under if options.fail_under is None else options.fail_under,
            floors=settings.floors,
            max_undecided=settings.max_undecided,
            with_baseline=self.baselines.keys(),
            accepting=options.update_baseline,
            how_to_accept=self._how_to_accept(),
            tests_means=bool(self.baselines) and self._has_means(),
        )

    def held_back(self, system: System) -> set[Item]:
        """A build must not turn red because the package grew."""
        baseline = None if self.policy.accepting else self.baselines.get(system.name)
        return set(filter(baseline.predates, self._suite)) if baseline else set()

    def refuse_the_uncheckable(self) -> None:
        """For before anything is translated."""
        if self.policy.gate == "significant" and not self.policy.accepting:
            for system in self._systems:
                if system.name not in self.baselines:
                    raise MtsuiteError(
                        f"the significant gate needs a baseline, and {system.name} has none; "
                        "make one with --mt-update-baseline, or name one with --mt-baseline"
                    )
        if _unknown_floor(self.policy, self._suite):
            pairs = [name.split()[0] for name in self.policy.floors if re.match(r"\w+-\w+ ", name)]
            every_item = [*self._suite, *self._project.items_for(pairs)]
            if name := _unknown_floor(self.policy, every_item):
                known = {name for item in every_item for name in (item.category, item.phenomenon)}
                raise MtsuiteError(f"floors: {unknown('category or phenomenon', name, known)}")

    def accept(self, results: Sequence[Result], extent: Extent) -> list[str]:
        """Make the results the baselines, and say what changed."""
        lines, editions = [], bundled.editions(self._suite)
        for system, own in self._by_system(results):
            path = self._project.settings.baseline_path(system.name)
            changes = accept(path, own, self._is_gone(system, extent), editions)
            lines.append(f"{place(path)}: {changes}")
        return lines

    def gates(self, results: Sequence[Result], extent: Extent) -> list[GateResult]:
        return [gate for each in self._by_system(results) for gate in self._gates(*each, extent)]

    def _has_means(self) -> bool:
        """A file's samples are not known before it is read, but its baseline's are."""
        return (
            any(item.reference for item in self._suite)
            or any(system.samples > 1 for system in self._systems)
            or any(baseline.has_samples for baseline in self.baselines.values())
        )

    def _by_system(self, results: Sequence[Result]) -> list[tuple[System, list[Result]]]:
        groups = grouped(results, lambda result: result.system)
        return [(system, groups.get(system.name, [])) for system in self._systems]

    def _gates(self, system: System, results: list[Result], extent: Extent) -> Iterator[GateResult]:
        name, whole = system.name, extent.whole_suite
        narrowed = not whole or not all(system.covers(item.pair) for item in self._suite)
        yield from threshold_gates(name, results, self.policy, narrowed)
        settings = self._project.settings
        if self.policy.gate == "significant":
            yield from statistical_gates(name, results, self._panel, settings)
        else:
            yield from samples_gate(name, results, settings)
        yield from references_gate(name, results, settings)
        pairs = {result.item.pair for result in results}
        if whole:  # a whole pair may be new
            pairs.update(filter(system.covers, by_pair(self._suite)))
        if held := sum(item.pair in pairs for item in self.held_back(system)):
            message = (
                f"{counted(held, 'item')} of a newer edition of the bundled suites deselected. "
                f"To bring them in, {self.policy.how_to_accept}."
            )
            yield GateResult("edition", name, None, message)
        if results and all(result.verdict == "skipped" for result in results):
            yield GateResult("skipped", name, False, "every item was skipped")
        if whole and not results and not any(system.covers(item.pair) for item in self._suite):
            yield GateResult("pairs", name, False, "the suites have no item in any of its pairs")
        baseline = self.baselines.get(name)
        if baseline and (gone := list(filter(self._is_gone(system, extent), baseline.keys()))):
            message = (
                f"the baseline has {counted(len(gone), 'item')} that this run lacks "
                f"({', '.join(' '.join(key) for key in gone[:5])}). "
                f"To accept just that, delete their lines in {place(baseline.path)}."
            )
            yield GateResult("gone", name, False, message)

    def _is_gone(self, system: System, extent: Extent) -> Callable[[Key], bool]:
        existing = {item.key for item in self._suite}
        return lambda key: (
            (system.name, *key) in extent.uncovered
            if key in existing
            else (extent.whole_suite or key[0] in extent.whole_pairs)
            and (bool(self._project.pairs) or key[1] not in self._unnamed_ids)
        )

    @cached_property
    def _unnamed_ids(self) -> set[str]:
        return {item.id for item in self._project.unnamed_items()}

    def _how_to_accept(self) -> str:
        if not self._options.baseline:
            return Policy.how_to_accept
        name = Path(self._options.baseline).name.removesuffix(".jsonl")
        system = self._systems[0].argument if len(self._systems) == 1 else "SYSTEM"
        return (
            f"run pytest --mt-system={f'{name}=' * (name != system)}{system} --mt-update-baseline"
        )

    def _open_baselines(self) -> dict[str, Baseline]:
        options, settings = self._options, self._project.settings
        if options.no_baseline:
            return {}
        if options.baseline is not None:
            other = Baseline(self._named_baseline(options.baseline))
            return {system.name: other for system in self._systems}
        for system in self._systems:
            if options.update_baseline and not system.named:
                cause = f"a baseline belongs to a named system; write NAME={system.kind}:..."
                raise MtsuiteError(cause)
        paths = {s.name: settings.baseline_path(s.name) for s in self._systems if s.named}
        return {name: Baseline(path) for name, path in paths.items() if path.exists()}

    def _named_baseline(self, name: str) -> Path:
        of_system = self._project.settings.baseline_path(name)
        for path in (self._project.cwd / name, of_system):
            if path.is_file():
                return path
        stored = self._project.settings.baseline_path("any").parent.glob("*.jsonl")
        known = [place(path) if name.endswith(".jsonl") else path.stem for path in stored]
        raise MtsuiteError(unknown("baseline", name, known))


def _unknown_floor(policy: Policy, items: Sequence[Item]) -> str | None:
    names = {name for item in items for name in names_of(item)} if policy.floors else set()
    return next((name for name in policy.floors if snake_case(name) not in names), None)
