"""The review app through its real server, on generated items of which a tenth have a label.

No other tool has such an app, so the last column is the ratio of a large project to a small one.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from itertools import starmap
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from harness import in_checkout
from scaling import MTSUITE, SIZES, A, B, apart, write_project

from pytest_mtsuite.labels.label import Edit, Label
from pytest_mtsuite.project import Project

ANSWERS = 20
AUTHOR = "reviewer"
REVIEW = [*MTSUITE, "review", A, B, "--no-browser", "--port=0"]


def add_labels(folder: Path) -> None:
    """All in the file that the answers go to."""
    project = Project(folder)
    items = project.items()[::10]
    labels = [Label(*item.key, item.source, "earlier", "fail", AUTHOR) for item in items]
    project.panel().labels.apply(Edit(tuple(labels)))


def post(address: str, route: str, **body: object) -> Any:
    headers = {"Content-Type": "application/json"}
    request = Request(f"{address}api/{route}", json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request) as reply:
        return json.load(reply)


def session(address: str, card: Any) -> dict[str, float]:
    keys = []
    for _ in range(ANSWERS):
        start = time.perf_counter()
        post(address, "answer", author=AUTHOR, answers=[{"key": card["key"], "verdict": "pass"}])
        card = post(address, "screen", start=card["position"] + 1)["cards"][0]
        keys.append(time.perf_counter() - start)
    start = time.perf_counter()
    post(address, "screen", filter={"search": "abe"})
    search = time.perf_counter() - start
    return {"an answer, ms": 1000 * statistics.median(keys), "a search, ms": 1000 * search}


def figures(command: list[object], project: Path) -> dict[str, float]:
    """In a copy of the project. The start lasts until the first card has come."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(project, folder, dirs_exist_ok=True)
        start = time.perf_counter()
        server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        try:
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            card = post(address, "screen")["cards"][0]
            found = {"start, s": time.perf_counter() - start, **session(address, card)}
        finally:
            server.kill()
        used = os.wait4(server.pid, 0)[2]
    return found | {
        "CPU in all, s": used.ru_utime + used.ru_stime,
        "memory, MB": used.ru_maxrss / 1024,
    }


def race(commands: list[list[object]], size: int, rounds: int) -> dict[str, list[float]]:
    """Each figure's median for each command. The commands take turns."""
    with tempfile.TemporaryDirectory() as name:
        apart(write_project, Path(name), size)
        apart(add_labels, Path(name))
        turns = [[figures(command, Path(name)) for command in commands] for _ in range(rounds)]
    by_command = list(zip(*turns, strict=True))
    return {
        what: [statistics.median(run[what] for run in runs) for runs in by_command]
        for what in turns[0][0]
    }


def cell(ours: float, *theirs: float) -> str:
    return f"{ours:.1f}" + "".join(f" against {each:.1f} ({each / ours:.2f}×)" for each in theirs)


def main(sizes: list[int], against: Path | None, rounds: int) -> None:
    commands = [REVIEW, in_checkout(against, REVIEW)] if against else [REVIEW]
    columns = [race(commands, size, rounds) for size in sizes]
    for what in columns[0]:
        cells = [column[what] for column in columns]
        growth = [f"{cells[-1][0] / cells[-2][0]:.1f}×"] if len(sizes) > 1 else []
        print("", what, *starmap(cell, cells), *growth, "", sep=" | ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, metavar="N")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="race another checkout")
    parser.add_argument("--rounds", type=int, default=3, metavar="N")
    main(**vars(parser.parse_args()))
