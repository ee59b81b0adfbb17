"""`mtsuite check` beside pofilter, and how the checks' time grows with an output's length.

Give the path of pofilter, from translate-toolkit in an environment of its own: it is GPL.
"""

import sys
import tempfile
import time
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po
from harness import data_folder, race

from pytest_mtsuite.checks import findings_of, mtsuite_checks
from pytest_mtsuite.text import split_lines

SEGMENTS = 30_000
LIKE_TESTS = (
    *("unchanged", "doublewords", "long", "short", "numbers", "printf", "pythonbraceformat"),
    *("variables", "xmltags", "urls", "emails"),
)
UNITS = ("Das Haus ist alt. ", "a", "{", "{n, plural, ", "<b>", "[", "7", "1,5 ", "a@", "*a ", "猫")


def segments(folders: str) -> list[tuple[str, str]]:
    """Up to 30,000 outputs of WMT systems, with their sources."""
    rows = []
    for folder in sorted(data_folder().glob(folders)):
        texts = {p.stem: split_lines(p.read_bytes().decode()) for p in sorted(folder.glob("*.txt"))}
        sources = texts.pop("source")
        for outputs in texts.values():
            rows += [row for row in zip(sources, outputs, strict=True) if all(row)]
    return rows[-SEGMENTS:]


def beside(pofilter: str, pair: str, rows: list[tuple[str, str]]) -> None:
    catalog = Catalog(locale=pair[3:], fuzzy=False)
    for number, (source, output) in enumerate(rows):
        catalog.add(source, output, context=str(number))
    ours = [sys.executable, "-m", "pytest_mtsuite", "check", "hyp.txt", "--sources", "src.txt"]
    tests = [f"--test={name}" for name in LIKE_TESTS]
    commands = {
        "mtsuite check": [*ours, "--pair", pair, "--all"],
        "pofilter": [
            pofilter,
            "--progress=none",
            f"--language={pair[3:]}",
            *tests,
            "in.po",
            "out.po",
        ],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, lines in zip(("src.txt", "hyp.txt"), zip(*rows, strict=True), strict=True):
            (folder / file).write_text("\n".join(lines) + "\n", encoding="utf-8")
        with (folder / "in.po").open("wb") as po:
            write_po(po, catalog, width=0)
        runs = race(commands, folder, rounds=3)
    for name, run in runs.items():
        print(f"{name}: {run.seconds:.2f} s, {run.megabytes:.0f} MB")
    print(f"  {runs['pofilter'].seconds / runs['mtsuite check'].seconds:.1f} times as fast")


def seconds_for(rows: list[tuple[str, str]]) -> float:
    checks, start = mtsuite_checks(), time.process_time()
    for source, output in rows:
        findings_of(source, output, "de-en", checks)
    return time.process_time() - start


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rows, paragraphs = segments("wmt-outputs/*/de-en"), segments("wmt24/en-cs")
    for name, pair, texts in ("sentences", "de-en", rows), ("paragraphs", "en-cs", paragraphs):
        print(f"{len(texts):,} {name}, {len(set(texts)):,} of them different")
        beside(sys.argv[1], pair, texts)
    print(f"the nine checks: {seconds_for(rows) / len(rows) * 1e6:.0f} µs of CPU for a segment")
    for unit in UNITS:
        times = [
            min(seconds_for([("Take 12 <b>{x}</b>.", unit * (size // len(unit)))]) for _ in "123")
            for size in (20_000, 200_000)
        ]
        print(f"{unit!r:22} ten times the length: {times[1] / times[0]:.1f} times the time")


if __name__ == "__main__":
    main()
