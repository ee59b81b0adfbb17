import random
from dataclasses import replace

import pytest
from support import item, save_labels

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.judge import Judgement, Panel
from pytest_mtsuite.judge.rules import pruning, searching
from pytest_mtsuite.labels import Guess, Guesses, Label, Labels
from pytest_mtsuite.labels.guesses import save_guesses
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.item import PATTERN_KEYS, RULE_KEYS

DOG = item(positive="dog", negative="cat", accept="A hound.", reject="A cow.")
IBAN = r"\bDE(?:\d){2}" + r" (?:\d){4}" * 4 + r"|\bno " + r"(?:\d){4}-" * 5


def hooks(*functions):
    plugins = [type("Plugin", (), {"mtsuite_judge": staticmethod(each)}) for each in functions]
    project = Project()
    for number, plugin in enumerate(plugins):
        project.plugins.register(plugin, str(number))
    return project.panel().plugins


def label(output, verdict):
    return Label(*DOG.key, DOG.source, output, verdict, "reviewer")


def test_the_first_judge_that_decides_wins(tmp_path):
    save_labels(tmp_path / "own", [label("", "pass"), label("A hound.", "fail")])
    save_labels(tmp_path / "shipped", [label(each, "pass") for each in ("A cow.", "A cat!")])
    save_guesses(
        tmp_path, [DOG], [(DOG, text, Guess("pass", 1)) for text in ("A cat.", "A pup.", "A pup!")]
    )
    plugin = hooks(lambda output: Judgement("undecided", "loud") if "!" in output else None)
    panel = Panel(
        Labels(tmp_path / "own"), Labels(tmp_path / "shipped"), plugin, Guesses(tmp_path), True
    )
    bundled = replace(DOG, path=BUNDLED / "de-en" / "words.yaml")
    expected = {
        "": ("fail", "empty"),
        "A hound.": ("fail", "labels"),
        "A cow.": ("fail", "sentences"),
        "A cat!": ("pass", "shipped-labels"),
        "A pup!": ("undecided", "plugins"),
        "A cat.": ("fail", "rules"),
        "A pup.": ("pass", "guesses"),
        "A fish.": ("undecided", "rules"),
    }
    found = panel.decide((bundled, output) for output in expected)
    assert [(each.verdict, each.judge) for each in found] == list(expected.values())
    assert panel(DOG, "A cat!").judge == "plugins"


@pytest.mark.parametrize("verdicts", ["fail pass", "fail undecided", "undecided pass"])
@pytest.mark.parametrize("order", [1, -1])
def test_among_plugins_the_worst_verdict_wins(verdicts, order):
    def saying(verdict):
        return lambda: Judgement(verdict, "by plugin")

    panel = Panel(plugins=hooks(*map(saying, verdicts.split()[::order])))
    assert panel(DOG, "A dog.").verdict == verdicts.split()[0]


def test_an_accepted_sentence_excuses_no_finding_of_another_sentence():
    rooms = item(source="Es hat 42 Zimmer.", positive="rooms", accept="It has many rooms.")
    found = Panel().assess([(rooms, "It has many rooms."), (rooms, "It has 43 rooms.")])
    assert [[finding.check for finding in each.findings] for each in found] == [[], ["numbers"]]


def test_shuffling_or_narrowing_changes_no_verdict(workspace):
    chance, project = random.Random(0), Project()
    items = chance.sample(project.items(), 150)
    outputs = [(i, f"{text} {end}") for i in items for text in i.accept + i.reject for end in "xy"]
    outputs += [(item(id=str(n), positive=IBAN), f"DE89 3704 0044 0532 {n:04}") for n in range(12)]
    expected = dict(zip(outputs, project.panel().decide(outputs), strict=True))
    assert {each.verdict for each in expected.values()} == {"pass", "fail", "undecided"}
    for size in (len(outputs), 200, 20, 1):
        for remembered in (searching.compile_pattern, pruning._parsed)[: chance.randrange(3)]:
            remembered.cache_clear()
        some = chance.sample(outputs, size)
        assert project.panel().decide(some) == [expected[each] for each in some]


@pytest.mark.parametrize(
    ("pattern", "verdict"),
    [
        (IBAN, "undecided"),
        ("(?:a{400}){400}", "error"),
        ("((?:a{50}b){50}c){50}|unlikely", "error"),
        ("(?:a){400}(?:b){400}", "undecided"),
        ("a{60000}b{60000}", "error"),
        (r"[(]a{400}\){400}", "undecided"),
    ],
)
def test_only_nested_repeats_multiply(pattern, verdict):
    assert {Panel()(item(positive=pattern), "none").verdict for _ in range(12)} == {verdict}


def test_any_change_to_a_rule_a_context_or_a_judge_changes_the_signature(workspace, tmp_path):
    chance = random.Random(0)
    items = [replace(each, path=tmp_path) for each in chance.sample(Project().items(), 30)]
    signatures = [Panel().signature(items)]
    assert Panel().signature(items[::-1]) == signatures[0]
    for at, one in enumerate(items):
        changes = {
            **{key: (*getattr(one, key), "new") for key in (*PATTERN_KEYS, "accept", "reject")},
            **{key: getattr(one, key) + " new" for key in ("source", "context")},
            **{
                key: "fail" if getattr(one, key) != "fail" else "undecided"
                for key in ("if_none", "if_both")
            },
            **{key: not getattr(one, key) for key in ("ignore_case", "exact")},
            "checks": (*one.checks, "numbers"),
            "terms": item(terms="Hund = dog").terms,
        }
        assert changes.keys() >= set(RULE_KEYS)
        for key in chance.sample(sorted(changes), 4):
            edited = [*items[:at], replace(one, **{key: changes[key]}), *items[at + 1 :]]
            signatures.append(Panel().signature(edited))
    one = items[0]
    save_labels(tmp_path / "labels", [Label(*one.key, one.source, "x", "pass", "reviewer")])
    save_guesses(tmp_path, items, [(one, "x", Guess("pass", 1))])
    panels = [
        Panel(Labels(tmp_path / "labels")),
        Panel(guesses=Guesses(tmp_path), trust_guesses=True),
    ]
    for number, verdict in enumerate(("pass", "fail")):
        workspace.write(f"judge{number}.py", f"def mtsuite_judge(): return {verdict!r}")
        workspace.write("mtsuite.toml", f"plugins = ['judge{number}']")
        panels.append(Project().panel())
    signatures += [panel.signature(items) for panel in panels]
    assert len(set(signatures)) == len(signatures)


def test_a_shipped_label_signs_only_the_bundled_item(tmp_path):
    save_labels(tmp_path, [label("A pup.", "pass")])
    bundled = replace(DOG, path=BUNDLED / "de-en" / "words.yaml")
    panel = Panel(shipped=Labels(tmp_path))
    assert panel.signature([bundled]) != Panel().signature([bundled])
    assert panel.signature([DOG]) == Panel().signature([DOG])


def test_the_release_of_the_lemmas_signs_only_items_with_terms(monkeypatch):
    items = item(terms="Hund = dog"), DOG
    before = [Panel().signature([each]) for each in items]
    monkeypatch.setattr("importlib.metadata.version", lambda name: "99")
    after = [Panel().signature([each]) for each in items]
    assert (before[0] == after[0], before[1] == after[1]) == (False, True)
