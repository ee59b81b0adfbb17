"""`mtsuite suggest` on the DFKI suite: a blind test, its time, and whether it repeats itself.

Usage: python benchmarks/suggest.py [blind|time] [PAIR]

No other tool guesses verdicts, so the peer is the verdict of the nearest labelled sentence.
"""

import json
import os
import sys
import tempfile
import zlib
from collections import Counter
from pathlib import Path

from harness import data_folder, measure
from rapidfuzz import fuzz

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Guesses
from pytest_mtsuite.suggest.examples import Example, examples_of
from pytest_mtsuite.suite.dfki_reader import read_dfki
from pytest_mtsuite.text import normalise

SUGGEST = [sys.executable, "-m", "pytest_mtsuite", "suggest", "--missing=skip"]
HIDDEN_PERCENT = 15
SYSTEMS = 20


def is_hidden(example: Example) -> bool:
    lot = zlib.crc32(f"final {example.item.id} {example.sentence}".encode()) % 100
    return example.undecided and lot < HIDDEN_PERCENT


def hide(suite: Path, folder: Path) -> list[Example]:
    """Write the suite without some labelled sentences, and those as the outputs of systems."""
    document, everything, systems = json.loads(suite.read_bytes()), [], {}
    for entry, item in zip(document["items"], read_dfki(suite), strict=True):
        hidden = [each for each in examples_of(item, Panel()) if is_hidden(each)]
        sentences = [each.sentence for each in hidden]
        for key in ("positive_tokens", "negative_tokens"):
            entry[key] = [text for text in entry[key] if normalise(text) not in sentences]
        for number, sentence in enumerate(sentences):
            systems.setdefault(number, []).append(json.dumps({"id": item.id, "output": sentence}))
        everything += hidden
    (folder / "items.json").write_text(json.dumps(document), encoding="utf-8")
    for number, rows in systems.items():
        (folder / f"hidden-{number}.jsonl").write_text("\n".join(rows), encoding="utf-8")
    return everything


def show(name: str, outcomes: Counter[tuple[str | None, bool]]) -> None:
    """``outcomes`` counts each guess together with whether the sentence truly passes."""
    right = {"pass": outcomes["pass", True], "fail": outcomes["fail", False]}
    made = {verdict: outcomes[verdict, True] + outcomes[verdict, False] for verdict in right}
    shares = {
        "coverage": (sum(made.values()), outcomes.total()),
        "precision": (sum(right.values()), sum(made.values())),
        "passes": (right["pass"], made["pass"]),
        "fails": (right["fail"], made["fail"]),
    }
    cells = [f"{what} {a / max(1, b):.1%} ({a}/{b})" for what, (a, b) in shares.items()]
    print(f"{name:14}{', '.join(cells)}")


def blind_test(pair: str, folder: Path) -> None:
    hidden = hide(data_folder() / "dfki" / pair / "items.json", folder)
    print(measure([*SUGGEST, "--suite=items.json", "hidden-*.jsonl"], folder).output)
    items = {item.id: item for item in read_dfki(folder / "items.json")}
    guesses, ours, peer = Guesses(folder / "mt-data/suggestions"), Counter(), Counter()
    for each in hidden:
        item = items[each.item.id]
        guess = guesses.of(item, each.sentence)
        ours[guess and guess.verdict, each.passes] += 1
        known = {"fail": item.reject, "pass": item.accept}
        near = [(fuzz.ratio(each.sentence, text), key) for key in known for text in known[key]]
        peer[max(near)[1] if near else None, each.passes] += 1
    show(f"{pair} blind", ours)
    show(f"{pair} peer", peer)


def timing(pair: str, folder: Path) -> None:
    """Each year has its own file of sources, so the systems are named in settings."""
    data = data_folder()
    paths = sorted(data.glob(f"wmt-outputs/*/{pair}/*.txt"), reverse=True)
    lines = [f"suites = {json.dumps(str(data / 'dfki' / pair / 'items.json'))}"]
    for number, path in enumerate([path for path in paths if path.stem != "source"][:SYSTEMS]):
        settings = {"backend": "file", "path": path, "sources": path.with_stem("source")}
        lines.append(f"[systems.wmt-{number}]")
        lines += [f"{key} = {json.dumps(str(value))}" for key, value in settings.items()]
    (folder / "mtsuite.toml").write_text("\n".join(lines), encoding="utf-8")
    stored, contents = folder / f"mt-data/suggestions/{pair}.jsonl", set()
    for seed in ("1", "2"):
        os.environ["PYTHONHASHSEED"] = seed
        seconds, megabytes, output = measure([*SUGGEST, "wmt-*"], folder)
        print(f"{output}{SYSTEMS} systems: {seconds:.1f} s, {megabytes:.0f} MB")
        contents.add(stored.read_bytes())
        stored.unlink()
    if len(contents) > 1:
        sys.exit("the two runs gave different guesses")
    print("the two runs gave the same guesses")


def main(arguments: list[str]) -> None:
    jobs = [("blind", "de-en"), ("blind", "en-de"), ("time", "de-en")]
    for kind, pair in jobs:
        if set(arguments) <= {kind, pair}:
            with tempfile.TemporaryDirectory() as name:
                {"blind": blind_test, "time": timing}[kind](pair, Path(name))


if __name__ == "__main__":
    main(sys.argv[1:])
