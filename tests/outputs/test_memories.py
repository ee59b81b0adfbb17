"""PO, XLIFF, TMX and bilingual sheets as outputs and references, and in whole runs."""

import json

import pytest
from support import need_modules

from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.writers import WRITERS

UNITS = [("Open the file.", "Öffne die Datei."), ("Save %s now.", "Speichere %s jetzt.")]
ARABIC = (
    'msgid ""\nmsgstr "Language: ar\\nPlural-Forms: plural=n==1 ? 0 : n==2 ? 1 : n<11 ? 2 : 3;"\n'
    'msgid "%(n)d file"\nmsgid_plural "%(n)d files"\nmsgstr[0] "%(n)d ملف"\nmsgstr[1] "{}"\n'
    'msgstr[2] "{}"\nmsgstr[3] "%(n)d ملفا"\n'
)
FORMATS = {
    "po": ('msgid ""\nmsgstr "Language: de\\n"\n{}', 'msgid "{}"\nmsgstr "{}"\n'),
    "xlf": (
        '<xliff><file source-language="en-US" target-language="de-DE">{}</file></xliff>',
        '\n<trans-unit id="a"><source>{}</source><target>{}</target></trans-unit>',
    ),
    "xliff": (
        '<xliff srcLang="en" trgLang="de"><file>{}</file></xliff>',
        "\n<unit><segment><source>{}</source><target>{}</target></segment></unit>",
    ),
    "tmx": (
        '<tmx><header srclang="en"/><body>{}</body></tmx>',
        '\n<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="de"><seg>{}</seg></tuv></tu>',
    ),
    "csv": ("en,de\n{}", "{},{}\n"),
}


@pytest.fixture
def write(workspace):
    def write(name, units):
        whole, unit = FORMATS[name.rpartition(".")[2]]
        return workspace.write(name, whole.format("".join(unit.format(*each) for each in units)))

    return write


def outputs(workspace, *arguments):
    result, report = workspace.report(*arguments)
    return result.ret, [(each["output"], each["verdict"]) for each in report["results"]]


@pytest.mark.parametrize("kind", FORMATS)
def test_outputs_find_their_units_in_any_order_and_format(workspace, write, kind):
    write("suites/app.xlf", UNITS)
    write(f"mt.{kind}", [(UNITS[1][0], "Speichere jetzt."), UNITS[0]])
    assert outputs(workspace, f"--mt-system=mt.{kind}") == (
        1,
        [("Öffne die Datei.", "pass"), ("Speichere jetzt.", "fail")],
    )


@pytest.mark.parametrize(("kind", "line"), [("po", 5), ("xlf", 3), ("tmx", 3), ("csv", 3)])
def test_a_failure_gives_the_line_of_its_unit(workspace, write, kind, line):
    write(path := f"suites/app.{kind}", [UNITS[0], ("Save %s now.", "Speichere jetzt.")])
    result, _ = workspace.report(f"--mt-system=mine=file:{path}")
    result.stdout.fnmatch_lines([f"* at {path}:{line}", "* source Save %s now."], consecutive=True)


def test_repeated_sources_keep_their_own_outputs(workspace, write):
    write("suites/app.tmx", [("Open", "Öffnen"), ("Open", "Offen")])
    _, results = outputs(workspace, "--mt-system=suites/app.tmx")
    assert [output for output, _ in results] == ["Öffnen", "Offen"]


def test_check_counts_equal_units_on_one_line(workspace, write, mtsuite):
    workspace.write("a.tmx", write("a.tmx", UNITS[:1] * 3).read_text("utf-8").replace("\n", ""))
    assert mtsuite("check", "a.tmx").out.split()[-3:] == ["a", "3", "0"]


def test_a_reference_is_checked_like_any_output(workspace, write):
    write("suites/app.po", [("Save %s now.", "Speichere jetzt.")])
    assert outputs(workspace, "--mt-system=suites/app.po") == (1, [("Speichere jetzt.", "fail")])


def test_an_untranslated_unit_is_a_missing_output(workspace, write, mtsuite):
    write("suites/app.po", UNITS)
    write("mt.po", [UNITS[0], (UNITS[1][0], "")])
    assert workspace.pytest("--mt-system=mt.po").ret == 1
    assert workspace.pytest("--mt-system=mt.po", "--mt-missing=skip").ret == 0
    assert "mt:5: length: the output is empty" in mtsuite("check", "mt.po").out
    assert mtsuite("check", "mt.po", "--missing=skip").status == 0


def test_a_memory_serves_a_suite_of_another_format(workspace, write):
    workspace.write("suites/s.csv", "direction,source,positive\nen-de,Open the file.,Datei\n")
    write("mt.tmx", UNITS)
    assert outputs(workspace, "--mt-system=mt.tmx") == (0, [("Öffne die Datei.", "pass")])


def test_words_that_are_language_codes_head_no_table(workspace):
    workspace.write("suites/s.csv", "direction,source,positive\nen-de,Hi,Ja\n")
    workspace.write("mt.csv", "source,output\nHi,Ja\n")
    assert outputs(workspace, "--mt-system=mt.csv") == (0, [("Ja", "pass")])


def test_a_template_takes_any_target_and_repeats_no_unit(workspace, write):
    workspace.write("suites/app.pot", 'msgid "Open the file."\nmsgstr ""\n')
    write("mt.po", UNITS)
    arguments = "--mt-system=mt.po", "--mt-pair=en-de"
    assert outputs(workspace, *arguments) == (0, [("Öffne die Datei.", "pass")])
    write("suites/de.po", UNITS)
    assert outputs(workspace, *arguments) == (0, [(target, "pass") for _, target in UNITS])


def test_a_translation_into_no_stated_language_is_an_output_but_no_suite(workspace, write, mtsuite):
    write("suites/app.po", UNITS[:1])
    workspace.write("mt.po", 'msgid "Open the file."\nmsgstr "Öffne die Datei."\n')
    assert workspace.pytest("--mt-system=mt.po").ret == 0
    assert "mt.po:1: this is translated, but the file does not" in mtsuite("lint", "mt.po").err


@pytest.mark.parametrize(
    ("two", "few", "status"),
    [("ملفان", "%(n)d ملفات", 0), ("%(m)d ملفان", "%(n)d ملفات", 1), ("ملفان", "ملفات", 1)],
)
def test_only_a_form_for_one_number_may_say_it_in_words(workspace, mtsuite, two, few, status):
    workspace.write("suites/ar.po", ARABIC.format(two, few))
    assert workspace.pytest("--mt-system=suites/ar.po").ret == status
    assert mtsuite("check", "suites/ar.po").status == status
    assert mtsuite("lint").status == 0


@pytest.mark.parametrize("kind", FORMATS)
def test_scores_are_those_of_the_plain_text(workspace, write, mtsuite, kind):
    need_modules("sacrebleu")
    hypotheses = [(UNITS[0][0], "Öffne eine Datei."), (UNITS[1][0], "Sichere %s jetzt.")]
    for name, units in ("ref", UNITS), ("mt", hypotheses):
        workspace.write(f"{name}.txt", "".join(f"{target}\n" for _, target in units))
    write(f"ref.{kind}", UNITS)
    write("mt.po", hypotheses[::-1])

    def chrf(*arguments):
        result = mtsuite("score", *arguments, "--metrics=chrf", "--json=-")
        return json.loads(result.out)["scores"][0]["score"]

    expected = chrf("mt.txt", "--ref=ref.txt")
    assert 0 < expected < 100
    assert chrf("mt.txt", f"--ref=ref.{kind}") == expected
    assert chrf("mt.po", f"--ref=ref.{kind}") == expected
    assert chrf("mt.po", f"--suite=ref.{kind}") == expected
    assert "needs references" in mtsuite("score", "mt.po").err


@pytest.mark.parametrize("suffix", WRITERS)
def test_checks_and_references_survive_conversion(workspace, write, mtsuite, suffix):
    need_modules("openpyxl")
    write("a.po", [*UNITS, ("- one", "- eins"), ("- one", "=1")])
    workspace.write("b.csv", 'pair,source,checks,reference\nen-de,Hi,"numbers, markup",Hallo\n')
    assert mtsuite("convert", "a.po", "b.csv", f"c{suffix}").status == 0
    assert mtsuite("convert", f"c{suffix}", "d.yaml").status == 0
    before, after = (
        [(item.id, item.source, item.checks, item.reference) for item in Project().items(names)]
        for names in (["a.po", "b.csv"], ["d.yaml"])
    )
    assert after == before
    assert after[-1][2:] == (("numbers", "markup"), "Hallo")


def test_columns_of_the_first_release_stay_in_meta(workspace):
    header = "direction,source,Reference,reference,references,preference,check,groups"
    workspace.write("a.csv", f"{header}\nde-en,Ja.,Yes.,Aye.,Duden,low,x,two\n")
    [item] = Project().items(["a.csv"])
    assert (item.reference, item.checks, item.group) == ("Yes.", (), "")
    assert item.meta == {
        "reference": "Yes.",
        "column 4": "Aye.",
        "references": "Duden",
        "preference": "low",
        "check": "x",
        "groups": "two",
    }


def test_real_files_run_unchanged_and_their_translations_have_few_findings(workspace, data):
    folder = data / "localisation"
    paths = [path for path in folder.iterdir() if path.suffix in (".po", ".xliff", ".tmx")]
    assert len(paths) == 11
    for path in paths:
        _, results = outputs(
            workspace, f"--mt-suite={path}", f"--mt-system=file:{path}", "--mt-missing=skip"
        )
        verdicts = [verdict for output, verdict in results if output is not None]
        assert len(verdicts) > 200
        assert verdicts.count("pass") >= 0.98 * len(verdicts), path.name


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv", ".xlsx"])
def test_a_large_memory_is_converted_in_parts(workspace, write, mtsuite, monkeypatch, suffix):
    if suffix == ".xlsx":
        need_modules("openpyxl")
    monkeypatch.setattr("pytest_mtsuite.suite.writers.PART", 3)
    units = [(f"Text {n}", f"Satz {n}") for n in range(10)]
    assert mtsuite("convert", write("a.tmx", units), f"b{suffix}").status == 0
    assert [(item.source, item.reference) for item in Project().items([f"b{suffix}"])] == units
