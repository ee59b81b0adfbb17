"""All that a finished run knows. Reports are made from this alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.results.outcomes import Outcome, Policy
from pytest_mtsuite.results.result import GateResult, Result
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import digest, normalise


@dataclass(frozen=True)
class Run:
    systems: Mapping[str, str]
    """Each system's name and description."""
    results: Sequence[Result]
    policy: Policy = field(default_factory=Policy)
    gates: Sequence[GateResult] = ()
    accepted: Sequence[str] = ()
    """What updating the baselines changed, in words."""
    labels: Labels = field(default_factory=Labels)

    @cached_property
    def outcomes(self) -> list[tuple[Result, Outcome]]:
        return [(result, self.policy.outcome(result)) for result in self.results]

    @cached_property
    def green(self) -> bool:
        red_items = any(outcome.red for _, outcome in self.outcomes)
        return not red_items and all(gate.holds is not False for gate in self.gates)

    @cached_property
    def by_system(self) -> dict[str, list[Result]]:
        groups = grouped(self.results, lambda result: result.system)
        return {name: groups.get(name, []) for name in self.systems}

    @cached_property
    def regressions(self) -> list[Result]:
        """Critical items first, then the phenomena that lost the most, and in each the fails."""

        def phenomenon(result: Result) -> tuple[str, ...]:
            return result.system, result.item.pair, result.item.category, result.item.phenomenon

        def rank(result: Result) -> tuple[object, ...]:
            group, critical = phenomenon(result), result.item.has_tag("critical")
            balance = moves[group, "fixed"] - moves[group, "regressed"]
            return not critical, balance, result.verdict != "fail"

        moves = Counter((phenomenon(each), each.movement) for each in self.results if each.baseline)
        return sorted((each for each in self.results if each.movement == "regressed"), key=rank)

    @cached_property
    def suite_hash(self) -> str:
        """Changes with any source, rule or stored label of the run's items."""
        items = {result.item.key: result.item for result in self.results}
        rules = [
            [
                *(key, item.category, item.phenomenon),
                *([*map(normalise, texts)] for texts in ([item.source], item.accept, item.reject)),
                *(item.positive, item.positive_all, item.negative),
                *(item.ignore_case, item.if_none, item.if_both),
                *self.labels.votes_on(item),
            ]
            for key, item in sorted(items.items())
        ]
        return digest(to_json(rules))[:10]
