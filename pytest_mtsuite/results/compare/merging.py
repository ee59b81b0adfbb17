"""Several runs as one."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.judge.judges import Case, ProjectLabels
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
    judge, results, changes = ProjectLabels(labels), [], set()
    for result in run.results:
        label = judge.decide_one(Case(result.item, result.output)) if result.output else None
        if label and result.judged and label.verdict != result.verdict:
            changes.add(to_json([*result.item.key, result.output, label.verdict]))
            judgement = label._replace(judge=judge.name)
            result = Policy().applied_to(msgspec.structs.replace(result, judgement=judgement))
        results.append(result)
    if not changes:
        return run
    hashes = [digest(part, *sorted(changes))[:10] for part in run.suite_hash.split("+")]
    return replace(run, results=results, suite_hash="+".join(hashes))
