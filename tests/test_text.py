from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import text

AWKWARD = st.text("aeu’' \t\n\xa0\u0308\u0301\ufeff猫\u1100\u1161\u2000")


def test_normalising_keeps_case_and_quotation_marks():
    assert text.normalise("\ufeff  „Fu\u0308r\xa0 Sie“,\n didn’t ") == "„Für Sie“, didn't"


@given(AWKWARD)
def test_each_normalised_character_has_its_place_in_the_raw_text(raw):
    offsets = text.raw_offsets(raw)
    assert len(offsets) == len(text.normalise(raw))
    assert offsets == sorted(offsets)
    for char, (start, end) in zip(text.normalise(raw), offsets, strict=True):
        stretch = raw[start:end]
        assert stretch.isspace() if char == " " else char in text.normalise_pattern(stretch)


def test_lines_end_at_lf_or_crlf_only():
    assert text.split_lines("a\rb\r\nc\u2028d\x85e\n\n") == ["a\rb", "c\u2028d\x85e", ""]


@given(st.text())
def test_a_source_is_sent_as_one_line(source):
    assert len(text.one_line(source).splitlines()) <= 1


def test_control_characters_are_shown_escaped():
    assert text.printable("a\x1b[2J\0\ud800ü猫") == r"a\x1b[2J\x00\ud800ü猫"
