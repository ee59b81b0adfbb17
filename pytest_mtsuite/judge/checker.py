"""Which checks hold for an item, and what they find in its outputs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pytest_mtsuite.checks import Check, Finding, findings_of, mtsuite_checks
from pytest_mtsuite.checks.findings import unless_count
from pytest_mtsuite.config.schema import SettingError
from pytest_mtsuite.config.settings import CheckSettings
from pytest_mtsuite.errors import InputError, unknown
from pytest_mtsuite.files.modules import code_digest
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.twins import FIXED_COUNT


@dataclass(frozen=True)
class Checker:
    known: Mapping[str, Check] = field(default_factory=mtsuite_checks)
    settings: CheckSettings = field(default_factory=CheckSettings)
    labels: Labels = field(default_factory=Labels)
    _by_tags: dict[tuple[str, ...], dict[str, Check]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        for name in set(self.settings.ignore) - {"all", *self.known}:
            raise SettingError(unknown("check", name, self.known), "checks", "ignore")

    @property
    def is_built_in(self) -> bool:
        return self.known == mtsuite_checks()

    @property
    def enabled(self) -> dict[str, Check]:
        ignored = self.settings.ignore
        return {name: each for name, each in self.known.items() if not {name, "all"} & {*ignored}}

    def of_item(self, item: Item) -> Mapping[str, Check]:
        if item.tags not in self._by_tags:
            self._by_tags[item.tags] = {
                name: check
                for name, check in self.enabled.items()
                if not item.has_tag(f"allow_{name}")
                and not (name == "language" and item.has_tag("verbatim"))
            }
        return self._by_tags[item.tags]

    def findings(self, item: Item, output: str, keeps_lines: bool = False) -> tuple[Finding, ...]:
        checks = self.of_item(item)
        if not checks or item.comparable(output) in map(item.comparable, item.accept):
            return ()
        keep = self.settings.keep
        found = findings_of(item.source, output, item.pair, checks, keep, keeps_lines=keeps_lines)
        found = unless_count(found) if FIXED_COUNT in item.tags else found
        return tuple([each for each in found if not self.labels.dismiss(item, output, each.check)])

    def refuse_unknown(self, items: Iterable[Item]) -> None:
        for item in items:
            for name in item.checks:
                if name != "all" and name not in self.known:
                    cause = unknown("check", name, ["all", *self.known])
                    raise InputError(item.path, item.line, f"checks: {cause}")

    def signature(self, items: Sequence[Item]) -> object:
        dismissed = {
            (item.key, item.comparable(label.output), label.finding)
            for item in items
            for label in self.labels.of_findings(item)
            if self.labels.dismiss(item, label.output, label.finding)
        }
        return (
            sorted({code_digest(check) for check in self.enabled.values()}),
            [sorted(self.of_item(item)) for item in items if item.tags],
            sorted(self.enabled),
            sorted(self.settings.keep),
            sorted(dismissed),
        )
