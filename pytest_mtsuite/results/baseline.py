"""The accepted outputs and verdicts of a named system."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, cast

from pytest_mtsuite.config.settings import is_bundled
from pytest_mtsuite.files.records import Record
from pytest_mtsuite.files.store import Key, Store
from pytest_mtsuite.judge import Judgement, judge_by_rules
from pytest_mtsuite.judge.judges import Empty, Rules, Sentences, ShippedLabels
from pytest_mtsuite.results.result import Result
from pytest_mtsuite.results.samples import BaselineEntry
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import counted

Decide = Callable[[Sequence[tuple[Item, str]]], Sequence[Judgement]]

_SHIPPED = (Sentences.name, ShippedLabels.name, Rules.name)
_Stored = Literal["pass", "fail", "undecided"]


class _Accepted(Record, frozen=True):
    kind = "baseline"

    pair: str
    id: str
    source: str
    output: str
    verdict: _Stored
    context: str | None = None
    samples: tuple[tuple[str, _Stored], ...] = ()
    """Each output with its verdict, where there are several."""
    edition: int | None = None
    """That of its pair's bundled suite when it was accepted. The first release stored none."""
    by_project: bool = False
    """On a bundled item, the verdict was that of the project's label, plugin or guess."""

    @property
    def draws(self) -> tuple[tuple[str, _Stored], ...]:
        return self.samples or ((self.output, self.verdict),)

    @property
    def key(self) -> ItemKey:
        return self.pair, self.id


class Baseline:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._stored = Store(path, _Accepted).read()
        # Accepting a part of a suite must not bring in the new items of the rest.
        self._editions = {
            pair: min(each.edition or 1 for each in own)
            for pair, own in grouped(self._stored.values(), lambda each: each.pair).items()
        }
        self._oldest_edition = min(self._editions.values(), default=1)

    @property
    def has_samples(self) -> bool:
        return any(each.samples for each in self._stored.values())

    def predates(self, item: Item) -> bool:
        """Whether the item came with a later edition of a bundled suite."""
        edition = self._editions.get(item.pair, self._oldest_edition)
        return item.since > edition and is_bundled(item.path) and item.key not in self._stored

    def entries(self, items: Sequence[Item], decide: Decide) -> dict[Item, BaselineEntry]:
        """Judged by today's rules. A new item has none, and one with a changed input is new."""
        known = {
            item: old
            for item in items
            if (old := self._stored.get(item.key)) and item.has_input(old.source, old.context)
        }
        today = iter(decide([(item, text) for item, old in known.items() for text, _ in old.draws]))
        return {
            item: BaselineEntry.of([_entry(item, old, *each, next(today)) for each in old.draws])
            for item, old in known.items()
        }

    def keys(self) -> Collection[Key]:
        return self._stored.keys()


def _entry(
    item: Item, old: _Accepted, output: str, stored: _Stored, today: Judgement
) -> BaselineEntry:
    mended = stored != today.verdict and not old.by_project and _is_shipped(item, output, today)
    return BaselineEntry(output, stored, today, mended=mended, before_checks=old.edition is None)


def _is_shipped(item: Item, output: str, judgement: Judgement) -> bool:
    """Whether the package alone gives this verdict, without the project's glossaries and checks."""
    if judgement.verdict == "error" or judgement.judge not in _SHIPPED or not is_bundled(item.path):
        return False
    as_shipped = replace(item, terms=tuple(each for each in item.terms if not each.from_glossary))
    is_by_rules = judgement.judge == Rules.name
    return not is_by_rules or judge_by_rules(as_shipped, output).verdict == judgement.verdict


def _record(result: Result, edition: int) -> _Accepted:
    item, judges = result.item, {each.judgement.judge for each in result.draws}
    return _Accepted(
        *item.key,
        item.source,
        result.output or "",
        cast(_Stored, result.verdict),
        item.context,
        tuple([(text, cast(_Stored, found.verdict)) for text, found in result.samples]),
        edition,
        is_bundled(item.path) and not judges <= {Empty.name, *_SHIPPED},
    )


def accept(
    path: Path,
    results: Sequence[Result],
    is_gone: Callable[[Key], bool],
    editions: Mapping[str, int],
) -> str:
    """Store the judged results, and say what changed. Other entries stay, unless they are gone."""
    changes: Counter[str] = Counter()

    def edit(entries: dict[Key, _Accepted]) -> None:
        for result in results:
            if result.judged:
                item = result.item
                new = _record(result, editions.get(item.pair, 1))
                changes[_difference(entries.get(item.key), new, item)] += 1
                entries[item.key] = new
        for key in list(filter(is_gone, entries)):
            del entries[key]
            changes["removed"] += 1

    if any(result.judged for result in results):
        Store(path, _Accepted).update(edit)
    words = [f"{count:,} {kind}" for kind, count in sorted(changes.items())]
    if found := sum(result.has_findings for result in results):
        words.append(f"{found:,} accepted with findings")
    if errors := sum(result.verdict == "error" for result in results):
        words.append(f"{counted(errors, 'error')} not accepted")
    if critical := sum(not r.is_sound_pass and r.item.has_tag("critical") for r in results):
        words.append(f"{counted(critical, 'critical item')} still red, whatever the baseline holds")
    if skipped := sum(r.verdict == "skipped" and r.baseline is not None for r in results):
        words.append(f"{skipped:,} skipped and kept (a skipped pass stays red)")
    return ", ".join(words) or "nothing to accept"


def _difference(old: _Accepted | None, new: _Accepted, item: Item) -> str:
    if old is None:
        return "added"
    if not item.has_input(old.source, old.context):
        return "with a changed source"
    if (old.verdict == "pass") != (new.verdict == "pass"):
        return "fixed" if new.verdict == "pass" else "no longer passing"
    if old.draws == new.draws:
        return "unchanged"
    return "changed but still " + ("passing" if new.verdict == "pass" else "not passing")
