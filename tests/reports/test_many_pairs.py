import json

import pytest
from babel import Locale

PAIRS = [f"en-{code}" for code in Locale("en").languages if len(code) == 2 and code != "en"][:50]


@pytest.fixture
def outputs(workspace):
    for pair in PAIRS:
        workspace.suite(12, pair, pair=pair)
    for pair in ("en-cs", "en-de"):
        workspace.suite(1, f"verbs-{pair}", "Verbs", pair=pair)
    workspace.write("mtsuite.toml", "fail_under = 50\nchecks.ignore = 'all'")

    def write(bad):
        rows = [
            {"pair": pair, "id": f"{pair}-{n}", "output": "bad" if n < bad.get(pair, 1) else "good"}
            for pair in PAIRS
            for n in range(12)
        ]
        rows += [{"pair": p, "id": f"verbs-{p}-0", "output": "good"} for p in ("en-cs", "en-de")]
        workspace.write("out.jsonl", "\n".join(map(json.dumps, rows)))
        return "--mt-system=sys=file:out.jsonl"

    workspace.pytest(write({"en-de": 3}), "--mt-update-baseline")
    return write


def test_a_green_run_has_one_table_with_the_worst_pair_first(workspace, outputs):
    result = workspace.pytest(outputs({"en-de": 3}), "--mt-markdown=r.md")
    assert (result.ret, len(result.outlines) < 80) == (0, True)
    assert [line.split()[0] for line in result.outlines if line.startswith("en-")][:2] == [
        "en-de",
        "en-aa",
    ]
    assert "Words" not in result.stdout.str() + (workspace.path / "r.md").read_text()


def test_only_a_red_pair_with_several_categories_gets_details(workspace, outputs):
    result = workspace.pytest(outputs({"en-de": 3, "en-cs": 3, "en-es": 2}), "--mt-markdown=r.md")
    heads = [line.split()[0] for line in result.outlines if line.split()[1:3] == ["items", "pass"]]
    assert heads == ["pair", "en-cs"]
    assert next(line for line in result.outlines if line.startswith("en-")).startswith("en-cs")
    markdown = (workspace.path / "r.md").read_text()
    assert ("### sys, en-cs" in markdown, "### sys, en-de" in markdown) == (True, False)
