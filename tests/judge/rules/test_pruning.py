import random

import pytest
import regex

from pytest_mtsuite.judge.rules.pruning import prune
from pytest_mtsuite.project import Project
from pytest_mtsuite.text import normalise, normalise_pattern

PIECES = [
    *("a", "b", "ab", "B", "ß", "ss", "ſ", "i", "İ", " ", "|", "|", "(", "(", ")", ")", ")"),
    *("(?:", "(?!", "(?=", "(?<!", "(?<=", "(?i)", "?", "*", "+", "{2}", "{0}", "{0,2}", "{1,2}"),
    *("{2,1}", "{", "}", "[ab]", "[^a]", "[b-a]", "[", "]", "[a-]", "[^]", "-", ".", "^", "$"),
    *(r"\b", r"\w", r"\.", r"\(", r"\1", "\\", r"[\w|)]", "{e<=1}"),
    *("(?-i:", "(?i:", "{2,}", "{0,}", "{2,3}", "[1-3]", "[3-1]", r"\p{Lu}", r"\p{Lx}", "(?!)"),
]


def outcome(pattern, sentence, ignore_case):
    if pattern is None:
        return None
    try:
        found = regex.search(pattern, sentence, regex.IGNORECASE if ignore_case else 0)
    except regex.error:
        return "invalid"
    return found and found.span()


def test_pruning_changes_no_match_and_hides_no_fault():
    chance, pruned = random.Random(0), 0
    for _ in range(20_000):
        pattern = "".join(chance.choices(PIECES, k=chance.randint(1, 7)))
        case = (
            "".join(chance.choices("abAB ßsSiIı.", k=chance.randint(0, 5))),
            chance.random() < 0.5,
        )
        shorter = prune(pattern, *case)
        if shorter != pattern:
            pruned += 1
            assert outcome(shorter, *case) == outcome(pattern, *case), (pattern, case)
    assert pruned > 1000


@pytest.mark.slow
def test_pruning_changes_no_match_of_the_bundled_patterns(workspace):
    for item in Project().items()[::15]:
        for pattern in map(normalise_pattern, item.patterns):
            for sentence in map(normalise, item.accept + item.reject):
                case = sentence, item.ignore_case
                assert outcome(prune(pattern, *case), *case) == outcome(pattern, *case)


def test_alternatives_that_cannot_match_are_left_out():
    assert prune(r"\b(dog|hound)s? (?!ran)|cat", "dogs bark", False) == r"\bdogs? "
    assert prune("cat|cow", "dogs bark", False) is None


def test_an_escaped_mark_is_a_text_that_the_sentence_needs():
    assert prune(r"(why.*\?|because\.)", "why? because", False) == r"why.*\?"


def test_a_pattern_of_many_levels_is_left_whole():
    pattern = "(" * 40 + "cat|cow" + ")" * 40
    assert prune(pattern, "dogs bark", False) == pattern
