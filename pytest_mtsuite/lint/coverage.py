"""Checks across items: repeated sources, thin phenomena, and items that no system passes."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import filterfalse

from rapidfuzz import fuzz, process

from pytest_mtsuite.config.settings import is_bundled
from pytest_mtsuite.lint.findings import Finding
from pytest_mtsuite.results import Result
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.suite.twins import unit_id
from pytest_mtsuite.text import counted, normalise

SIMILAR_PERCENT = 92
_NEIGHBOURS = 100
_COMPARED_LENGTH = 2000  # the cost of a comparison grows with its square


def check_sources(items: Sequence[Item]) -> Iterator[Finding]:
    firsts: dict[tuple[object, ...], Item] = {}
    for item in filterfalse(unit_id, items):  # Memories and catalogues repeat themselves.
        # A user's own rules for a bundled sentence are no slip.
        key = item.pair, normalise(item.source), item.context, is_bundled(item.path)
        first = firsts.setdefault(key, item)
        if first is not item:
            yield Finding("repeated-source", item, f"{first.name} ({first.place}) has this source")
    for group in _phenomena(list(firsts.values())):
        yield from _similar_sources(group)


def check_sizes(items: Sequence[Item], least: int) -> Iterator[Finding]:
    for group in _phenomena(items):
        if len(group) < least:
            size = counted(len(group), "item")
            message = f"{group[0].phenomenon!r} has {size}, fewer than {least}"
            yield Finding("few-items", group[0], message)


def check_names(items: Sequence[Item]) -> Iterator[Finding]:
    firsts: dict[tuple[str, ...], tuple[str, Item]] = {}
    reported = set()
    for item, *_ in _phenomena(items):
        for kind, name in (("category", item.category), ("phenomenon", item.phenomenon)):
            within = _letters(item.category) if kind == "phenomenon" else ""
            key = item.pair, kind, within, _letters(name)
            spelling, first = firsts.setdefault(key, (name, item))
            if spelling != name and (item.pair, name) not in reported:
                reported.add((item.pair, name))
                message = f"the {kind} {name!r} is counted apart from {spelling!r} ({first.place})"
                yield Finding("similar-name", item, message)


def _letters(name: str) -> str:
    """Without spaces, punctuation and invisible characters. Vowel signs and symbols stay."""
    return "".join(each for each in name.casefold() if unicodedata.category(each)[0] not in "ZPC")


def check_results(results: Sequence[Result]) -> Iterator[Finding]:
    judged = [result for result in results if result.verdict in ("pass", "fail", "undecided")]
    for group in grouped(judged, lambda result: result.item.key).values():
        if all(result.verdict != "pass" for result in group):
            outputs = "; ".join(f"{r.system} {r.verdict}: {r.output!r}" for r in group[:3])
            yield Finding("never-passes", group[0].item, f"no system passes it ({outputs})")


def _phenomena(items: Sequence[Item]) -> list[list[Item]]:
    return list(grouped(items, lambda item: item.outline).values())


def _similar_sources(items: list[Item]) -> Iterator[Finding]:
    """Compare each source with its neighbours, sorted from either end, so that cost is linear."""
    reported = set()
    for direction in (1, -1):
        texts = {
            item: normalise(item.source).lower()[::direction][:_COMPARED_LENGTH] for item in items
        }
        order = sorted(texts, key=texts.__getitem__)
        sources = sorted(texts.values())
        for index, item in enumerate(order):
            window = sources[index + 1 : index + 1 + _NEIGHBOURS]
            for _, _, offset in process.extract_iter(
                sources[index], window, scorer=fuzz.ratio, score_cutoff=SIMILAR_PERCENT
            ):
                first, later = sorted((item, order[index + 1 + offset]), key=lambda one: one.line)
                deliberate = first.has_tag("contrast") and later.has_tag("contrast")
                if later not in reported and not deliberate and first.context == later.context:
                    reported.add(later)
                    other = first.place if first.has_made_up_id else first.id
                    message = f"nearly the source of {other}: {first.source!r}"
                    yield Finding("similar-source", later, message)
