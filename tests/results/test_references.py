from xml.sax.saxutils import escape

import pytest
import yaml

SENTENCES = [
    f"the {animal} sleeps in the {place}"
    for animal in ("dog", "cat", "horse", "hen")
    for place in ("barn", "garden", "kitchen")
]


@pytest.fixture
def run(workspace):
    items = [
        {"id": f"words-{n}", "source": "Das Tier schläft hier", "reference": reference}
        for n, reference in enumerate(SENTENCES)
    ]
    suite = {
        "pair": "de-en",
        "category": "C",
        "checks": "all",
        "phenomena": [{"name": "P", "items": items}],
    }
    workspace.write("suites/s.yaml", yaml.safe_dump(suite))
    return lambda outputs, *more: workspace.report(workspace.outputs(outputs), *more)


def test_a_fall_is_red_and_shown_side_by_side(workspace, run):
    run(SENTENCES, "--mt-update-baseline")
    assert run(SENTENCES)[0].ret == 0
    worse = [each.replace("sleeps", "naps") for each in SENTENCES[:-1]] + [
        "one bird is flying away"
    ]
    result, report = run(worse, "--mt-markdown=r.md")
    assert result.parseoutcomes() == {"passed": 12, "failed": 1}
    assert report["gates"][0]["items"][0] == ["de-en", "words-11"]
    result.stdout.fnmatch_lines([" reference the hen sleeps*", "    before *", "       now *bird*"])
    assert "| Reference | Before | Now |" in (workspace.path / "r.md").read_text()
    run(worse, "--mt-update-baseline")
    assert run(SENTENCES)[0].ret == 0


def test_the_markdown_shows_a_regression_once(workspace, run):
    run(SENTENCES, "--mt-update-baseline")
    _, report = run([f"<unk> {number}" for number in range(12)], "--mt-markdown=r.md")
    assert report["gates"][0]["items"]
    assert (workspace.path / "r.md").read_text().count("words-11") == 1


def test_a_fall_must_be_both_significant_and_large_enough(workspace, run):
    run(SENTENCES, "--mt-update-baseline")
    assert run(["one bird is flying away", *SENTENCES[1:]])[0].ret == 0
    slightly = [f"{each}s" for each in SENTENCES]
    assert run(slightly)[0].ret == 1
    workspace.write("mtsuite.toml", "min_chrf_fall = 5")
    assert run(slightly)[0].ret == 0


@pytest.mark.parametrize("order", [1, -1])
def test_every_sample_counts(run, order):
    run([[each, each] for each in SENTENCES], "--mt-update-baseline")
    _, report = run([[each, each.replace("sleeps", "naps")][::order] for each in SENTENCES])
    assert [gate["name"] for gate in report["gates"] if not gate["holds"]] == ["references"]


def test_real_systems_against_a_memory(workspace, data):
    folder = data / "wmt24/en-cs"
    sources, references = (
        (folder / name).read_text().split("\n")[:-1] for name in ("source.txt", "refA.txt")
    )
    units = [
        f'<tu tuid="{n}"><tuv xml:lang="en"><seg>{escape(source)}</seg></tuv>'
        f'<tuv xml:lang="cs"><seg>{escape(reference)}</seg></tuv></tu>'
        for n, (source, reference) in enumerate(zip(sources, references, strict=True))
    ]
    workspace.write(
        "suites/m.tmx",
        f'<tmx version="1.4"><header srclang="en"/><body>{"".join(units)}</body></tmx>',
    )
    for old, new, holds in ("GPT-4", "Phi-3-Medium", False), ("Phi-3-Medium", "GPT-4", True):
        workspace.pytest(f"--mt-system=m=file:{folder}/{old}.txt", "--mt-update-baseline")
        report = workspace.report(f"--mt-system=m=file:{folder}/{new}.txt")[1]
        assert [gate["holds"] for gate in report["gates"] if gate["name"] == "references"] == [
            holds
        ]
