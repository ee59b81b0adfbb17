"""Systems whose answers vary."""

import json
import random
from dataclasses import replace

import pytest
from support import item

import pytest_mtsuite as mt
from pytest_mtsuite.engine import Extent, start
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backends.in_memory import backend_for

SCRIPT = """
import json, pathlib

def translate(texts):
    path = pathlib.Path("answers.json")
    answers = json.loads(path.read_text())
    outputs = [answers[int(text[-2])].pop(0) for text in texts]
    path.write_text(json.dumps(answers))
    return outputs
"""


@pytest.fixture
def run(workspace):
    """Each argument is an item's answers in turn: g for good, b for bad, u for a finding."""
    workspace.write("scripted.py", SCRIPT)
    workspace.write(
        "mtsuite.toml",
        "[systems.chat]\nbackend = 'python'\nfunction = 'scripted:translate'\n"
        "samples = 3\nversion = '1'",
    )
    words = {"g": "good", "b": "bad", "u": "good <unk>"}

    def run(answers, *options):
        workspace.suite(len(answers))
        workspace.write("answers.json", json.dumps([[words[c] for c in own] for own in answers]))
        refresh = [] if "--mt-offline" in options else ["--mt-refresh"]
        return workspace.report("--mt-system=chat", *refresh, *options)

    return run


def test_a_rate_is_the_mean_and_a_flaky_item_shows_its_share(workspace, run, mtsuite):
    result, report = run(["ggg", "gbg", "bbb"], "--mt-markdown=r.md")
    assert [row["share"] for row in report["results"]] == [1, 2 / 3, 0]
    assert [each["output"] for each in report["results"][1]["samples"]] == ["good", "bad", "good"]
    assert (report["systems"][0]["rate"], report["systems"][0]["flaky"]) == (5 / 9, 1)
    assert ["Words", "3", "1", "1", "0", "1", "55.6%"] in [line.split() for line in result.outlines]
    for text in result.stdout.str(), (workspace.path / "r.md").read_text():
        assert "flaky, 2 of 3 samples pass" in text
    assert mt.read_report("report.json").rate() == 5 / 9
    again = mtsuite("compare", "a=report.json", "chat", "--suite=suites", "--offline").out
    assert ["Average", "55.6%*", "55.6%*"] in [line.split() for line in again.splitlines()]


@pytest.mark.parametrize(("least", "status"), [(66, 0), (67, 1)])
def test_a_threshold_takes_the_mean_of_sound_passes(run, least, status):
    assert run(["ggb", "gug"], f"--mt-fail-under={least}")[0].ret == status


@pytest.mark.parametrize(
    ("before", "now", "status", "samples"),
    [
        ("ggg", "bgb", 0, 3),
        ("ggb", "bbb", 0, 3),
        ("ggg", "bbbbbbbbgb", 0, 10),
        ("ggg", "b" * 10, 1, 10),
        ("ggg", "u" * 10, 1, 10),
        ("ggg", "ub" * 5, 1, 10),
        ("ggg", "u" * 9 + "g", 0, 10),
        ("gug", "uuu", 0, 3),
    ],
)
def test_a_regression_is_confirmed_and_the_cache_keeps_the_proof(run, before, now, status, samples):
    assert run([before], "--mt-update-baseline")[0].ret == 0
    for options in [], ["--mt-offline"]:
        result, report = run([now], *options)
        [row] = report["results"]
        assert (result.ret, len(row["samples"]), len(row["baseline"]["samples"])) == (
            status,
            samples,
            3,
        )


def test_a_sample_that_fails_to_come_is_an_error(run):
    assert run(["gg"])[1]["results"][0]["verdict"] == "error"


@pytest.mark.parametrize(
    ("name", "text", "setting"),
    [
        ("o.jsonl", '{"id": "words-0", "output": ["good", "bad"]}', ""),
        ("o.tsv", "id\tsample\toutput\nwords-0\t1\tgood\nwords-0\t2\tbad\n", ""),
        ("o.csv", "id,output\nwords-0,good\nwords-0,bad\n", "samples = 2"),
    ],
)
def test_an_outputs_file_may_hold_several(workspace, name, text, setting):
    workspace.suite(1)
    workspace.write(name, text)
    workspace.write("mtsuite.toml", f"[systems.s]\nbackend = 'file'\npath = '{name}'\n{setting}")
    assert workspace.report("--mt-system=s")[1]["results"][0]["share"] == 0.5


def test_a_reviewer_gets_every_sample(workspace, mtsuite):
    workspace.suite(1)
    workspace.write("o.jsonl", '{"id": "words-0", "output": ["bad", "odd", "strange", "odd"]}')
    mtsuite("review", "o.jsonl", "--export=queue.csv")
    text = (workspace.path / "queue.csv").read_text()
    assert (text.count("odd"), text.count("strange")) == (1, 1)


def test_a_baseline_of_single_answers_gets_advice(workspace, run):
    workspace.suite(1)
    workspace.outputs("good")
    workspace.pytest("--mt-system=chat=file:out.jsonl", "--mt-update-baseline")
    assert "has one sample for an item" in run(["b" * 10])[0].stdout.str()


class Simulation:
    """1,000 items, of which 100 pass at random rates."""

    def __init__(self, folder, seed):
        folder.mkdir()
        (folder / "mtsuite.toml").write_text("checks.ignore = 'all'")
        self.project, self.chance = Project(folder), random.Random(seed)
        self.rates = [self.chance.random() if n % 10 == 0 else 1 for n in range(1000)]
        self.run(self.rates, update_baseline=True)

    ITEMS = tuple(
        item(
            id=f"i{n}",
            source=str(n),
            category=f"C{n // 100}",
            phenomenon=f"P{n // 20}",
            positive="good",
            negative="bad",
        )
        for n in range(1000)
    )

    def run(self, rates, **options):
        """Whether it is green, and how many answers it took."""
        asked = []

        def translate(texts):
            asked.extend(texts)
            return ["good" if self.chance.random() < rates[int(text)] else "bad" for text in texts]

        backend = backend_for(translate, self.ITEMS, self.project.cwd, 1000)
        system = replace(System("chat", "python", backend), samples=3)
        engine = start(self.project, [system], self.ITEMS, options)
        results = engine.results()
        if options:
            engine.gating.accept(results, Extent())
        gates = engine.gating.gates(results, Extent())
        return not any(r.outcome.red for r in results) and all(g.holds for g in gates), len(asked)


@pytest.mark.slow
def test_chance_is_told_from_a_break(tmp_path):
    simulations = [Simulation(tmp_path / str(seed), seed) for seed in range(40)]
    unchanged = [each.run(each.rates) for each in simulations]
    assert sum(not green for green, _ in unchanged) <= 2
    broken = [each.run([*each.rates[:-1], 0]) for each in simulations[:3]]
    broken += [each.run([0.8 * rate for rate in each.rates]) for each in simulations[:3]]
    broken.append(simulations[0].run([0] * 1000))
    assert not any(green for green, _ in broken)
    assert max(asked for _, asked in unchanged + broken) <= 3000 * 1.2


def test_the_samples_of_a_skipped_item_count_nowhere(workspace, run):
    workspace.write(
        "conftest.py",
        "import pytest\ndef pytest_collection_modifyitems(items): items[0].add_marker('skip')",
    )
    _, report = run(["gug", "ggg"])
    assert (report["systems"][0]["with_findings"], report["systems"][0]["skipped"]) == (0, 1)


def test_last_failed_leaves_out_no_sample_of_a_file(workspace):
    def run(items, *options):
        rows = [
            json.dumps({"id": f"words-{n}", "sample": str(at), "output": output})
            for n, outputs in enumerate(items)
            for at, output in enumerate(outputs)
        ]
        workspace.write("out.jsonl", "\n".join(rows))
        return workspace.pytest("--mt-system=s=file:out.jsonl", *options).ret

    workspace.suite(20)
    good, flaky = ["good", "good"], ["good", "bad"]
    assert run([good] * 20, "--mt-update-baseline") == 0
    assert run([["bad", "bad"], *[flaky] * 19]) == 1
    assert run([good, *[flaky] * 19], "--lf") == 1


def test_a_sample_that_a_file_lists_without_an_output_is_not_left_out(workspace):
    workspace.suite(2)
    rows = [{"id": "words-0", "output": ["good", None, None]}, {"id": "words-1", "output": "good"}]
    workspace.write("out.jsonl", "\n".join(map(json.dumps, rows)))
    _, report = workspace.report("--mt-system=file:out.jsonl")
    assert [row["verdict"] for row in report["results"]] == ["error", "pass"]


def test_a_baseline_as_an_outputs_file_gives_all_its_samples(workspace, run):
    run(["ggb"], "--mt-update-baseline")
    _, report = workspace.report("--mt-system=old=file:mt-data/baselines/chat.jsonl")
    assert report["systems"][0]["rate"] == 2 / 3
