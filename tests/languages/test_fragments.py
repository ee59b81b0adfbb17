"""CLDR's names in patterns. With -rP, pytest shows the figures on public data."""

import re
from collections import Counter

import pytest
from support import item, judged

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.languages import Language
from pytest_mtsuite.languages.fragments import can_resolve
from pytest_mtsuite.languages.names import KINDS, names_in
from pytest_mtsuite.text import split_lines


def naming(target, kind, *names):
    return item(
        pair=f"en-{target}",
        positive_all=[f"{{{{{kind}:{name}}}}}" for name in names],
        negative=f"{{{{{kind}:not {', '.join(names)}}}}}",
    )


@pytest.mark.parametrize(
    ("target", "kind", "name", "right", "wrong"),
    [
        ("is", "weekday", "Tuesday", "Við hittumst á þriðjudaginn.", "Hittumst á fimmtudaginn."),
        ("tr", "weekday", "Friday", "Cuma günü gel.", "Cumartesi günü gel."),
        ("cs", "month", "June", "Přijedu v červnu.", "Začíná červenec."),
        ("ja", "month", "January", "1月に来ます。", "11月に来ます。"),
        ("zh_TW", "month", "January", "我一月來。", "我十一月來。"),
        ("zh", "weekday", "Sunday", "礼拜天见。", "周六见。"),
        ("vi", "month", "January", "Vào tháng 1.", "Vào tháng 12."),
        ("ar", "month", "February", "سأعود في شباط", "سأعود في مارس"),
        ("pt", "weekday", "Tuesday", "Até terça!", "Até quinta-feira!"),
        ("ro", "weekday", "Tuesday", "Vine marţi.", "Vine joi."),
        ("fr", "currency", "US Dollar", "En dollars américains.", "En euro."),
        ("de", "country", "Austria", "Österreichs Berge", "Australiens Berge"),
        ("ru", "language", "Polish", "Я говорю по-польски.", "Я учу чешский."),
        ("es", "currency", "Swiss Franc", "Acepto francos suizos.", "Acepto euro."),
    ],
)
def test_the_right_name_passes_and_a_sibling_fails(target, kind, name, right, wrong):
    named = naming(target, kind, name)
    verdicts = [judged(named, text).verdict for text in (right, wrong, "Ok.")]
    assert verdicts == ["pass", "fail", "undecided"]


def test_messages_name_the_word():
    assert describe_rules(naming("de", "weekday", "Tuesday")) == [
        ("expected", "<Dienstag>"),
        ("not", "<a weekday other than Dienstag>"),
    ]
    with pytest.raises(InputError, match="unknown weekday 'Tusday'; did you mean 'Tuesday'"):
        naming("de", "weekday", "Tusday")
    with pytest.raises(InputError, match="unknown kind of name 'colour'"):
        naming("de", "colour", "Red")


def test_items_whose_words_cldr_lacks_are_counted(workspace):
    workspace.suite(2, pair="en-*", positive="{{month:May}}")
    workspace.suite(1, "plain", pair="en-*")
    result = workspace.pytest("--mt-system=command:cat", "--mt-pair=en-hmn", "--collect-only", "-q")
    result.stdout.fnmatch_lines(["2 items of en-hmn deselected: CLDR lacks*", "1 test collected*"])


@pytest.mark.parametrize(
    ("kinds", "least"), [(["weekday", "month"], 0.75), (["country"], 0.75), (["language"], 0.6)]
)
def test_human_translations(data, kinds, least):
    """Every source with such a word counts, even Theresa May and the Sunday Telegraph."""
    texts = {path.stem: split_lines(path.read_bytes().decode()) for path in data.glob("ntrex/*")}
    sources, _ = texts.pop("source"), texts.pop("SOURCE")
    verdicts = Counter()
    for kind in kinds:
        english = names_in(Language("en"), kind)
        word = "|".join(english[key][0] for key in KINDS[kind].common.split() or english)
        for line, source in enumerate(sources):
            for target in texts if (names := re.findall(rf"\b({word})\b", source)) else ():
                named = naming(target, kind, *dict.fromkeys(names))
                if can_resolve(named.negative[0], named.pair):
                    verdicts[judged(named, texts[target][line]).verdict] += 1
    print(verdicts.total(), {key: f"{n / verdicts.total():.2%}" for key, n in verdicts.items()})
    assert verdicts["pass"] >= least * verdicts.total() > 0
    assert verdicts["fail"] <= 0.015 * verdicts.total()
