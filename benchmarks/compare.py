"""Verdicts per second of `mtsuite compare` on every WMT system, beside the hand-written test."""

import argparse
import csv
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from harness import data_folder, in_checkout, race

PAIRS = ("de-en", "en-de")
COUNTS = {"pass": "pass", "fail": "fail", "undecided": "undecided", "skipped": "missing"}
FASTEST_PYTEST = ["-q", "--tb=no", "-rN", "-p", "no:cacheprovider", "-p", "no:mtsuite"]


def lines_of(path: Path) -> list[str]:
    return path.read_bytes().decode().split("\n")[:-1]


def name_of(row: dict[str, str]) -> str:
    return f"{row['year']}.{row['pair']}.{row['system']}"


def write_project(data: Path, expected: list[dict[str, str]], folder: Path) -> None:
    """Each year has its own file of sources, so the systems are named in settings."""
    suites = [str(data / "dfki" / pair / "items.json") for pair in PAIRS]
    lines = [f"suites = {json.dumps(suites)}", 'missing = "skip"']
    for row in expected:
        outputs = data / "wmt-outputs" / row["year"] / row["pair"]
        settings = {
            "backend": "file",
            "path": str(outputs / f"{row['system']}.txt"),
            "sources": str(outputs / "source.txt"),
            "pairs": [row["pair"]],
        }
        lines.append(f'[systems."{name_of(row)}"]')
        lines += [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
    no_checks = ['checks.ignore = "all"', *lines]
    for name, own in ((".", lines), ("no-checks", no_checks)):
        (folder / name).mkdir(exist_ok=True)
        (folder / name / "mtsuite.toml").write_text("\n".join(own), encoding="utf-8")


def write_peer(data: Path, folder: Path) -> int:
    """The peer judges one WMT system on every item. Returns the number of its verdicts."""
    rows = []
    for pair in PAIRS:
        files = (
            data / "wmt-outputs/wmt22" / pair / name for name in ("source.txt", "Online-B.txt")
        )
        outputs = dict(zip(*map(lines_of, files), strict=True))
        for item in json.loads((data / "dfki" / pair / "items.json").read_bytes())["items"]:
            output = outputs.get(item["source_sentence"].strip(), "")
            rows.append(json.dumps({"pair": pair, "id": item["id"], "output": output}) + "\n")
    (folder / "outputs.jsonl").write_text("".join(rows), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("peer.py"), folder / "test_peer.py")
    return len(rows)


def check_counts(report: Path, expected: list[dict[str, str]]) -> None:
    systems = json.loads(report.read_bytes())["systems"]
    found = {system["name"]: [system[key] for key in COUNTS] for system in systems}
    if found != {name_of(row): [int(row[key]) for key in COUNTS.values()] for row in expected}:
        sys.exit("the counts are not those of expected.tsv")


def main(rounds: int, against: Path | None) -> None:
    data = data_folder()
    expected = list(csv.DictReader(lines_of(data / "wmt-outputs/expected.tsv"), delimiter="\t"))
    verdicts = sum(int(row[key]) for row in expected for key in ("pass", "fail", "undecided"))
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "MTSUITE_TEST_DATA": str(data)}
    compare = [sys.executable, "-m", "pytest_mtsuite", "compare", "wmt*"]
    commands = {
        "peer": [sys.executable, "-m", "pytest", *FASTEST_PYTEST, "test_peer.py"],
        "compare": compare,
        "compare --json": [*compare, "--json=report.json"],
        "checks off": ["env", "--chdir=no-checks", *compare],
    }
    if against:
        commands["other checkout"] = in_checkout(against, compare)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_project(data, expected, folder)
        peer_verdicts = write_peer(data, folder)
        measured = race(commands, folder, rounds)
        check_counts(folder / "report.json", expected)
    print(f"{len(expected)} systems, {verdicts:,} verdicts, all counts as expected")
    peer_speed = peer_verdicts / measured["peer"].seconds
    for name, (seconds, megabytes, _) in measured.items():
        speed = (peer_verdicts if name == "peer" else verdicts) / seconds
        print(
            f"{name:15}{seconds:6.1f} s{megabytes:6.0f} MB{speed:9,.0f} verdicts/s"
            f"{speed / peer_speed:6.1f} times the peer"
        )
    if against:
        ratio = measured["other checkout"].seconds / measured["checks off"].seconds
        print(f"with the checks off, compare is {ratio:.2f} times as fast as in {against}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, default=5)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="race another checkout")
    main(**vars(parser.parse_args()))
