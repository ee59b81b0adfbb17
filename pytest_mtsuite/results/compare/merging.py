"""Several runs as one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.judge import Judge
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.results import Run
from pytest_mtsuite.text import digest


@dataclass(frozen=True)
class EarlierRun(Run):
    """Results that were judged before, perhaps by rules that are no longer at hand."""

    suite_hashes: tuple[str, ...] = ()

    @cached_property
    def suite_hash(self) -> str:
        return "+".join(self.suite_hashes)


def renamed(run: Run, names: Mapping[str, str]) -> Run:
    """The run with only the systems in ``names``, each under its new name."""
    results = [
        result if old == new else replace(result, system=new)
        for old, new in names.items()
        for result in run.by_system[old]
    ]
    systems = {new: run.systems[old] for old, new in names.items()}
    return EarlierRun(systems, results, suite_hashes=(run.suite_hash,))


def merged(runs: Sequence[Run]) -> Run:
    check_distinct([name for run in runs for name in run.systems])
    hashes = {part for run in runs for part in run.suite_hash.split("+")}
    return EarlierRun(
        {name: description for run in runs for name, description in run.systems.items()},
        [result for run in runs for result in run.results],
        suite_hashes=tuple(sorted(hashes)),
    )


def check_distinct(names: Sequence[str]) -> None:
    for name, uses in Counter(names).items():
        if uses > 1:
            raise MtsuiteError(f"two systems are named {name!r}; give each a name of its own")


def relabelled(run: Run, labels_folder: Path) -> Run:
    """The run with the labels that were stored after it. A label needs no suite to apply."""
    judge, results, changes = Judge(Labels(labels_folder)), [], set()
    for result in run.results:
        label = judge.by_labels(result.item, result.output) if result.output else None
        if label and label.verdict != result.verdict:
            changes.add(to_json([*result.item.key, result.output, label.verdict]))
            result = replace(result, judgement=label)
        results.append(result)
    if not changes:
        return run
    hashes = [digest(part, *sorted(changes))[:10] for part in run.suite_hash.split("+")]
    return EarlierRun(run.systems, results, suite_hashes=tuple(hashes))
