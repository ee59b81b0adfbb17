"""The accepted outputs and verdicts of a named system."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from pytest_mtsuite.files.json_text import Row
from pytest_mtsuite.files.store import Rows, Schema, Store
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.results.result import Change, Result
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted

SCHEMA = Schema(
    "baseline",
    key=("pair", "id"),
    required=("pair", "id", "source", "output", "verdict"),
    choices={"verdict": ("pass", "fail", "undecided")},
)


class Baseline:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries = Store(path, SCHEMA).read()

    def change(self, item: Item, judge: Callable[[Item, str], Judgement]) -> Change | None:
        """None for a new item, as one with a changed source is."""
        entry = self._entries.get(item.key)
        if entry is None or not item.has_source(entry["source"]):
            return None
        return Change(entry["output"], entry["verdict"], judge(item, entry["output"]))

    def keys(self) -> Collection[tuple[str, ...]]:
        return self._entries.keys()


def accept(
    path: Path, results: Sequence[Result], is_gone: Callable[[tuple[str, ...]], bool]
) -> str:
    """Store the judged results, and say what changed. Other entries stay, unless they are gone."""
    changes: Counter[str] = Counter()

    def edit(entries: Rows) -> None:
        for result in results:
            if result.judged:
                item = result.item
                new = dict(zip(SCHEMA.required, _values(result), strict=True))
                changes[_difference(entries.get(item.key), new, item)] += 1
                entries[item.key] = new
        for key in list(filter(is_gone, entries)):
            del entries[key]
            changes["removed"] += 1

    if any(result.judged for result in results):
        Store(path, SCHEMA).update(edit)
    words = [f"{count:,} {kind}" for kind, count in sorted(changes.items())]
    if errors := sum(result.verdict == "error" for result in results):
        words.append(f"{counted(errors, 'error')} not accepted")
    if critical := sum(r.verdict != "pass" and r.item.has_tag("critical") for r in results):
        words.append(f"{counted(critical, 'critical item')} still red, whatever the baseline holds")
    if skipped := sum(r.verdict == "skipped" and r.baseline is not None for r in results):
        words.append(f"{skipped:,} skipped and kept (a skipped pass stays red)")
    return ", ".join(words) or "nothing to accept"


def _values(result: Result) -> tuple[str | None, ...]:
    return *result.item.key, result.item.source, result.output, result.verdict


def _difference(old: Row | None, new: Row, item: Item) -> str:
    if old is None:
        return "added"
    if not item.has_source(old["source"]):
        return "with a changed source"
    if (old["verdict"] == "pass") != (new["verdict"] == "pass"):
        return "fixed" if new["verdict"] == "pass" else "no longer passing"
    return "unchanged" if old == new else "otherwise changed"
