import json

from support import item

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.shifts import sign_of_shift
from pytest_mtsuite.text import normalise, read_text, split_lines

ROWS = ["fren,Il pleut.,It is raining.", "fren,Bonne nuit.,Good night.", "fren,Merci.,Thanks."]


def test_reordered_rows_get_a_note_and_the_file_of_sources_mends_them(workspace):
    def run(rows, *options):
        workspace.write("suites/a.csv", "\n".join(["pair,source,correct", *rows]))
        return workspace.pytest("--mt-system=file:out.txt", *options).stdout.str()

    for name, column in (("src.txt", 1), ("out.txt", 2)):
        workspace.write(name, "".join(f"{row.split(',')[column]}\n" for row in ROWS))
    assert "out of line" not in run(ROWS)
    assert "--mt-sources" in run(ROWS[::-1]).partition("out of line")[2]
    assert "3 passed" in run(ROWS[::-1], "--mt-sources=src.txt")


def test_lengths_show_a_shift_where_no_sentence_is_known():
    items = [item(id=f"{n}", source="mot " * n) for n in range(1, 21)]
    outputs = ["word " * n for n in range(1, 21)]
    assert sign_of_shift(dict(zip(items, outputs, strict=True))) is None
    assert "lengths" in sign_of_shift(dict(zip(items, sorted(outputs)[::-1], strict=True)))


def test_a_file_with_a_space_in_its_name_gets_the_hint_at_file(workspace):
    workspace.suite(1)
    workspace.write("system output.txt", "good\n")
    for name in ("", "mine="):
        error = workspace.pytest(f"--mt-system={name}system output.txt").stderr.str()
        assert f"did you mean '{name}file:system output.txt'" in error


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
        assert sign_of_shift(outputs) is None
        assert sign_of_shift(dict(zip(outputs, sorted(outputs.values()), strict=True)))
