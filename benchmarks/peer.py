"""The peer: the test that one would write by hand for the DFKI suite, with the same rules.

The benchmarks copy it beside an outputs.jsonl, as test_peer.py.
"""

import json
import os
import unicodedata
from pathlib import Path

import pytest
import regex

DFKI = Path(os.environ["MTSUITE_TEST_DATA"]) / "dfki"
ROWS = map(json.loads, Path("outputs.jsonl").read_text(encoding="utf-8").split("\n")[:-1])
OUTPUTS = {(row["pair"], row["id"]): row["output"] for row in ROWS}
CASES = [
    pytest.param(item, OUTPUTS[pair, item["id"]], id=f"{pair}-{item['id']}")
    for pair in ("de-en", "en-de")
    for item in json.loads((DFKI / pair / "items.json").read_bytes())["items"]
]


def plain(text):
    return unicodedata.normalize("NFC", text).replace("’", "'")


def normalise(text):
    return " ".join(plain(text).split())


def verdict(item, output):
    if not output:
        return "fail"
    good = output in map(normalise, item["positive_tokens"])
    bad = output in map(normalise, item["negative_tokens"])
    if not (good or bad):
        good = bool(item["positive_regex"] and regex.search(plain(item["positive_regex"]), output))
        bad = bool(item["negative_regex"] and regex.search(plain(item["negative_regex"]), output))
    return "undecided" if good == bad else "pass" if good else "fail"


@pytest.mark.parametrize(("item", "output"), CASES)
def test_item(item, output):
    assert verdict(item, normalise(output)) == "pass"
