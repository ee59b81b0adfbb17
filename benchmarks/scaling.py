"""Time and memory of each interface on 100, 5,000 and 50,000 generated items.

Arguments choose the interfaces whose names hold one of them. Some need earlier ones' files.
"""

import csv
import json
import random
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml
from harness import measure

SIZES = (100, 5_000, 50_000)
PYTEST = [sys.executable, "-m", "pytest"]
MTSUITE = [sys.executable, "-m", "pytest_mtsuite"]
A, B = "a=file:a.jsonl", "b=file:b.jsonl"
REPORTS = [f"--mt-{kind}=report.{kind}" for kind in ("json", "junit", "markdown", "html")]
API = f"import pytest_mtsuite as mt; print(mt.load_suite().judge('{A}').rates())"
COMMANDS = {
    "pytest": [*PYTEST, f"--mt-system={A}"],
    "pytest, a command and its cache": [*PYTEST, "--mt-system=copy"],
    "pytest --mt-update-baseline": [*PYTEST, f"--mt-system={A}", "--mt-update-baseline"],
    "pytest, significant and four reports": [
        *(*PYTEST, f"--mt-system={B}", "--mt-baseline=a", "--mt-gate=significant", *REPORTS)
    ],
    "mtsuite export": [*MTSUITE, "export"],
    "mtsuite lint": [*MTSUITE, "lint"],
    "mtsuite compare --html": [*MTSUITE, "compare", A, B, "--html=compare.html"],
    "mtsuite convert": [*MTSUITE, "convert", "suites", "-o", "suite.csv"],
    "mtsuite convert, to XLSX": [*MTSUITE, "convert", "suites", "-o", "suite.xlsx"],
    "mtsuite export, from XLSX": [*MTSUITE, "export", "suite.xlsx"],
    "mtsuite systems": [*MTSUITE, "systems", "copy", A],
    "mtsuite score": [*MTSUITE, "score", A, B, "--suite=suites"],
    "mtsuite spans export": [*MTSUITE, "spans", "export", A, "-o", "spans.txt"],
    "mtsuite spans validate": [*MTSUITE, "spans", "validate", "spans.txt"],
    "mtsuite spans score": [*MTSUITE, "spans", "score", "spans.txt", "--gold=gold.tsv"],
    "mtsuite review --export": [*MTSUITE, "review", A, "--export=queue.csv"],
    "mtsuite review --import": [*MTSUITE, "review", "--import=answers.csv", "--author=bench"],
    "Python API": [sys.executable, "-c", API],
    "mtsuite suggest": [*MTSUITE, "suggest", A, B],
}


def write_project(folder: Path, size: int) -> None:
    """Every item has patterns of its own. About 60% of the outputs pass, and 20% are undecided."""
    chance = random.Random(size)

    def words(count: int) -> list[str]:
        return ["".join(chance.choices("aeioubdgklmnprst", k=6)) for _ in range(count)]

    items, outputs = [], {"a": [], "b": []}
    for number in range(size):
        good, synonym, bad, other = words(4)
        frame = " ".join(words(7))
        items.append(
            {
                "id": f"item-{number}",
                "source": " ".join(words(8)),
                "positive": rf"\b({good}|{synonym})\w*",
                "negative": rf"\b{bad}\b",
                "accept": [f"{frame} {good}.", f"{frame} {good[:-1]}."],
                "reject": f"{frame} {bad}.",
            }
        )
        for rows in outputs.values():
            word = chance.choice([good, good, synonym, bad, other])
            rows.append(json.dumps({"id": f"item-{number}", "output": f"{word} {frame}."}))
    (folder / "suites").mkdir()
    for category in range(5):
        own = items[category::5]
        phenomena = [
            {"name": f"P{at}", "items": own[at : at + 20]} for at in range(0, len(own), 20)
        ]
        document = {"pair": "de-en", "category": f"C{category}", "phenomena": phenomena}
        (folder / f"suites/{category}.yaml").write_text(yaml.dump(document, Dumper=yaml.CDumper))
    for name, rows in outputs.items():
        (folder / f"{name}.jsonl").write_text("\n".join(rows))
    (folder / "mtsuite.toml").write_text(
        "[systems.copy]\nbackend='command'\ncommand='cat'\nversion=1"
    )


def prepare(name: str, folder: Path) -> None:
    """Make the file that a person would, from what an earlier command wrote."""
    if name == "mtsuite spans score":
        lines = (folder / "spans.txt").read_text().splitlines(keepends=True)
        (folder / "gold.tsv").write_text("".join(["header\n", *lines[3:]]))
    if name == "mtsuite review --import":
        rows = list(csv.DictReader((folder / "queue.csv").read_text("utf-8-sig").splitlines()))
        with (folder / "answers.csv").open("w") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(row | {"verdict": "fail"} for row in rows)


def apart(function: Callable[..., None], *arguments: object) -> None:
    """A child's peak memory starts at its parent's, so this process must stay small."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(function, *arguments).result()


def main(wanted: list[str]) -> None:
    chosen = [name for name in COMMANDS if not wanted or any(word in name for word in wanted)]
    cells: dict[str, list] = {name: [] for name in chosen}
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            apart(write_project, Path(folder), size)
            for name in chosen:
                apart(prepare, name, Path(folder))
                cells[name].append(measure(COMMANDS[name], Path(folder)))
                print(f"{size:,}, {name}: {cells[name][-1][:2]}", file=sys.stderr)
    print(f"| interface | {' | '.join(f'{size:,}' for size in SIZES)} | time | memory |")
    for name, runs in cells.items():
        shown = " | ".join(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in runs)
        time, memory = runs[2].seconds / runs[1].seconds, runs[2].megabytes / runs[1].megabytes
        print(f"| {name} | {shown} | {time:.1f}× | {memory:.1f}× |")


if __name__ == "__main__":
    main(sys.argv[1:])
