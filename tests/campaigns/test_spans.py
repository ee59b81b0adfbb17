import json
import zipfile

import pytest


def lines(*rows):
    return "".join("\t".join(["en-de", "m", str(n), *row]) + "\n" for n, row in enumerate(rows))


@pytest.mark.parametrize(
    ("predicted", "gold", "shown"),
    [
        (("0", "2", "major"), ("0", "4", "major"), "0.6667  0.5000     1.0000"),
        (("0", "2", "minor"), ("0", "2", "major"), "0.5000  0.5000     0.5000"),
        (("0 0", "2 2", "minor major"), ("0", "2", "major"), "1.0000  1.0000     1.0000"),
        (("2", "99", "major"), ("3", "3", "major"), "0.6667  1.0000     0.5000"),
        (("-1", "-1", "no-error"), ("0", "1", "major"), "0.0000  0.0000     0.0000"),
    ],
)
def test_positions_are_scored(workspace, mtsuite, predicted, gold, shown):
    workspace.write("p.txt", "0\n0\n1\n" + lines(("abcd ", *predicted)))
    workspace.write("g.tsv", "header\n" + lines(("abcd ", *gold), ("x", "0", "1", "major")))
    workspace.write("x.tsv", "lp\tsid\nen-de\t1\n")
    done = mtsuite("spans", "score", "p.txt", "--gold=g.tsv", "--exclude=x.tsv")
    assert done.out.splitlines()[1] == f"en-de  {shown}"
    assert "lacks 1 segment" in mtsuite("spans", "score", "p.txt", "--gold=g.tsv").err


def test_each_fault_is_reported_with_its_line(workspace, mtsuite):
    body = lines(
        ("ab", "0", "1", "minor"),
        ("ab", "0", "1", "grave"),
        ("ab", "0 1", "1", "minor"),
        ("ab", "2", "1", "minor"),
        ("ab", "0", "3", "minor"),
        ("ab", "-1", "-1", "minor"),
        ("ab",),
    )
    with zipfile.ZipFile("s.zip", "w") as archive:
        archive.writestr("p.txt", f"0\nmany\n1\n{body}{body.splitlines()[0]}")
        archive.writestr("metadata.txt", "Team\n")
    done = mtsuite("spans", "validate", "s.zip")
    places = [line.split(": ")[0] for line in done.out.splitlines()[:-1]]
    assert places == ["s.zip/metadata.txt:2", *(f"s.zip/p.txt:{n}" for n in (2, *range(5, 12)))]
    assert done.status == 1


@pytest.mark.parametrize("origin", ["out.jsonl", "report.json"])
def test_an_export_is_valid_and_points_into_the_raw_output(workspace, mtsuite, origin):
    workspace.suite(4)
    workspace.report(workspace.outputs([" fu\u0308r\t\n bad", "good", "good bad", ""]))
    assert mtsuite("spans", "export", origin, "-o", "s.zip", "--team=Us").status == 0
    assert mtsuite("spans", "validate", "s.zip").out == "valid: 4 segments read\n"
    rows = zipfile.ZipFile("s.zip").read("predictions.txt").decode().splitlines()[3:]
    assert [row.split("\t")[2:] for row in rows] == [
        ["0", " fu\u0308r   bad", "8", "11", "major"],
        ["1", "good", "-1", "-1", "no-error"],
        ["2", "good bad", "5", "8", "minor"],
        ["3", "", "-1", "-1", "no-error"],
    ]


def test_scores_equal_the_official_ones(mtsuite, data):
    folder = data / "wmt23-qe"
    gold = f"--gold={folder}/hallucinations_gold_T2_header.tsv"
    excluded = f"--exclude={folder}/hallucinations_idx.tsv"
    for name, pairs in json.loads((folder / "expected_full_precision.json").read_bytes()).items():
        done = mtsuite("spans", "score", folder / name, gold, excluded, "--json=-")
        expected = {pair: pytest.approx(scores, abs=1e-9) for pair, scores in pairs.items()}
        assert json.loads(done.out)["pairs"] == expected
