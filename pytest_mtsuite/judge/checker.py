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
        """An accepted sentence excuses its own findings, but not those of another spelling."""
        checks = self.of_item(item)
        if not checks or output in item.accept:
            return ()

        def found_in(text: str) -> tuple[Finding, ...]:
            keep = self.settings.keep
            return findings_of(item.source, text, item.pair, checks, keep, keeps_lines=keeps_lines)

        if not (found := found_in(output)):
            return ()
        alike = [each for each in item.accept if item.comparable(each) == item.comparable(output)]
        excused = {finding.check for each in alike for finding in found_in(each)}
        return tuple(
            finding
            for finding in (unless_count(found) if FIXED_COUNT in item.tags else found)
            if finding.check not in excused and not self.labels.dismiss(item, output, finding.check)
        )

    def refuse_unknown(self, items: Iterable[Item]) -> None:
        for item in items:
            for name in item.checks:
                if name != "all" and name not in self.known:
                    cause = unknown("check", name, ["all", *self.known])
                    raise InputError(item.path, item.line, f"checks: {cause}")

    def signature(self, items: Sequence[Item]) -> object:
        dismissed = {
            (item.key, item.comparable(label.output), label.finding)
            for item in self.labels.among(items)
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
