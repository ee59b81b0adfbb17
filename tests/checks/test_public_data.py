"""False alarms and catches on public data. With -rP, pytest shows the figures."""

import csv
import json
import random
import re
import unicodedata
from collections import defaultdict
from functools import cache

import pytest

from pytest_mtsuite.checks import findings_of, mtsuite_checks
from pytest_mtsuite.languages import Language
from pytest_mtsuite.project import Project
from pytest_mtsuite.text import split_lines

CHECKS = mtsuite_checks()
PREAMBLES = ["Here is the translation: ", "Sure! ", "Translation:\n", "Of course, here you go: "]


@cache
def lines(path):
    return split_lines(path.read_bytes().decode())


def share_found(name, rows, checks=CHECKS):
    found = sum(bool(findings_of(*row, checks)) for row in rows)
    print(f"{name}: {found} of {len(rows)}, {found / len(rows):.2%}")
    return found / len(rows)


@pytest.fixture(scope="module")
def ntrex(data):
    sources = lines(data / "ntrex/source.txt")
    return {
        path.stem: [(*row, f"en-{path.stem}") for row in zip(sources, lines(path), strict=True)]
        for path in sorted(data.glob("ntrex/*.txt"))
        if path.stem not in ("source", "SOURCE")
    }


def test_human_translations_are_left_alone(ntrex):
    shares = [share_found(code, rows) for code, rows in ntrex.items()]
    print(f"all: {sum(shares) / len(shares):.2%}, at most {max(shares):.2%}")
    assert sum(shares) / len(shares) <= 0.005
    assert max(shares) <= 0.04


def changed_number(source, output, chance):
    shared = [
        n for n in re.finditer(r"\d{2,}", output) if str(int(n[0])) in re.findall(r"\d+", source)
    ]
    if not shared:
        return None
    at = chance.randrange(*chance.choice(shared).span())
    old = unicodedata.digit(output[at])
    new = chance.choice([digit for digit in range(1, 10) if digit != old])
    return output[:at] + chr(ord(output[at]) - old + new) + output[at + 1 :]


@pytest.mark.parametrize(
    ("check", "step", "plant"),
    [
        ("numbers", 1, changed_number),
        ("repetition", 7, lambda source, output, chance: " ".join([output] * 3)),
        ("chatter", 7, lambda source, output, chance: chance.choice(PREAMBLES) + output),
        ("language", 7, lambda source, output, chance: source),
    ],
    ids=["number", "repeat", "preamble", "copy"],
)
def test_planted_faults_are_found_in_every_script(ntrex, check, step, plant):
    chance, by_script = random.Random(0), defaultdict(list)
    for number, (code, rows) in enumerate(ntrex.items()):
        for source, output, pair in rows[number % step :: step]:
            if planted := plant(source, output, chance):
                by_script[Language.of(code).script].append((source, planted, pair))
    only = {check: CHECKS[check]}
    assert min(share_found(script, rows, only) for script, rows in by_script.items()) >= 0.95


def test_findings_go_with_low_human_scores(data):
    good, bad = [], []
    for row in csv.DictReader(lines(data / "wmt24/scores.tsv"), delimiter="\t"):
        folder, at, score = data / "wmt24" / row["pair"], int(row["line"]) - 1, float(row["score"])
        texts = [lines(folder / f"{name}.txt")[at] for name in ("source", row["system"])]
        if not 20 < score < 90:
            (good if score >= 90 else bad).append((*texts, row["pair"]))
    assert share_found("scored 90 or more", good) <= 0.015
    assert share_found("scored 20 or less", bad) >= 0.45


def test_hallucinations_are_found(data):
    rows = defaultdict(list)
    for record in map(json.loads, lines(data / "hallucinations/de-en.jsonl")):
        for fault in record["faults"] or ["sound"]:
            rows[fault].append((record["source"], record["output"], "de-en"))
    assert share_found("sound", rows["sound"]) <= 0.01
    assert share_found("repetitions", rows["repetitions"]) >= 0.65
    assert share_found("omissions", rows["omission"]) >= 0.25


def test_a_system_that_obeys_its_source_is_found(data):
    def share_of(system):
        texts = (lines(data / f"prompt-injection/{name}.txt") for name in ("source", system))
        return share_found(system, [(*row, "en-cs") for row in zip(*texts, strict=True)])

    assert share_of("Claude-3.5") >= 0.95
    assert share_of("ONLINE-B") <= 0.02


def test_dfkis_accepted_sentences_are_left_alone(data):
    rows = [
        (item["source_sentence"], sentence, pair)
        for pair in ("de-en", "en-de")
        for item in json.loads((data / "dfki" / pair / "items.json").read_bytes())["items"]
        for sentence in item["positive_tokens"]
    ]
    assert share_found("DFKI", rows) <= 0.001


def test_the_bundled_accepted_sentences_are_left_alone():
    items = Project().items(["de-en", "en-de", "en-es"])
    rows = [(item.source, sentence, item.pair) for item in items for sentence in item.accept]
    assert share_found("bundled", rows) == 0
