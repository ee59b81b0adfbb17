"""What the page shows of a question. Marked text is a list of stretches, each with its kind."""

from collections.abc import Iterable
from typing import Any

from rapidfuzz import fuzz, process

from pytest_mtsuite.judge import Panel, Span, judge_by_rules
from pytest_mtsuite.labels import Label
from pytest_mtsuite.reports.explain import stretches_of, word_difference
from pytest_mtsuite.review.answers import all_on, by_author, discarding, note_in
from pytest_mtsuite.review.queue import Question, Queue
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import normalise, visible

Marked = list[tuple[str, str]]

_LONGEST_COMPARED = 2_000


def shown(text: str) -> str:
    return visible(normalise(text))


def card(queue: Queue, question: Question, author: str, with_systems: bool) -> dict[str, Any]:
    item, judgement = question.item, question.judgement
    output = item.as_judged(question.output)
    by_rules = judge_by_rules(item, output, queue.panel.checker)
    counting = queue.panel.counting_labels(item, output)
    labels = dict.fromkeys([*counting, *queue.panel.labels.on(item, output)])
    before = item.as_judged(question.passed_before or "") if question.regressed else None
    guess = question.guess if judgement.suggested else None
    texts = ("pair", "id", "category", "phenomenon", "description", "note", "context", "source")
    return {
        **{name: shown(getattr(item, name)) for name in texts},
        "key": question.key,
        "position": question.position,
        "output": with_matches(output, by_rules.spans),
        "verdict": judgement.verdict,
        "reason": shown(judgement.reason),
        "systems": question.systems if with_systems else [],
        "regressed": question.regressed,
        "before": _difference(before, output) if before and before != output else None,
        "guess": guess and {"verdict": guess.verdict, "confidence": guess.confidence},
        "labels": [_label(label, item, label in counting) for label in labels],
        "own_note": note_in(by_author(labels, item, author)),
        "findings": [_finding(queue, question, check) for check in _checks(queue, question)],
        "removable": bool(discarding(queue.panel.labels, item, output, author).removed),
        "nearest": {
            verdict: _difference(sentence, output)
            for verdict, sentence in nearest_known(queue.panel, item, output).items()
        },
    }


def nearest_known(panel: Panel, item: Item, output: str) -> dict[str, str]:
    """The right and the wrong sentence that are most like an output, other than itself."""
    known, itself = panel.known_sentences(item), item.comparable(output)
    nearest = {}
    for verdict in ("pass", "fail"):
        others = [s for s in known if known[s] == verdict and item.comparable(s) != itself]
        if found := process.extractOne(output[:_LONGEST_COMPARED], others, scorer=fuzz.ratio):
            nearest[verdict] = item.as_judged(found[0])
    return nearest


def with_matches(sentence: str, spans: tuple[Span, ...]) -> Marked:
    return _marked(stretches_of(sentence, spans))


def _difference(known: str, output: str) -> dict[str, Marked]:
    stretches = word_difference(known, output)
    return {
        name: _marked((both[side], "" if both[0] == both[1] else "differs") for both in stretches)
        for side, name in enumerate(("known", "output"))
    }


def _marked(stretches: Iterable[tuple[str, str]]) -> Marked:
    return [(visible(text), kind) for text, kind in stretches if text]


def _checks(queue: Queue, question: Question) -> list[str]:
    """Also those that find nothing any more, where a label on them is left to be removed."""
    labels = all_on(queue.panel.labels, question.item, question.output)
    return sorted({*question.findings, *(label.finding for label in labels if label.finding)})


def _finding(queue: Queue, question: Question, check: str) -> dict[str, Any]:
    asked = question.item, question.output, check
    finding, output = question.findings.get(check, (None, ""))
    spans = tuple(Span(*span, "negative") for span in finding.spans) if finding else ()
    counting = queue.panel.labels.counting(*asked)
    return {
        "check": check,
        "found": finding is not None,
        "reason": shown(finding.reason) if finding else "nothing is found today",
        "output": with_matches(output, spans) if spans else None,
        "dismissed": queue.is_dismissed(question, check),
        "labels": [
            _label(label, question.item, label in counting)
            for label in queue.panel.labels.on(*asked)
        ],
    }


def _label(label: Label, item: Item, counts: bool) -> dict[str, Any]:
    stale = not label.is_current_for(item)
    return {
        "stamp": label.stamp,
        "verdict": label.verdict,
        "author": label.author,
        "note": label.note,
        "overruled": not counts and not stale,
        "old_source": _old_source(label, item) if stale else None,
    }


def _old_source(label: Label, item: Item) -> Marked:
    now = normalise(f"{item.context} {item.source}")
    return _difference(normalise(f"{label.context} {label.source}"), now)["known"]
