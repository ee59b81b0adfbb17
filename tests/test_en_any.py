"""The bundled suite for any target, on real systems."""

import json
import re
from collections import Counter

import pytest
from support import need_modules, need_program

import pytest_mtsuite as mt
from pytest_mtsuite.text import snake_case

FAULTS = {
    "digit": ("Amounts", r"(\d)\d(?=\D*$)", lambda found: found[1] + str((int(found[0]) + 3) % 10)),
    "placeholder": ("Format specifiers", "%s", "%d"),
    "tag": ("HTML tags", "</b>", "</i>"),
    "bold": ("Markdown", r"\*\*", " "),
    "weekday": ("Weekdays", "(?i)martes|mardi|mar[țţ]i", None),
}
T5 = "ctranslate2:google-t5/t5-small"
THURSDAY = {"en-es": "jueves", "en-fr": "jeudi", "en-ro": "joi"}


def test_size_and_lint(workspace, mtsuite):
    sizes = Counter(item.phenomenon for item in mt.load_suite("en-any"))
    assert len(sizes) >= 30
    assert mtsuite("lint", "en-any", "--min-items=20").status == 0


@pytest.mark.parametrize("pair", ["en-es", "en-ja", "en-nl"])
def test_a_copy_of_the_source_does_not_pass(workspace, pair):
    suite = mt.load_suite("en-any", pair=pair)
    assert suite.judge(suite.sources, "copy").rate("copy") < 0.02


@pytest.mark.parametrize(
    ("system", "pair"),
    [("apertium:eng-spa", "en-es"), (T5, "en-fr"), (T5, "en-ro")],
)
def test_a_real_system_in_an_empty_folder(workspace, system, pair):
    """Each fault is planted in one passing output, and must turn just that item red."""
    need_modules("ctranslate2", "transformers") if system == T5 else need_program("apertium")
    # T5 cannot write a "<", so its only sound markup is Markdown.
    faults = [each for name, each in FAULTS.items() if name != ("tag" if system == T5 else "bold")]
    options = (f"--mt-pair={pair}", "-m", " or ".join(snake_case(each[0]) for each in faults))
    accepting = (f"--mt-system=s={system}", "--mt-update-baseline", "--mt-json=r.json")
    result = workspace.pytester.runpytest_subprocess(*accepting, *options)  # a model loads once
    assert result.ret == 0
    result.stdout.fnmatch_lines([f"{pair} *items*rate*", "Words *%*"])
    rows, spoilt = json.loads((workspace.path / "r.json").read_bytes())["results"], set()
    for phenomenon, pattern, wrong in faults:
        sound = (r for r in rows if r["verdict"] == "pass" and r["phenomenon"] == phenomenon)
        row = next(each for each in sound if re.search(pattern, each["output"]))
        row["output"] = re.sub(pattern, wrong or THURSDAY[pair], row["output"], count=1)
        spoilt.add(row["id"])
    lines = [json.dumps({"id": row["id"], "output": row["output"]}) for row in rows]
    workspace.write("spoilt.jsonl", "\n".join(lines))
    result = workspace.pytest("--mt-system=s=file:spoilt.jsonl", "-rf", *options)
    failed = re.findall(r"^FAILED \S+:(any-[\w-]+)", result.stdout.str(), re.MULTILINE)
    assert (result.ret, set(failed)) == (1, spoilt)


def test_a_project_for_any_pairs(workspace, mtsuite):
    assert mtsuite("init", "--pair=en-ja", "--pair=fi-sv").status == 0
    assert mtsuite("lint").status == 0
    workspace.write("translate.sh", "#!/bin/sh\ncat\n").chmod(0o755)
    result, report = workspace.report("--mt-system=mine", "--mt-update-baseline")
    pairs = Counter(row["pair"] for row in report["results"])
    assert (result.ret, pairs) == (0, {"en-ja": len(mt.load_suite("en-any")) + 1, "fi-sv": 1})
    assert "CLDR has no words of 'xx'" in mtsuite("init", "other", "--pair=xx-en").err
