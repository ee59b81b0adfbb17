"""Several runs as one."""

from collections.abc import Sequence
from dataclasses import replace

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.judge.case import Case
from pytest_mtsuite.judge.checker import Checker
from pytest_mtsuite.judge.judges import ProjectLabels
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.results import Result, Run, Sample
from pytest_mtsuite.results.outcomes import Policy
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import digest


def merged(runs: Sequence[Run]) -> Run:
    """Their systems must have different names."""
    return Run(
        {name: info for run in runs for name, info in run.systems.items()},
        [result for run in runs for result in run.results],
        "+".join(sorted({part for run in runs for part in run.suite_hash.split("+")})),
        time=max(run.time or "" for run in runs) or None,
        partial=any(run.partial for run in runs),
        commit=runs[0].commit if len({run.commit for run in runs}) == 1 else None,
    )


def relabelled(run: Run, labels: Labels) -> Run:
    """The run with the labels that were stored after it. A label needs no suite to apply."""
    judge, checker, results, changes = ProjectLabels(labels), Checker(), [], set()

    def updated(item: Item, output: str, old: Judgement) -> Sample:
        label = judge.decide_one(Case(item, output, checker)) if output else None
        new = label._replace(judge=judge.name) if label and label.verdict != old.verdict else old
        kept = [each for each in old.findings if not labels.dismiss(item, output, each.check)]
        if new is old and len(kept) == len(old.findings):
            return Sample(output, old)
        changes.add(to_json([*item.key, output, new.verdict, len(kept)]))
        return Sample(output, new._replace(findings=tuple(kept)))

    for result in run.results:
        samples = [updated(result.item, *each) for each in result.draws if result.judged]
        if samples and samples != list(result.draws):
            result = Policy().applied_to(
                Result.of(result.system, result.item, samples, result.baseline)
            )
        results.append(result)
    if not changes:
        return run
    hashes = [digest(part, *sorted(changes))[:10] for part in run.suite_hash.split("+")]
    return replace(run, results=results, suite_hash="+".join(hashes))
