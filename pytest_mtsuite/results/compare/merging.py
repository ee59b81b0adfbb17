"""Several runs as one."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.judge.case import Case
from pytest_mtsuite.judge.checker import Checker
from pytest_mtsuite.judge.judges import ProjectLabels
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.results import Run
from pytest_mtsuite.results.outcomes import Policy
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
    for result in run.results:
        if result.output and result.judged:
            item, output, found = result.item, result.output, result.judgement
            label = judge.decide_one(Case(item, output, checker))
            if label and label.verdict != found.verdict:
                found = label._replace(judge=judge.name)
            kept = [
                each for each in result.findings if not labels.dismiss(item, output, each.check)
            ]
            if (found.verdict, len(kept)) != (result.verdict, len(result.findings)):
                changes.add(to_json([*item.key, output, found.verdict, len(kept)]))
                found = found._replace(findings=tuple(kept))
                result = Policy().applied_to(msgspec.structs.replace(result, judgement=found))
        results.append(result)
    if not changes:
        return run
    hashes = [digest(part, *sorted(changes))[:10] for part in run.suite_hash.split("+")]
    return replace(run, results=results, suite_hash="+".join(hashes))
