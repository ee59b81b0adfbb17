import json
from pathlib import Path

import pytest

SUITE = """
pair: pt_BR-en
category: Discourse
positive: good
phenomena:
  - name: Pronouns
    items:
      - {id: a, source: Ela caiu., context: A mesa era velha.}
      - {id: b, source: Ela caiu., context: A mulher correu.}
      - {id: c, source: "Um.\\nDois."}
"""


@pytest.fixture(autouse=True)
def suite(workspace):
    workspace.write("suites/s.yaml", SUITE)


def write_rows(name, rows):
    Path(name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def outputs(workspace, name):
    return [row["output"] for row in workspace.report(f"--mt-system={name}")[1]["results"]]


def test_json_lines_keep_all_and_come_back_as_outputs(workspace, mtsuite):
    for _ in range(2):
        done = mtsuite("export", "-o", "s.jsonl")
        assert (done.status, done.err) == (0, "s.jsonl: 3 sources\n")
    rows = [json.loads(line) for line in Path("s.jsonl").read_text().splitlines()]
    assert [row["context"] for row in rows] == ["A mesa era velha.", "A mulher correu.", ""]
    assert rows[2]["source"] == "Um.\nDois."
    write_rows("s.jsonl", [row | {"output": row["id"]} for row in rows[::-1]])
    assert outputs(workspace, "s.jsonl") == ["a", "b", "c"]
    assert "--force" in mtsuite("export", "-o", "s.jsonl").err


@pytest.mark.parametrize("kind", ["text", "xml", "sgml"])
def test_other_formats_say_what_they_leave_out(mtsuite, kind):
    done = mtsuite("export", "--format", kind)
    assert "leaves out the contexts of 2 items and the line breaks of 1 item" in done.err
    assert ('lang="pt-BR"' in done.out) is (kind != "text")
    assert "pt_BR" not in done.out


@pytest.mark.parametrize(("names", "expected"), [("cab", "231"), ("xyz", "123")])
def test_documents_of_wmt25_go_by_id_or_else_in_order(workspace, names, expected):
    write_rows("o.jsonl", [{"doc_id": d, "hypothesis": str(n)} for n, d in enumerate(names, 1)])
    assert outputs(workspace, "o.jsonl") == list(expected)


@pytest.mark.parametrize(
    ("second", "cause"),
    [({"doc_id": "a", "hypothesis": ""}, "line 1 has the document"), ({"doc_id": "b"}, "this row")],
)
def test_a_faulty_document_is_refused(workspace, mtsuite, second, cause):
    write_rows("o.jsonl", [{"doc_id": "a", "hypothesis": "One."}, second])
    assert f"o.jsonl:2: {cause}" in mtsuite("compare", "o.jsonl").err


def test_a_real_file_of_wmt25_is_scored(workspace, mtsuite, data):
    path = data / "formats/wmt25-outputs.en-is.jsonl"
    documents = (json.loads(row)["hypothesis"] for row in path.read_bytes().splitlines())
    # BLEU's tokenizer takes a hyphen at the end of a line for a broken word.
    lines = (text.replace("-\n", "").replace("\n", " ") for text in documents)
    workspace.write("ref.txt", "\n".join(lines))
    assert "100.00" in mtsuite("score", path, "--ref", "ref.txt", "--metrics", "bleu").out
