"""The bundled suites, and the recorded outputs of the bundled systems."""

import json
import random
from collections import Counter

import pytest
from support import need_modules, run_systems

from pytest_mtsuite.config.settings import BUNDLED
from pytest_mtsuite.judge import judge_by_rules
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.lint.rules import check_labels, orphan_labels
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import normalise

GERMAN_PAIRS = ("de-en", "en-de")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("empty"))


@pytest.fixture(scope="module")
def suites(project):
    return grouped(project.items(), lambda item: item.pair)


def run(project, system, items, **options):
    systems = project.systems([system])
    return run_systems(project, systems, items, **options).results


@pytest.mark.parametrize("pair", GERMAN_PAIRS)
def test_sizes(suites, pair):
    sizes = Counter((item.category, item.phenomenon) for item in suites[pair])
    assert min(sizes.values()) >= 20
    assert len(sizes) >= 120
    assert sizes.total() >= 3500
    hard = [item for item in suites[pair] if item.has_tag("hard")]
    assert len(hard) >= 1200
    assert sum(bool(item.context and item.group) for item in hard) >= 300
    assert sum(len(item.source.split()) > 25 for item in hard) >= 300
    assert sum(item.category == "Robustness" for item in suites[pair]) >= 200
    assert len({category for category, _ in sizes}) >= 14
    assert sum(category != "Verb tense/aspect/mood" for category, _ in sizes) >= 45


@pytest.mark.parametrize("pair", GERMAN_PAIRS)
@pytest.mark.parametrize("category", ["Ambiguity", "Gender", "Formal address"])
def test_half_of_the_items_on_readings_are_contrast_pairs(suites, pair, category):
    items = [item for item in suites[pair] if item.category == category]
    assert sum(item.has_tag("contrast") for item in items) >= len(items) / 2 > 0


@pytest.mark.slow
def test_the_patterns_alone_decide_each_items_examples(project, suites):
    for item in [item for items in suites.values() for item in items]:
        assert item.description, item
        verdicts = [judge_by_rules(item, text).verdict for text in item.accept + item.reject]
        assert verdicts == ["pass", "fail"], item


@pytest.mark.parametrize("pair", [*GERMAN_PAIRS, "en-es"])
@pytest.mark.slow
def test_copying_the_source_does_not_pass(project, suites, pair):
    items = [item for item in suites[pair] if not item.has_tag("verbatim")]
    passes = [result.verdict == "pass" for result in run(project, "command:cat", items)]
    assert sum(passes) < 0.02 * len(passes)


@pytest.mark.parametrize("pair", GERMAN_PAIRS)
def test_no_source_is_one_of_dfkis(project, suites, data, pair):
    theirs = {normalise(item.source).lower() for item in project.items([str(data / "dfki")])}
    assert not [item for item in suites[pair] if normalise(item.source).lower() in theirs]


@pytest.mark.parametrize("system", ["ed-nmt", "small-nmt"])
@pytest.mark.parametrize("pair", GERMAN_PAIRS)
@pytest.mark.slow
def test_every_output_is_recorded_and_few_are_undecided(project, suites, system, pair):
    verdicts = Counter(r.verdict for r in run(project, system, suites[pair], offline=True))
    assert verdicts["error"] == 0
    assert verdicts["undecided"] <= 0.05 * verdicts.total()


@pytest.mark.parametrize("system", ["ed-nmt", "small-nmt"])
@pytest.mark.parametrize("pair", GERMAN_PAIRS)
def test_the_real_models_give_the_recorded_outputs(suites, tmp_path, system, pair):
    need_modules("ctranslate2", "transformers")
    sample, project = random.Random(0).sample(suites[pair], 12), Project(tmp_path)
    recorded = [result.output for result in run(project, system, sample, offline=True)]
    assert [result.output for result in run(project, system, sample, refresh=True)] == recorded


@pytest.mark.slow
def test_a_new_project_is_green_at_once_and_is_never_overwritten(workspace, mtsuite):
    assert mtsuite("init").status == 0
    result = workspace.pytest("--mt-system=ed-nmt", "--mt-json=report.json")
    assert result.ret == 0
    assert len(result.outlines) < 110
    result.stdout.fnmatch_lines(["*not Edinburgh's*", "*from the cache", "*MT known failures*"])
    (system,) = json.loads((workspace.path / "report.json").read_bytes())["systems"]
    assert 0.3 < system["rate"] < 0.9
    assert workspace.pytest().parseoutcomes() == {"passed": 1}
    assert "has its settings already" in mtsuite("init").err


def test_a_users_own_system_overrides_a_bundled_one(workspace):
    workspace.suite(1)
    workspace.write("mtsuite.toml", "[systems.ed-nmt]\nbackend = 'command'\ncommand = 'cat'")
    assert workspace.report("--mt-system=ed-nmt")[1]["results"][0]["output"] == "Satz words-0."


def test_no_shipped_label_is_stale_or_orphaned(workspace):
    labels, items = Labels(BUNDLED / "labels"), Project().items()
    assert labels.pairs() == {"de-en", "en-de"}
    assert not [*orphan_labels(labels, items), *(f for i in items for f in check_labels(i, labels))]
