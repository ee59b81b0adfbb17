import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_mtsuite.judge.rules.searching import search
from pytest_mtsuite.judge.rules.words import as_words

LETTERS = "abß猫 -'#.?(\u0301"


@settings(max_examples=1000)
@given(
    st.sampled_from(["", r"\b"]),
    st.lists(st.text(LETTERS, min_size=1, max_size=2), min_size=1, max_size=3),
    st.sampled_from(["(", "(?:"]),
    st.sampled_from(["", r"\b", r"\w*", r"\w+", r"\w*\b", r"\w+\b"]),
    st.text(LETTERS, max_size=10),
)
def test_words_are_found_where_regex_finds_them(before, words, opening, after, text):
    spelt = [regex.sub(r"[.?(]", r"\\\g<0>", word) for word in words]
    for core in (spelt[0], f"{opening}{'|'.join(spelt)})"):
        for sentence in (text, text + words[-1] + text + words[0]):
            found = regex.search(before + core + after, sentence)
            assert as_words(before + core + after).search(sentence) == (found and found.span())


def test_other_patterns_are_left_to_regex():
    for pattern in ("", "a|b", "ab?", "(a|)", "(a)?", "(?i)a", "(?=a)", "a.", r"a\b\w*", "a{2}"):
        assert as_words(pattern) is None


def test_case_is_ignored_as_regex_ignores_it():
    letters = [*filter(str.isalpha, map(chr, range(0x100))), *"İıſKẞμŸςσ"]
    for letter in letters:
        pattern = regex.compile(rf"\b{letter}\b", regex.IGNORECASE)
        for sentence in (f"{other}ss ss {other}" for other in letters):
            found = pattern.search(sentence)
            assert search(pattern.pattern, sentence, True) == (found and found.span())
