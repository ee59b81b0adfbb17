"""Measure the bundled patterns on translations by a reader who has not seen them.

    python scripts/blind_test.py de-en SEED > sample.txt     # 300 sources for the reader
    python scripts/blind_test.py de-en SEED answers.txt      # the figures, and each miss

A line of answers is ``ID | good | good | wrong``. Those in blind_answers/ are model-written,
for the seed 9.
"""

import random
import sys
from collections import Counter
from pathlib import Path

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.panel import KNOWN_SENTENCES
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped

SAMPLE_SIZE = 300


def show(sample: list[Item]) -> None:
    for items in grouped(sample, lambda item: item.phenomenon).values():
        print(f"# {items[0].phenomenon}: {items[0].description}")
        for item in items:
            print(item.id, f"[after: {item.context}] " * bool(item.context) + item.source)


def score(sample: list[Item], answers: Path, panel: Panel) -> None:
    lines = answers.read_text(encoding="utf-8").splitlines()
    sentences = {id_: rest for id_, *rest in (line.split(" | ") for line in lines)}
    verdicts: dict[str, Counter[str]] = {"good": Counter(), "wrong": Counter()}
    for item in sample:
        for kind, sentence in zip(("good", "good", "wrong"), sentences[item.id], strict=True):
            found = panel(item, sentence)
            if found.judge not in KNOWN_SENTENCES:  # else the suite knows it already
                verdicts[kind][found.verdict] += 1
                if found.verdict != ("pass" if kind == "good" else "fail"):
                    print(f"{item.id}: {kind}, {found.verdict}: {sentence}")
    for kind, counts in verdicts.items():
        shares = [f"{name} {n} ({n / counts.total():.1%})" for name, n in sorted(counts.items())]
        print(f"{counts.total()} {kind}: {', '.join(shares)}")


def main(pair: str, seed: str, answers: str = "") -> None:
    project = Project()
    items = project.items([pair])
    chosen = random.Random(f"{pair} {seed}").sample(range(len(items)), SAMPLE_SIZE)
    sample = [items[index] for index in sorted(chosen)]
    if answers:
        score(sample, Path(answers), project.panel())
    else:
        show(sample)


if __name__ == "__main__":
    main(*sys.argv[1:])
