"""The docs' examples run, and the reference is complete."""

import dataclasses
import re
import shlex
import subprocess

import pytest
import yaml
from support import REPOSITORY, need_program

from pytest_mtsuite.cli import COMMANDS
from pytest_mtsuite.config.options import OPTIONS
from pytest_mtsuite.config.settings import Settings, find_settings
from pytest_mtsuite.lint import CODES

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


def page(name):
    return (REPOSITORY / name).read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def test_the_readme_shows_real_output(workspace, mtsuite):
    command, *shown = examples("README.md", "console")[0].splitlines()
    mtsuite("init")
    result = workspace.pytest(*shlex.split(command)[2:])
    assert result.ret == 0
    assert not [line for line in shown if line != "..." and line not in result.outlines]


def test_the_readme_starts_a_project_for_any_pair(workspace, mtsuite):
    _, init, accept, gate = (
        shlex.split(line, comments=True)[1:] for line in examples("README.md", "sh")[1].splitlines()
    )
    assert mtsuite(*init).status == 0
    script = workspace.write("translate.sh", "#!/bin/sh\nsed s/.*/火曜日/")
    script.chmod(0o755)
    assert [workspace.pytest(*command).ret for command in (accept, gate)] == [0, 0]
    script.write_text("#!/bin/sh\nsed s/.*/金曜日/", encoding="utf-8")
    assert workspace.pytest(*gate).ret == 1


def test_the_example_suite_and_check(workspace, mtsuite):
    workspace.write("suites/example.yaml", examples("docs/suites.md", "yaml")[0])
    workspace.write("suites/test_checks.py", examples("docs/suites.md", "python")[0])
    assert mtsuite("lint", "--min-items=1").status == 0
    workspace.write("hyp.txt", "A witness contradicted the attorney {in court}.")
    workspace.pytest("--mt-system=file:hyp.txt").assert_outcomes(passed=1, failed=1)


def test_the_example_thresholds(workspace):
    workspace.write("mtsuite.toml", examples("docs/gating.md", "toml")[0])
    assert find_settings(workspace.path).floors == {"Negation": 95, "de-en Case government": 80}


def test_the_github_recipe_passes_actionlint(workspace):
    recipe = workspace.write("mt.yml", examples("docs/gating.md", "yaml")[0])
    lint = subprocess.run([need_program("actionlint"), recipe], capture_output=True, text=True)
    assert lint.returncode == 0, lint.stdout


def test_the_gitlab_recipe_writes_its_artefacts(workspace):
    job = yaml.safe_load(examples("docs/gating.md", "yaml")[1])["mt-tests"]
    workspace.suite(2)
    workspace.outputs("good bad")
    workspace.write("mtsuite.toml", "[systems.nightly]\nbackend = 'file'\npath = 'out.jsonl'")
    workspace.pytest("--mt-system=nightly", "--mt-update-baseline")
    assert workspace.pytest(*job["script"][-1].split()[1:]).ret == 0
    for name in [*job["artifacts"]["paths"], job["artifacts"]["reports"]["junit"]]:
        assert (workspace.path / name).stat().st_size
    workspace.outputs("bad bad")
    assert workspace.pytest(*job["script"][-1].split()[1:]).ret == 1


def test_the_reference_is_complete():
    settings = {field.name for field in dataclasses.fields(Settings)} - {"root", "path"}
    for name in [*(f"--mt-{option}" for option in OPTIONS), *COMMANDS, *settings]:
        assert f"`{name}" in page("docs/reference.md")
    for code in CODES:
        assert f"`{code}`" in page("docs/suites.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    assert path == PAGES[0] or f"(docs/{path.name})" in page("README.md")
    for name, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page(path)):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", page(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_example_check(workspace):
    [plugin] = [
        each for each in examples("docs/extending.md", "python") if "mtsuite_checks" in each
    ]
    workspace.write("conftest.py", plugin)
    workspace.suite(2)
    result = workspace.pytest(workspace.outputs("good! good"))
    assert result.parseoutcomes() == {"failed": 1, "passed": 1}
