import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import REPOSITORY, need_modules, save_labels

import pytest_mtsuite as mt
from pytest_mtsuite.labels import Label


@pytest.fixture(scope="module")
def pandas():
    """Imported before pytester starts: it unloads what a test imports, and NumPy loads once."""
    need_modules("pandas")
    import pandas

    return pandas


@pytest.fixture
def suite(workspace):
    workspace.suite(2, "nouns", "Noun phrases", tags=["core"], context="Vorher.")
    workspace.suite(2, "verbs", "Verbs", "Tense")
    return mt.load_suite()


def test_every_public_name_exists_and_none_needs_pytest():
    code = (
        "import sys, pytest_mtsuite as mt; assert 'pytest_mtsuite.api' not in sys.modules;"
        "[getattr(mt, name) for name in mt.__all__]; assert 'pytest' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
    assert set(mt.__all__) <= set(dir(mt))


def test_a_list_of_outputs(suite):
    report = suite.judge(["good", "bad", "good", "good"])
    assert report.rate() == 0.75
    assert report.rates() == {"Noun phrases": 0.5, "Verbs": 1}
    assert report.rates(by="phenomenon") == {"Noun phrases/Nouns": 0.5, "Verbs/Tense": 1}


def test_outputs_by_id_may_be_missing(suite):
    outputs = {"verbs-0": "good", "nouns-1": "bad"}
    assert suite.judge(outputs, missing="skip").rate() == 0.5
    with pytest.warns(UserWarning, match='2 errors.*missing="skip"'):
        assert suite.judge(outputs).rate() == 0.25


@pytest.mark.parametrize(
    "function",
    [
        lambda texts: ["good"] * len(texts),
        lambda texts, beam=4, word="good": [word] * len(texts),
        lambda texts, source, target: ["good" if source + target == "deen" else ""] * len(texts),
        lambda texts, src, tgt: ["good" if src + tgt == "deen" else ""] * len(texts),
        lambda texts, src="", tgt="": ["good" if src + tgt == "deen" else ""] * len(texts),
        lambda texts, von, nach: ["good" if von + nach == "deen" else ""] * len(texts),
        lambda *all_: ["good" if all_[1:] == ("de", "en") else ""] * len(all_[0]),
        lambda texts, target: ["good" if target == "en" else ""] * len(texts),
        lambda texts, contexts: ["good" if "Vorher." in contexts else ""] * len(texts),
    ],
)
def test_functions(suite, function):
    assert suite.judge(function).rate() == 1


def test_a_function_is_asked_afresh_each_time(suite):
    words = iter(["good", "bad"])

    def model(texts):
        return [next(words)] * len(texts)

    assert [suite.judge(model, "model").rate() for _ in range(2)] == [1, 0]


def test_an_outputs_file_is_aligned_with_the_whole_suite(suite, workspace):
    workspace.write("hyp.txt", "bad\nbad\ngood\ngood\n")
    assert suite.select(category="verbs").judge("file:hyp.txt").rates() == {"Verbs": 1}


def test_an_outputs_file_with_its_own_sources(suite, workspace):
    sources = workspace.write("source.txt", "Anderes.\nSatz verbs-1.\nSatz nouns-0.\n")
    path = workspace.write("hyp.txt", "odd\ngood\nbad\n")
    for system in ("file:hyp.txt", path):
        report = suite.judge(system, sources=sources, missing="skip")
        assert report.rates() == {"Noun phrases": 0, "Verbs": 1}


def test_selection(suite):
    assert suite.select(category="noun_phrases").sources == ["Satz nouns-0.", "Satz nouns-1."]
    assert len(suite.select(pair="de-en", tag="core", phenomenon="Nouns")) == 2


def test_several_pairs_have_rates_of_their_own(suite, workspace):
    workspace.suite(1, "words", "Verbs", pair="en-de")
    rates = mt.load_suite().judge(["good"] * 4 + ["bad"]).rates()
    assert rates == {"de-en/Noun phrases": 1, "de-en/Verbs": 1, "en-de/Verbs": 0}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda suite: suite.judge(["good"]), "1 output for 4 items"),
        (lambda suite: suite.judge([["good"]] * 4), "nouns-0 must be text, not list"),
        (lambda suite: suite.judge({"a", "b", "c", "d"}), "not set"),
        (lambda suite: suite.judge({"Satz nouns-0.": "good"}), "unknown id"),
        (lambda suite: suite.judge(lambda texts: 1 / 0), "ZeroDivisionError"),
        (lambda suite: suite.judge(lambda texts: texts[1:]), "3 outputs for 4 sources"),
        (lambda suite: suite.judge(["good"] * 4, sources="s.txt"), "goes with an outputs file"),
        (lambda suite: mt.compare_runs([suite.judge(["good"] * 4)]), "one by one, not list"),
        (lambda suite: suite.select(category="Verbz"), "did you mean 'Verbs'"),
        (lambda suite: suite.judge(["good"] * 4).rates(by="phenomena"), "mean 'phenomenon'"),
        (lambda suite: suite.judge(["good"] * 4).save("table.doc"), "unknown suffix"),
        (lambda suite: suite.judge(["good"] * 4).regressions(), "need two systems"),
        (lambda suite: mt.compare_runs(suite.judge(["good"] * 4), digit=0), "mean 'digits'"),
        (lambda suite: mt.compare_runs(*[suite.judge(["good"] * 4)] * 2).rate(), "system-1, sy"),
    ],
)
def test_mistakes_are_named(suite, call, message):
    with pytest.raises(mt.MtsuiteError, match=message):
        call(suite)


def test_comparing_with_a_saved_run(suite):
    suite.judge(["good", "good", "bad", "good"], "old").save("old.json")
    new = suite.judge(["good", "odd", "good", "good"], "new")
    both = mt.compare_runs("old.json", new)
    assert both.systems == ["old", "new"]
    both.save("both.tex")
    assert "Average" in Path("both.tex").read_text()
    assert [(a.output, b.output) for a, b in both.regressions()] == [("good", "odd")]
    assert [fixed.item.id for fixed, _ in both.regressions("new", "old")] == ["verbs-0"]
    assert "judged with different items" not in repr(both)
    narrower = suite.select(category="verbs").judge(["good"] * 2, "narrow")
    assert "judged with different items" in repr(mt.compare_runs(new, narrower))
    assert "<b>100.0%</b>" in both._repr_html_()
    assert mt.compare_runs(both, drop_undecided=True).rate("new") == 1


def test_rows_for_pandas(pandas, suite):
    report = suite.judge(pandas.Series(["good", "bad", "odd", "good"]))
    assert list(pandas.DataFrame(report.rows()).verdict) == ["pass", "fail", "undecided", "pass"]
    rates = pandas.DataFrame(report.rate_rows()).set_index("category")
    assert (rates.rate["Verbs"], rates.undecided["Verbs"]) == (0.5, 1)


@pytest.mark.usefixtures("pandas")
def test_the_examples_in_the_docs_run(workspace):
    # A folder of the project wins over the bundled suite, and two of its files are enough.
    for name in ("de-en/verb_valency.yaml", "de-en/negation.yaml"):
        workspace.write(name, (REPOSITORY / "suites" / name).read_text(encoding="utf-8"))
    logged = {}
    names = {
        "translate": lambda texts: texts,
        "checkpoints": lambda: [(step, lambda texts: texts) for step in (100, 200, 300)],
        "log": lambda name, value, step: logged.update({(name, step): value}),
    }
    page = (REPOSITORY / "docs/api.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert 0 <= logged["mt/Verb valency", 300] <= 1
    assert (workspace.path / "training.html").exists()


def test_saved_reports_are_named_chosen_and_relabelled_as_by_the_command(workspace):
    workspace.suite(2)
    suite = mt.load_suite()
    mt.compare_runs(suite.judge(["good", "odd"], "a"), suite.judge(["bad"] * 2, "b")).save("r.json")
    label = Label("de-en", "words-1", "Satz words-1.", "odd", "pass", "me")
    save_labels(workspace.path / "mt-data/labels", [label])
    rows = mt.compare_runs("new=r.json#a", "old=r.json").rate_rows(by="all")
    assert {row["system"]: row["rate"] for row in rows} == {"new": 1, "old/a": 1, "old/b": 0}
    assert mt.read_report("r.json").rate("a") == 0.5


@pytest.mark.parametrize("name", ["r.txt", "r.tex"])
def test_saving_replaces_only_a_report(workspace, name):
    workspace.suite(1)
    report = mt.load_suite().judge(["good"])
    report.save(name)
    report.save(name)
    workspace.write(name, "My own words.")
    with pytest.raises(mt.MtsuiteError, match="force=True"):
        report.save(name)


def test_errors_stay_in_a_comparison(workspace):
    workspace.suite(2)
    suite = mt.load_suite()
    with pytest.warns(UserWarning, match="1 error"):
        partial = suite.judge(["good", None], "partial")
    with pytest.warns(UserWarning, match="1 error"):
        assert mt.compare_runs(partial, suite.judge(["good", "good"])).rate("partial") == 0.5


def test_a_mistyped_project_is_refused(workspace):
    with pytest.raises(mt.MtsuiteError, match="there is no folder projct"):
        mt.load_suite("de-en", project="projct")
