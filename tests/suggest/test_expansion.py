import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite.suggest.expansion import MOST_WORDINGS, wordings


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        (
            r"\bHe(’s| is) (very )?old\.",
            ["He is old.", "He is very old.", "He's old.", "He's very old."],
        ),
        (r"[Tt]urn\s+off(?! it)", ["Turn off", "turn off"]),
        (r"turn.+off", ["turn off"]),
        (r"(?i)(?<!no )(?P<a>color)s{0,1}[-.]", ["color-", "color.", "colors-", "colors."]),
        (r"on {{weekday:Monday}}|by \p{L}+ [^)|]x{2}", ["by x", "on"]),
        (r"\p{Lu}", []),
        (r"(unclosed", []),
        (r"^$", []),
    ],
)
def test_a_pattern_is_spelled_out(pattern, expected):
    assert wordings([pattern]) == expected


def test_a_vast_pattern_gives_the_same_few_wordings_each_time():
    pattern = "(a|b|c)" * 200
    assert len(wordings([pattern])) == MOST_WORDINGS
    assert wordings([pattern]) == wordings([pattern])


PATTERNS = st.recursive(
    st.sampled_from(["a", "bc", "ß", "[xy]", r"\."]),
    lambda parts: st.builds(
        str.format, st.sampled_from(["{}{}", "({}|{})", "(?:{})?{}", "({})+{}"]), parts, parts
    ),
    max_leaves=8,
)


@given(PATTERNS)
def test_a_pattern_without_wildcards_matches_its_wordings(pattern):
    found = wordings([pattern])
    assert found
    assert all(regex.fullmatch(pattern, text) for text in found)
