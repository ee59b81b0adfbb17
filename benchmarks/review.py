"""How long a key press takes in the review app: storing the answer, and making the next card.

No other tool has such an app, so the ratio is that of a large project to a small one.
Usage: python benchmarks/review.py [ITEMS [LABELS]]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from pytest_mtsuite.judge import Judge, Label, Labels
from pytest_mtsuite.judge.label import Edit
from pytest_mtsuite.results import Result
from pytest_mtsuite.review.app import make_app
from pytest_mtsuite.review.queue import Queue
from pytest_mtsuite.suite import Item

ANSWERS = 30


def milliseconds(size: int, labelled: int, folder: Path) -> tuple[float, float]:
    """The median wall and CPU time, with two systems. All labels are in the file being written."""
    source, output = "Der Zeuge {} widersprach dem Anwalt.", "The witness {} {} the lawyer."
    items = [
        Item("de-en", f"{n:08}", source.format(n), "C", "P", accept=(output.format(n, "opposed"),))
        for n in range(size)
    ]
    labels = [
        Label(*item.key, item.source, output.format(n, "denied"), "fail", "reviewer")
        for n, item in enumerate(items[:labelled])
    ]
    Labels(folder).apply(Edit(tuple(labels)))
    judge = Judge(Labels(folder))
    results = [
        Result(verb, item, output.format(n, verb), judge(item, output.format(n, verb)))
        for verb in ("denied", "answered")
        for n, item in enumerate(items)
    ]
    client = make_app(Queue(items, results, judge)).test_client()
    card, walls, cpus = client.post("/api/screen", json={}).json["cards"][0], [], []
    for _ in range(ANSWERS):
        wall, cpu = time.perf_counter(), time.process_time()
        answer = {"author": "reviewer", "answers": [{"key": card["key"], "verdict": "pass"}]}
        assert client.post("/api/answer", json=answer).status_code == 200
        card = client.post("/api/screen", json={"start": card["position"] + 1}).json["cards"][0]
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return statistics.median(walls) * 1000, statistics.median(cpus) * 1000


def main(size: int = 50_000, labelled: int = 5_000) -> None:
    walls = []
    for items, labels in ((500, 50), (size, labelled)):
        with tempfile.TemporaryDirectory() as folder:
            wall, cpu = milliseconds(items, labels, Path(folder))
        walls.append(wall)
        print(f"{items:,} items, {labels:,} labels: {wall:.0f} ms an answer ({cpu:.0f} ms of CPU)")
    print(f"{size / 500:.0f} times the items take {walls[1] / walls[0]:.1f} times as long")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
