"""Trying patterns on all that is known of an item, without changing its suite."""

from typing import Any

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.judge import judge_by_rules
from pytest_mtsuite.judge.judges import Rules
from pytest_mtsuite.review.cards import with_matches
from pytest_mtsuite.review.queue import Queue
from pytest_mtsuite.review.saving.draft import Draft
from pytest_mtsuite.suite import Item

_EFFECTS = ("contradicts", "changes", "settles", "")


def trial(queue: Queue, draft: Draft) -> dict[str, Any]:
    """Each sentence with its verdict today and under the patterns, the surprises first."""
    item, known = draft.item, queue.panel.known_sentences(draft.item)
    reply = {"written": draft.written, "fragments": sorted(draft.fragments), "place": item.place}
    sentences = {
        item.comparable(each): (each, verdict, True, False) for each, verdict in known.items()
    }
    for question in queue.of_item(item):
        output, found = question.output, question.judgement
        outranks_rules = found.judge != Rules.name
        row = output, found.verdict, outranks_rules, question.keeps_lines
        sentences.setdefault(item.comparable(output), row)
    try:
        tried = draft.tried()
        rows = [_row(queue, tried, *each) for each in sentences.values()]
    except MtsuiteError as error:
        return reply | {"fault": str(error)}
    rows.sort(key=lambda row: _EFFECTS.index(row["effect"]))
    return reply | {"rows": rows, "changed": bool(draft.changes)}


def _row(
    queue: Queue, tried: Item, output: str, today: str, known: bool, keeps_lines: bool
) -> dict[str, Any]:
    judgement = judge_by_rules(tried, output, queue.panel.checker, keeps_lines)
    if judgement.verdict == "error":  # every further sentence would take as long
        raise MtsuiteError(judgement.reason.removeprefix(f"{tried.place}: "))
    if judgement.verdict == today or (known and "undecided" in (judgement.verdict, today)):
        effect = ""
    elif known:
        effect = "contradicts"
    else:
        effect = "changes" if today in ("pass", "fail") else "settles"
    return {
        "sentence": with_matches(output, judgement.spans),
        "labelled": known,
        "today": today,
        "tried": judgement.verdict,
        "effect": effect,
    }
