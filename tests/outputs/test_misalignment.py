import json

import pytest
from support import item

from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.outputs.misalignment import lengths_differ, stray_items
from pytest_mtsuite.project import Project
from pytest_mtsuite.text import normalise, split_lines

ROWS = ["fren,Il pleut.,It is raining.", "fren,Bonne nuit.,Good night.", "fren,Merci.,Thanks."]


@pytest.fixture
def run(workspace):
    for name, column in (("src.txt", 1), ("out.txt", 2)):
        workspace.write(name, "".join(f"{row.split(',')[column]}\n" for row in ROWS))

    def run(rows, *options):
        workspace.write("suites/a.csv", "\n".join(["pair,source,correct", *rows]))
        return workspace.pytest("--mt-system=file:out.txt", *options)

    return run


def test_reordered_rows_are_refused_and_the_file_of_sources_mends_them(run):
    run(ROWS).assert_outcomes(passed=3)
    run(ROWS[::-1]).stderr.fnmatch_lines(["*out.txt:1: *out of line*--mt-sources*"])
    run(ROWS[::-1], "--mt-sources=src.txt").assert_outcomes(passed=3)


def test_a_system_that_ignores_a_contrast_is_not_out_of_line(run, workspace):
    workspace.write("out.txt", "I ate.\nI ate.\nI slept.\nI slept.\n")
    rows = ["Comí.,I ate.", "Comía.,I was eating.", "Dormí.,I slept.", "Dormía.,I was sleeping."]
    assert run([f"esen,{row}" for row in rows]).parseoutcomes() == {"passed": 2, "undecided": 2}


def test_exporting_again_cannot_shift_earlier_outputs(run, workspace, mtsuite):
    run([*ROWS[:2], "fren,Merci bien.,Thanks."])
    assert mtsuite("export", "-o", "src.txt").status == 0
    run(ROWS)
    assert mtsuite("export", "-o", "src.txt").status == 0
    run(ROWS[::-1])
    assert "another order" in mtsuite("export", "-o", "src.txt").err
    run([*ROWS[::-1], "fren,Oui.,Yes."])
    assert "another order" in mtsuite("export", "-o", "src.txt").err
    run([*ROWS[1:], "fren,Oui.,Yes."])
    assert "another order" in mtsuite("export", "-o", "src.txt").err
    run(["fren,Oui.,Yes.", *ROWS])
    workspace.write("copy.txt", (workspace.path / "src.txt").read_text())
    assert "translate all" in mtsuite("export", "-o", "copy.txt").err
    run(ROWS[::-1], "--mt-sources=src.txt").assert_outcomes(passed=3)
    assert mtsuite("export", "-o", "src.txt", "--force").status == 0
    assert "out of line" in run(ROWS[::-1], "--mt-sources=src.txt").stderr.str()


@pytest.mark.parametrize("option", ["--mt-sources", "--mt-baseline"])
def test_an_option_for_all_systems_cannot_be_given_for_each(run, option):
    assert "given twice" in run(ROWS, f"{option}=src.txt", f"{option}=other.txt").stderr.str()


def test_the_command_line_may_override_addopts(run, workspace):
    workspace.write("pytest.ini", "[pytest]\naddopts = --mt-sources=other.txt")
    run(ROWS, "--mt-sources=src.txt").assert_outcomes(passed=3)


def test_lengths_hint_at_a_shift_where_no_sentence_is_known(workspace, mtsuite):
    rows = [f"fren,{'mot ' * n},x" for n in range(1, 21)]
    workspace.write("suites/a.csv", "\n".join(["pair,source,positive", *rows]))
    for step in (1, -1):
        workspace.write("out.txt", "\n".join("word " * n for n in range(1, 21)[::step]))
        assert ("lengths" in mtsuite("compare", "out.txt").err) is (step == -1)


def test_lengths_of_many_outputs_are_judged_by_a_sample():
    items = [item(id=str(n), source="a" * (1 + n * n % 97)) for n in range(1500)]
    for step in (1, -1):
        outputs = dict(zip(items, [each.source for each in items][::step], strict=True))
        assert lengths_differ(outputs) is (step == -1)


def real_outputs(data, items):
    for path in data.glob("wmt-outputs/*/*/source.txt"):
        of_pair = {normalise(each.source): each for each in items if each.pair == path.parent.name}
        order = [of_pair[normalise(source)] for source in split_lines(read_text(path))]
        for file in set(path.parent.glob("*.txt")) - {path}:
            yield dict(zip(order, split_lines(read_text(file)), strict=True))
    by_key = {each.key: each for each in items}
    for path in data.glob("t5-outputs/*.jsonl"):
        rows = map(json.loads, split_lines(read_text(path)))
        yield {by_key[path.name.split(".")[-2], row["id"]]: row["output"] for row in rows}


def test_real_outputs_show_no_shift_until_they_are_sorted(workspace, data):
    systems = list(real_outputs(data, Project().items([str(data / "dfki")])))
    assert len(systems) > 80
    for outputs in systems:
        assert not stray_items(outputs)
        assert not lengths_differ(outputs)
        shifted = dict(zip(outputs, sorted(outputs.values()), strict=True))
        assert stray_items(shifted) or lengths_differ(shifted)
