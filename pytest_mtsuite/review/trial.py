"""Trying patterns on all that is known of an item, without changing its suite."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import yaml

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.judge import judge_by_rules
from pytest_mtsuite.judge.rules.searching import PatternError, compile_pattern
from pytest_mtsuite.review.cards import with_matches
from pytest_mtsuite.review.queue import Queue
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.item import PATTERN_KEYS
from pytest_mtsuite.suite.writers import as_one_pattern

_EFFECTS = ("contradicts", "changes", "settles", "")


def trial(queue: Queue, item: Item, patterns: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Each sentence with its verdict today and under the patterns, the surprises first."""
    given = {key: [each for each in patterns.get(key, ()) if each.strip()] for key in PATTERN_KEYS}
    fields: dict[str, Any] = {name: tuple(texts) for name, texts in given.items()}
    tried = replace(item, **fields)
    try:
        for pattern in tried.patterns:
            compile_pattern(pattern, item.ignore_case)
    except PatternError as error:
        raise MtsuiteError(str(error)) from None

    known = queue.panel.known_sentences(item)
    rows = [
        _row(tried, item.as_judged(sentence), verdict, True) for sentence, verdict in known.items()
    ]
    listed = {item.comparable(sentence) for sentence in known}
    rows += [
        _row(tried, item.as_judged(question.output), question.judgement.verdict, False)
        for question in queue.of_item(item)
        if item.comparable(question.output) not in listed
    ]
    rules = {name: texts for name, texts in given.items() if texts}
    return {
        "rows": sorted(rows, key=lambda row: _EFFECTS.index(row["effect"])),
        "place": item.place,
        "paste": _cells(rules) if item.is_from_spreadsheet else _yaml(rules),
    }


def _yaml(rules: Mapping[str, list[str]]) -> list[dict[str, str]]:
    plain = {name: texts[0] if len(texts) == 1 else texts for name, texts in rules.items()}
    text = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=2**20)
    return [{"column": "", "text": text}] if rules else []


def _cells(rules: Mapping[str, list[str]]) -> list[dict[str, str]]:
    cells = []
    for name, texts in rules.items():
        joined = None if name == "positive_all" else as_one_pattern(tuple(texts))
        for number, text in enumerate([joined] if joined else texts, 1):
            # A spreadsheet would take these for a formula or for quoting.
            safe = f"(?:){text}" if text[0] in "=+-@'\"" else text
            cells.append({"column": f"{name} {number}" if number > 1 else name, "text": safe})
    return cells


def _row(tried: Item, sentence: str, today: str, labelled: bool) -> dict[str, Any]:
    judgement = judge_by_rules(tried, sentence)
    if judgement.verdict == "error":  # every further sentence would take as long
        raise MtsuiteError(judgement.reason.removeprefix(f"{tried.place}: "))
    if judgement.verdict == today or (labelled and judgement.verdict == "undecided"):
        effect = ""
    elif labelled:
        effect = "contradicts"
    else:
        effect = "changes" if today in ("pass", "fail") else "settles"
    return {
        "sentence": with_matches(sentence, judgement.spans),
        "labelled": labelled,
        "today": today,
        "tried": judgement.verdict,
        "effect": effect,
    }
