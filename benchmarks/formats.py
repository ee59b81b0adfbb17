"""mtsuite score beside sacrebleu's own command, and how the readers' cost grows with the items.

An argument limits the number of segments and items, for a quick trial.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

from harness import data_folder, race

from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import make_item
from pytest_mtsuite.suite.conversion import convert

METRICS = ("BLEU", "chrF2", "TER")


def write_plain_texts(folder: Path, limit: int) -> list[str]:
    """The reference and the five systems of WMT22 liv-en. Gives the systems' files."""
    tree = ElementTree.parse(data_folder() / "formats/wmttest2022.liv-en.all.xml")
    texts: dict[str, list[str]] = {}
    for element in [*tree.iter("ref"), *tree.iter("hyp")]:
        lines = texts.setdefault(element.get("system", "ref"), [])
        lines += [f"{seg.text or ''}\n" for seg in element.iter("seg")]
    for name, lines in texts.items():
        (folder / name).write_text("".join(lines[:limit]), encoding="utf-8")
    return [name for name in texts if name != "ref"]


def compare_scoring(folder: Path, limit: int, rounds: int) -> None:
    systems = write_plain_texts(folder, limit)
    ours = [sys.executable, "-m", "pytest_mtsuite", "score", *systems, "-r", "ref", "--json=-"]
    peer = [sys.executable, "-m", "sacrebleu", "ref", "-i", *systems, "-q", "-w", "6"]
    times = race({"ours": ours, "peer": [*peer, "-m", "bleu", "chrf", "ter"]}, folder, rounds)
    found = [f"{row['score']:.6f}" for row in json.loads(times["ours"].output)["scores"]]
    if found != [row[metric] for row in json.loads(times["peer"].output) for metric in METRICS]:
        sys.exit("the scores differ")
    own, other = times["ours"].seconds, times["peer"].seconds
    print(f"score: ours {own:.2f} s, sacrebleu {other:.2f} s, {other / own:.2f} times as long")


def reading_seconds(folder: Path, suffix: str, size: int) -> float:
    shared = {"pair": "de-en", "category": "Words", "phenomenon": "Nouns", "positive": r"\bdog\b"}
    items = [
        make_item(
            shared | {"id": f"i{n}", "source": f"Hund {n}.", "accept": f"Dog {n}."}, folder, n
        )
        for n in range(size)
    ]
    write_atomically(folder / f"suite{suffix}", convert(items, suffix).content)
    project, start = Project(folder), time.process_time()
    project.items([f"suite{suffix}"])
    return time.process_time() - start


def main() -> None:
    limit = int(sys.argv[1]) if sys.argv[1:] else 50_000
    with tempfile.TemporaryDirectory() as name:
        compare_scoring(Path(name), limit, rounds=1 if sys.argv[1:] else 3)
        for suffix in (".yaml", ".json", ".csv", ".xlsx"):
            small, large = (reading_seconds(Path(name), suffix, n) for n in (limit // 10, limit))
            print(f"{suffix}: {limit // 10:,} items in {small:.2f} s, {limit:,} in {large:.2f} s")


if __name__ == "__main__":
    main()
