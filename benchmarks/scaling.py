"""Time and memory of each interface on generated items."""

import argparse
import csv
import json
import random
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml
from harness import Measurement, in_checkout, measure
from memories import write_memory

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
PO = [*PYTEST, "--mt-suite=memory.po"]
SINCE_THE_FIRST_RELEASE = {
    "mtsuite check": [*MTSUITE, "check", "a.txt", "--sources=sources.txt", "--pair=de-en"],
    "mtsuite generate": [*MTSUITE, "generate", "sources.txt", "--pair=de-en", "-o", "made.yaml"],
    "pytest, PO, accepted": [*PO, "--mt-system=po=file:memory.po", "--mt-update-baseline"],
    "pytest, PO, baseline and chrF": [*PO, "--mt-system=po=file:worse.po"],
    "pytest, three samples": [*PYTEST, "--mt-system=samples=file:samples.jsonl"],
    "pytest, a glossary": ["env", "--chdir=terms", *PYTEST, "--mt-system=file:../a.jsonl"],
}
COMMANDS |= SINCE_THE_FIRST_RELEASE
NEEDS = {
    "pytest, significant and four reports": "pytest --mt-update-baseline",
    "mtsuite export, from XLSX": "mtsuite convert, to XLSX",
    "mtsuite spans validate": "mtsuite spans export",
    "mtsuite spans score": "mtsuite spans export",
    "mtsuite review --import": "mtsuite review --export",
    "mtsuite suggest": "mtsuite review --import",
    "pytest, PO, baseline and chrF": "pytest, PO, accepted",
}
"""The earlier command whose files it reads."""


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
            rows.append({"id": f"item-{number}", "output": f"{word} {frame}."})
    (folder / "suites").mkdir()
    for category in range(5):
        own = items[category::5]
        phenomena = [
            {"name": f"P{at}", "items": own[at : at + 20]} for at in range(0, len(own), 20)
        ]
        document = {"pair": "de-en", "category": f"C{category}", "phenomena": phenomena}
        (folder / f"suites/{category}.yaml").write_text(yaml.dump(document, Dumper=yaml.CDumper))
    a, b = outputs.values()
    outputs["samples"] = [row | {"sample": n} for n, rows in enumerate((a, b, a)) for row in rows]
    # Every tenth source has a term, which system a translates by its second word.
    terms = [
        (i["source"].split()[0], row["output"].split()[1]) for i, row in zip(items, a, strict=True)
    ]
    (folder / "terms").mkdir()
    files = {
        **{f"{name}.jsonl": map(json.dumps, rows) for name, rows in outputs.items()},
        "sources.txt": [item["source"] for item in items],
        "a.txt": [row["output"] for row in a],
        "mtsuite.toml": ["[systems.copy]", "backend='command'", "command='cat'", "version=1"],
        "terms/mtsuite.toml": ["suites=['../suites']", "glossaries=['terms.csv']"],
        "terms/terms.csv": ["de,en", *map(",".join, terms[::10])],
    }
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines))
    write_memory(memory := folder / "memory.po", size)
    (folder / "worse.po").write_text(memory.read_text("utf-8").replace("ка", "ко"), "utf-8")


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


def with_needs(name: str) -> list[str]:
    return [*with_needs(NEEDS[name]), name] if name in NEEDS else [name]


def run_all(chosen: list[str], size: int, against: Path | None) -> Iterator[list[Measurement]]:
    """For each interface our run, and straight after it the other checkout's, in its own folder."""
    needed = {each for name in chosen for each in with_needs(name)}
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        apart(write_project, Path(ours), size)
        shutil.copytree(ours, theirs, dirs_exist_ok=True)
        for name in filter(needed.__contains__, COMMANDS):
            commands = {Path(ours): COMMANDS[name]}
            if against and name not in SINCE_THE_FIRST_RELEASE:
                commands[Path(theirs)] = in_checkout(against, COMMANDS[name])
            runs = []
            for folder, command in commands.items():
                apart(prepare, name, folder)
                runs.append(measure(command, folder))
            last_line = runs[0].output.strip().rpartition("\n")[2][:80]
            print(f"{size:,}, {name}: {cell(runs)}; {last_line}", file=sys.stderr)
            if name in chosen:
                yield runs


def cell(runs: list[Measurement]) -> str:
    shown = " against ".join(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in runs)
    return shown + "".join(f" ({run.seconds / runs[0].seconds:.1f}× as fast)" for run in runs[1:])


def main(words: list[str], sizes: list[int], against: Path | None) -> None:
    chosen = [name for name in COMMANDS if not words or any(word in name for word in words)]
    columns = [list(run_all(chosen, size, against)) for size in sizes]
    growth = ["time", "memory"] * (len(sizes) > 1)
    print("", "interface", *(f"{size:,}" for size in sizes), *growth, "", sep=" | ")
    for name, *cells in zip(chosen, *columns, strict=True):
        ratios = [f"{cells[-1][0][n] / cells[-2][0][n]:.1f}×" for n in range(len(growth))]
        print("", name, *map(cell, cells), *ratios, "", sep=" | ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run the interfaces whose names hold one of them")
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, metavar="N")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="race another checkout")
    main(**vars(parser.parse_args()))
