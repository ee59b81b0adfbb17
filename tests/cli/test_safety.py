import json

import pytest

WRITERS = [
    ("compare out.jsonl --html", "a.html"),
    ("compare out.jsonl --markdown", "a.md"),
    ("export -o", "a.txt"),
    ("export -o", "a.xml"),
    ("lint --json", "a.json"),
    ("systems --json", "a.json"),
    ("spans export out.jsonl -o", "a.txt"),
    ("spans export out.jsonl -o", "a.zip"),
    ("review out.jsonl --export", "a.csv"),
]


@pytest.fixture(autouse=True)
def project(workspace):
    workspace.suite(2)
    workspace.outputs("good odd")


@pytest.mark.parametrize(("command", "name"), [*WRITERS, ("convert suites -o", "a.yaml")])
def test_a_users_file_is_replaced_only_by_force(workspace, mtsuite, command, name):
    path = workspace.write(name, "my work\n")
    assert "--force" in mtsuite(*command.split(), name).err
    assert path.read_text() == "my work\n"
    assert mtsuite(*command.split(), name, "--force").status < 2
    assert path.read_bytes() != b"my work\n"


@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_an_empty_file_and_ones_own_are_replaced(workspace, mtsuite, command, name):
    workspace.write(name, "")
    assert max(mtsuite(*command.split(), name).status for _ in range(2)) < 2


@pytest.mark.parametrize("option", ["--by=category", "--digits=2", "--json=a.json"])
def test_a_repeated_option_is_refused(mtsuite, option):
    assert "is given twice" in mtsuite("compare", option, "out.jsonl", option).err


def test_errors_stay_in_a_systems_rate_beside_another(workspace, mtsuite):
    workspace.outputs(["good", None], file="failing.jsonl")
    for others in ([], ["out.jsonl"]):
        report = json.loads(mtsuite("compare", "failing.jsonl", *others, "--json=-").out)
        rates = report["comparison"]["de-en"]["rates"]
        assert {row["rate"] for row in rates if row["system"] == "failing"} == {0.5}
