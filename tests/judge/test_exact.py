import csv

import pytest
from support import item, judged


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ({"positive": "l’été"}, "C'est l’été.", "C'est l'été."),
        ({"positive": "\u202f!"}, "Oui\u202f!", "Oui !"),
        ({"accept": "10\xa0km"}, "10\xa0km", "10 km"),
        ({"positive": r"\S$"}, "Fin.", "Fin. "),
    ],
)
def test_exact_judges_the_raw_text(rule, right, wrong):
    exact = item(**rule, exact="true", if_none="fail")
    assert [judged(exact, each).verdict for each in (right, wrong)] == ["pass", "fail"]


def test_a_label_by_spreadsheet_is_for_the_raw_text_alone(workspace, mtsuite):
    workspace.suite(1, exact=True)
    workspace.outputs(["l’eau\xa0!"])
    workspace.outputs(["l'eau !"], file="plain.jsonl")
    mtsuite("review", "out.jsonl", "plain.jsonl", "--export", "q.csv")
    with (workspace.path / "q.csv").open(encoding="utf-8-sig") as file:
        rows = [
            row | {"verdict": "pass" if "’" in row["output"] else "fail"}
            for row in csv.DictReader(file)
        ]
    with (workspace.path / "q.csv").open("w", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    assert mtsuite("review", "--import", "q.csv", "--author", "model").status == 0
    _, report = workspace.report("--mt-system=out.jsonl", "--mt-system=plain.jsonl")
    assert [row["verdict"] for row in report["results"]] == ["pass", "fail"]
