"""All that a finished run knows. Reports are made from this alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from pytest_mtsuite.results.gate import GateResult
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.suite.grouping import grouped


class Origin(NamedTuple):
    """The report from which a system was taken, and its name there."""

    system: str
    time: str | None
    commit: str | None


class SystemInfo(NamedTuple):
    description: str = ""
    fingerprints: Mapping[str, str | None] = {}
    """For each pair that it translated. None where nothing identifies the model."""
    baseline: str = ""
    """Where the baseline lies, if the run had one."""
    usage: Mapping[str, int] = {}
    """The tokens or characters that a service counted in this run, by unit."""
    line_breaks: bool = False
    """Whether its sources kept theirs."""
    origin: Origin | None = None

    @property
    def usage_text(self) -> str:
        return " and ".join(f"{amount:,} {unit}" for unit, amount in sorted(self.usage.items()))


@dataclass(frozen=True)
class Run:
    systems: Mapping[str, SystemInfo]
    results: Sequence[Result]
    suite_hash: str = "unknown"
    """The signature of the judges on these items. Those of merged runs are joined by ``+``."""
    gates: Sequence[GateResult] = ()
    accepted: Sequence[str] = ()
    """What updating the baselines changed, in words."""
    how_to_accept: str = Policy.how_to_accept
    time: str | None = None
    """When it ended, in ISO 8601."""
    commit: str | None = None
    partial: bool = False
    """Some of the suites' items were left out, so green says nothing of those."""

    @cached_property
    def green(self) -> bool:
        red_items = any(result.outcome.red for result in self.results)
        return not red_items and all(gate.holds is not False for gate in self.gates)

    def renamed(self, names: Mapping[str, str]) -> "Run":
        """For a comparison: the systems in ``names`` under their new names, with no gate."""
        policy = Policy()
        results = [
            policy.applied_to(replace(result, system=new, baseline=None))
            for old, new in names.items()
            for result in self.by_system[old]
        ]
        systems = {
            new: self.systems[old]._replace(
                baseline="", origin=self.systems[old].origin or Origin(old, self.time, self.commit)
            )
            for old, new in names.items()
        }
        return Run(
            systems,
            results,
            self.suite_hash,
            time=self.time,
            commit=self.commit,
            partial=self.partial,
        )

    @cached_property
    def by_system(self) -> dict[str, list[Result]]:
        groups = grouped(self.results, attrgetter("system"))
        return {name: groups.get(name, []) for name in self.systems}

    def examples_of(self, gate: GateResult) -> list[Result]:
        own = {each.item.key: each for each in self.by_system[gate.system]} if gate.items else {}
        return [own[key] for key in gate.items if key in own]

    @cached_property
    def regressions(self) -> list[Result]:
        """Critical items first, then the phenomena that lost the most, and in each the fails."""

        def phenomenon(result: Result) -> tuple[str, ...]:
            return result.system, *result.item.outline

        def rank(result: Result) -> tuple[object, ...]:
            group, critical = phenomenon(result), result.item.has_tag("critical")
            balance = moves[group, "fixed"] - moves[group, "regressed"]
            return not critical, balance, result.verdict != "fail"

        moves = Counter((phenomenon(each), each.movement) for each in self.results if each.baseline)
        return sorted((each for each in self.results if each.movement == "regressed"), key=rank)
