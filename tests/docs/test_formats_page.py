import re

from support import REPOSITORY, judged

from pytest_mtsuite.project import Project

PAGE = (REPOSITORY / "docs/formats.md").read_text(encoding="utf-8")
SUITE, GLOSSARY = re.findall(r"(?s)```csv\n(.*?)```", PAGE)


def test_the_spreadsheet_runs_on_outputs_in_the_plugins_format(workspace):
    workspace.write("suites/words.csv", SUITE)
    extending = (REPOSITORY / "docs/extending.md").read_text(encoding="utf-8")
    workspace.write(
        "conftest.py", re.search(r"```python\n([^`]*read_arrows[^`]*)```", extending)[1]
    )
    [item] = Project().items()
    workspace.write("out.arrows", f"{item.source} => {item.accept[1]}\n")
    workspace.pytest("--mt-system=file:out.arrows").assert_outcomes(passed=1)


def test_the_glossary_converts(workspace, mtsuite):
    workspace.write("terms.csv", GLOSSARY)
    workspace.write("sentences.txt", "Check the hard drive.\n")
    mtsuite(*re.search(r"convert --from glossary.*", PAGE)[0].split())
    assert judged(*Project().items(["terms.yaml"]), "Prüfe die Festplatten.").verdict == "pass"
