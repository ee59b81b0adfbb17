import contextlib
import pickle
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import InputError
from pytest_mtsuite.suite.yaml_reader import read_yaml

HEAD = "pair: de-en\ncategory: Words\nphenomena:\n  - name: Nouns\n    items:\n"


def read(folder, text):
    (folder / "s.yaml").write_bytes(text.encode())
    return read_yaml(folder / "s.yaml")


def with_item(lines):
    """The item starts on line 6."""
    return HEAD + "      - " + textwrap.indent(lines, " " * 8).lstrip()


@pytest.mark.parametrize(("id_", "source"), [("00000010", "no"), ("1.10", "null"), ("1e3", "~")])
def test_every_scalar_is_text(tmp_path, id_, source):
    (item,) = read(tmp_path, with_item(f"id: {id_}\nsource: {source}"))
    assert (item.id, item.source, item.line) == (id_, source, 6)


def test_a_no_break_space_after_a_key_is_named(tmp_path):
    with pytest.raises(InputError, match="no-break space") as raised:
        read(tmp_path, "pair:\xa0de-en\n")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_the_nearest_key_wins_and_tags_add_up(tmp_path):
    first, second = read(
        tmp_path,
        """\ufeff
        pair: en-pt_BR
        category: Words
        ignore_case: yes
        tags: critical
        define: {det: [the, an?], noun: '{{det}} cat'}
        phenomena:
          - name: Nouns
            if_none: fail
            items:
              - &first {id: a, source: A., positive: 'see {{noun}}', tags: [x], meta: {k: 01}}
              - <<: *first
                id: b
                ignore_case: False
                if_none: pass
                define: {det: my}
        """,
    )
    assert (first.pair, first.tags, first.meta) == ("en-pt_BR", ("critical", "x"), {"k": "01"})
    assert (first.ignore_case, first.if_none) == (True, "fail")
    assert (second.ignore_case, second.if_none) == (False, "pass")
    assert first.positive == ("see (?:(?:the|an?) cat)",)
    assert second.positive == ("see (?:(?:my) cat)",)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('source: A\npositive: "\\bcat\\b"', ":8: .*single quotes"),
        ('source: A\npositive: "\\w+"', ":8: .*single quotes"),
        ("source: A\nnegative: a\nnegative: b", ":9: the key 'negative' is already on line 8"),
        ("source: A\npostive: a", ":8: unknown key 'postive'; did you mean 'positive'"),
        ("source: ' '", ":7: source: is blank"),
        ("note: x", ":6: this item has no source"),
        ("source: A\nif_none: fial", ":8: .*did you mean 'fail'"),
        ("source: A\naccept: [Yes, he did.]", ":8: .*a comma cuts off 'Yes'"),
        ("source: Er ist die #1 hier.", ":7: # starts a comment"),
        ("source: {name}", ":7: source: must be one text"),
        ("source: Er sagt: nein", ":7: not valid YAML"),
        ("source: A\npositive: '{{dett}}'\ndefine: {det: a}", ":8: .*did you mean 'det'"),
        ("source: A\npositive: '{{a}}'\ndefine: {a: '{{a}}'}", ":8: .*refers to itself"),
        ("source: A\nmeta: " + "[" * 60 + "]" * 60, ":8: nested deeper than the limit"),
        ("source: A\npositive: '{{a}}'\ndefine: {a: }", ":8: .*'a' is empty"),
        ("source: a\x01", ":7: not valid YAML"),
    ],
)
def test_a_fault_gets_its_line_and_cause(tmp_path, lines, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, with_item(f"id: a\n{lines}"))


def test_a_block_scalar_is_a_pattern_without_its_line_end(tmp_path):
    (item,) = read(tmp_path, with_item("id: a\nsource: A\nnegative: |\n  bad cat\n"))
    assert item.negative == ("bad cat",)


def test_aliases_cannot_blow_up(tmp_path):
    levels = [f"  k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="aliases pass the limit"):
        read(tmp_path, "\n".join(["meta:", "  k0: &k0 x", *levels]))


def test_fragments_cannot_blow_up(tmp_path):
    levels = ", ".join(f"k{n}: '{('{{k' + str(n - 1) + '}}') * 10}'" for n in range(1, 15))
    lines = f"id: a\nsource: A\ndefine: {{k0: x, {levels}}}\npositive: '{{{{k14}}}}'"
    with pytest.raises(InputError, match="longer than the limit"):
        read(tmp_path, with_item(lines))


PIECES = ["id", "source", "tags", "define", "meta", "accept", "positive", "<<", "a", "{{a}}"]
SIGNS = [": ", "\n", "\n        ", "[", "]", "{", "}", ", ", "&a ", "*a", "'", "- ", "? ", "!"]


@given(st.lists(st.sampled_from(PIECES + SIGNS), max_size=14))
def test_any_text_is_read_or_refused_cleanly(tmp_path_factory, pieces):
    with contextlib.suppress(InputError):
        text = with_item("id: a\nsource: A\n" + "".join(pieces))
        assert read(tmp_path_factory.mktemp("fuzz"), text)[0].id == "a"
