"""Checks of one item's rules against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import regex

from pytest_mtsuite.judge import Checker, judge_by_rules
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.judge.rules.patterns import find
from pytest_mtsuite.judge.rules.searching import PatternError
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.labels.relinking import HOW_TO_RELINK
from pytest_mtsuite.languages import UNSPACED
from pytest_mtsuite.lint.findings import Finding
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import counted, normalise

_ODD_SPACE = regex.compile(r"\[[^\]]*+(*SKIP)(*FAIL)|[^\S ]|  (?![?*])")


def check_rules(item: Item, checker: Checker) -> Iterator[Finding]:
    has_rules = bool(describe_rules(item))
    if not (has_rules or item.accept or item.reject):
        yield Finding("no-rule", item, "it has no pattern, check or labelled sentence")
    if not all(map(normalise, item.accept + item.reject)):
        yield Finding("empty-label", item, "an accepted or rejected sentence is empty")
    accepted = {item.comparable(sentence): sentence for sentence in item.accept}
    rejected = {item.comparable(sentence): sentence for sentence in item.reject}
    for key, sentence in accepted.items():
        if key and key in rejected:
            yield Finding("both-lists", item, f"{sentence!r} is both accepted and rejected")
    try:
        yield from _check_patterns(item, checker)
        yield from _check_positives(item)
    except PatternError as error:
        yield Finding("bad-pattern", item, str(error))
        return
    for ours, others, wrong, word in (
        (accepted, rejected, "fail", "accepted"),
        (rejected, accepted, "pass", "rejected"),
    ):
        for key, sentence in ours.items():
            if has_rules and key and key not in others:  # noqa: SIM102
                if judge_by_rules(item, sentence, checker).verdict == wrong:
                    rules = "patterns" if item.patterns else "rules"
                    message = f"the {rules} {wrong} the {word} sentence {sentence!r}"
                    yield Finding("contradiction", item, message)


def check_labels(item: Item, labels: Labels) -> Iterator[Finding]:
    sentences = {}
    for label in labels.all_of(item):
        if label.is_current_for(item):
            sentences[item.comparable(label.output), label.finding] = label.output
        else:
            source = f"{label.context} {label.source}".strip()
            message = f"{label.author} labelled {label.output!r} for the source {source!r}"
            yield Finding("stale-label", item, f"{message}; {HOW_TO_RELINK}")
    for (_, check), output in sentences.items():
        counting = labels.counting(item, output, check)
        if len({label.verdict for label in counting}) > 1:
            votes = ", ".join(f"{label.verdict} by {label.author}" for label in counting)
            what = f"the finding {check} of {output!r}" if check else repr(output)
            yield Finding("label-conflict", item, f"{what} is labelled {votes}")


def orphan_labels(labels: Labels, items: Sequence[Item]) -> Iterator[Finding]:
    """Each finding's item is what the labels tell of the one that is gone."""
    keys = {item.key for item in items}
    for (pair, id_), own in labels.by_item(labels.pairs()).items():
        if (pair, id_) not in keys:
            gone = Item(pair, id_, own[0].source, "", "", path=labels.file_of(own[0]), line=0)
            message = (
                f"no suite has the {pair} id {id_!r} any more, which has "
                f"{counted(len(own), 'label')}; {HOW_TO_RELINK}; "
                "if the item is gone or has a new source, delete the lines with that id"
            )
            yield Finding("orphan-label", gone, message)


def _check_positives(item: Item) -> Iterator[Finding]:
    accepted = [text for text in map(item.as_judged, item.accept) if text]
    # DFKI's lists are of the very sentences that its patterns missed.
    if not accepted or item.path.suffix.lower() == ".json":
        return
    for choices in filter(None, (item.positive, *zip(item.positive_all))):
        if not any(find(item, each, text) for each in choices for text in accepted):
            shown = " or ".join(f"'{pattern}'" for pattern in choices)
            hint = "; alternatives are written a|b" if regex.search("[,;/] ", shown) else ""
            if any(
                find(replace(item, ignore_case=True), each, text)
                for each in choices
                for text in accepted
            ):
                hint = "; capitals differ, so write them or set ignore_case to yes"
            message = f"no accepted sentence matches {shown}{hint}"
            yield Finding("unmatched-positive", item, message)


def _check_patterns(item: Item, checker: Checker) -> Iterator[Finding]:
    examples = [item.as_judged(sentence) for sentence in item.accept + item.reject]
    for pattern in item.patterns:
        space = _ODD_SPACE.search(pattern)
        if space and "(?x" not in pattern and not item.exact:
            message = f"'{pattern}' holds {space[0]!r}, but outputs have only single plain spaces"
            yield Finding("bad-pattern", item, message)
        if find(item, pattern, ""):
            yield Finding("matches-empty", item, f"'{pattern}' matches the empty string")
        for example in examples:
            span = find(item, pattern, example)
            if span and any(_inside_word().match(example, edge) for edge in span):
                message = (
                    f"'{pattern}' matches {example[slice(*span)]!r} inside a word of {example!r}; "
                    r"put \b on both sides, or write a stem with \w*"
                )
                yield Finding("inside-word", item, message)
                break
    if not item.has_tag("verbatim"):
        copy = judge_by_rules(item, item.source, checker)
        if copy.verdict == "error":
            yield Finding("bad-pattern", item, copy.reason.removeprefix(f"{item.place}: "))
        elif copy.verdict == "pass" and copy.spans and item.patterns:
            found = item.source[copy.spans[0].start : copy.spans[0].end]
            message = (
                f"the untranslated source passes, by {found!r}; "
                "mend the pattern, or tag the item verbatim if copying is right"
            )
            yield Finding("matches-source", item, message)


@cache
def _inside_word() -> "regex.Pattern[str]":
    """A place between two letters, in a script that puts spaces between its words."""
    letter = rf"[\w--[{UNSPACED}]]"
    return regex.compile(f"(?<={letter})(?={letter})", regex.VERSION1)
