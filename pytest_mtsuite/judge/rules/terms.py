"""The rule that each term has one of its translations, and none that is forbidden."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, get_args

from pytest_mtsuite.judge.judgement import Judgement, Span
from pytest_mtsuite.languages import languages_of
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.term import MAX_TERM_LENGTH, Term
from pytest_mtsuite.terms.matching import Fit, Match, Output, alternatives_in
from pytest_mtsuite.terms.mentions import Index, Standing

if TYPE_CHECKING:
    from pytest_mtsuite.judge.case import Case


def judge(case: "Case") -> Judgement | None:
    if not (item := case.item).terms:
        return None
    source, target = languages_of(item.pair)
    output = Output(case.output, target.code)
    found = {
        term: [match for each in term.targets for match in output.matches(each)]
        for term in item.terms
    }
    standings = _standings(item, source.code)
    terms = [term for term in item.terms if found[term] or _is_asked(term, standings[term], output)]
    if not terms:
        return None
    wanted = sorted(match for matches in found.values() for match in matches)
    spans = [Span(start, end, "positive") for start, end, _ in wanted]
    faults: dict[str, list[str]] = {"fail": [], "undecided": []}
    for term in terms:
        verdict = "undecided" if standings[term] == "unsure" else "fail"
        if used := _forbidden(term, output, wanted):
            spans += [Span(match.start, match.end, "negative") for match in used.values()]
            instead = f", which should be {_any_of(term.targets)}" * bool(term.targets)
            faults[verdict].append(f"{_any_of(used)} is forbidden for {term.source!r}{instead}")
        elif term.targets and not found[term]:
            doubt = _doubt(term, output)
            reason = f"the term {term.source!r} should be {_any_of(term.targets)}{doubt}"
            faults["undecided" if doubt else verdict].append(reason)
    if faults["fail"]:
        return Judgement("fail", "; ".join(faults["fail"]), tuple(spans))
    if _is_judged_by_sentences(item):
        return None
    if faults["undecided"]:
        return Judgement("undecided", "; ".join(faults["undecided"]), tuple(spans))
    return Judgement("pass", "every term is right", tuple(spans))


def describe(item: Item) -> Iterator[tuple[str, str]]:
    if wanted := [f"{t.source} → {' or '.join(t.targets)}" for t in item.terms if t.targets]:
        yield "expected", "; ".join(wanted)
    if forbidden := [word for term in item.terms for word in term.forbidden]:
        yield "not", " or ".join(forbidden)


def _standings(item: Item, language: str) -> dict[Term, Standing]:
    """The surest for each term. One that cannot be found in the source is taken on trust."""
    index = Index(item.terms, language)
    standings: dict[Term, Standing] = dict.fromkeys(item.terms, "sure")
    standings |= {term: "not meant" for term, _ in index.mentions(item.source, only_prose=False)}
    in_prose = list(index.mentions(item.source))
    for standing in reversed(get_args(Standing)):
        standings |= {each.term: standing for each in in_prose if each.standing == standing}
    return standings


def _is_asked(term: Term, standing: Standing, output: Output) -> bool:
    """A title that the output leaves as it is was a name."""
    if standing == "in a title":
        return not output.has_stems_of(term.source)
    return standing != "not meant"


def _doubt(term: Term, output: Output) -> str:
    """Why a term that is not found may yet be right."""
    choices = [each for target in term.targets for each in alternatives_in(target, term.source)]
    if any(map(output.matches, choices)):
        return ", which seems to join alternatives, of which one is there"
    if any(map(output.has_stems_of, [*term.targets, *choices])):
        return ", and only something like it is there"
    return ""


def _forbidden(term: Term, output: Output, wanted: list[Match]) -> dict[str, Match]:
    """A forbidden word does not count in a compound, or as part of a translation that is needed."""

    def is_needed(match: Match) -> bool:
        first = bisect_left(wanted, (match.start - MAX_TERM_LENGTH,))
        return any(
            match.end <= each.end and (each[:2] != match[:2] or each.fit >= match.fit)
            for each in wanted[first : bisect_left(wanted, (match.start + 1,))]
        )

    return {
        word: match
        for word in term.forbidden
        for match in output.matches(word)
        if match.fit > Fit.COMPOUND and not is_needed(match)
    }


def _is_judged_by_sentences(item: Item) -> bool:
    """A glossary can fail such an item, but says nothing of what the item is there to test."""
    return not has_own_rules(item) and bool(item.accept or item.reject or item.if_none == "fail")


def has_own_rules(item: Item) -> bool:
    return bool(item.patterns or item.checks) or not all(term.from_glossary for term in item.terms)


def _any_of(words: Iterable[str]) -> str:
    return " or ".join(map(repr, words))
