"""The review app through its real server, on generated items of which a tenth have a label.

No other tool has such an app, so the ratio is that of a large project to a small one.
"""

import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from scaling import MTSUITE, SIZES, A, B, apart, write_project

from pytest_mtsuite.labels.label import Edit, Label
from pytest_mtsuite.project import Project

ANSWERS = 20
AUTHOR = "reviewer"


def add_labels(folder: Path) -> None:
    """All in the file that the answers go to."""
    project = Project(folder)
    items = project.items()[::10]
    labels = [Label(*item.key, item.source, "earlier", "fail", AUTHOR) for item in items]
    project.panel().labels.apply(Edit(tuple(labels)))


def session(address: str) -> dict[str, float]:
    def post(route: str, **body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        request = Request(f"{address}api/{route}", json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    card, keys = post("screen")["cards"][0], []
    for _ in range(ANSWERS):
        start = time.perf_counter()
        post("answer", author=AUTHOR, answers=[{"key": card["key"], "verdict": "pass"}])
        card = post("screen", start=card["position"] + 1)["cards"][0]
        keys.append(time.perf_counter() - start)
    start = time.perf_counter()
    post("screen", filter={"search": "abe"})
    search = time.perf_counter() - start
    return {"an answer, ms": 1000 * statistics.median(keys), "a search, ms": 1000 * search}


def figures(folder: Path) -> dict[str, float]:
    command, start = [*MTSUITE, "review", A, B, "--no-browser", "--port=0"], time.perf_counter()
    server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    try:
        address = re.findall(r"http://\S+", server.stdout.readline())[0]
        found = {"start, s": time.perf_counter() - start, **session(address)}
    finally:
        server.kill()
    used = os.wait4(server.pid, 0)[2]
    return found | {
        "CPU in all, s": used.ru_utime + used.ru_stime,
        "memory, MB": used.ru_maxrss / 1024,
    }


def main() -> None:
    runs = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            apart(write_project, Path(name), size)
            apart(add_labels, Path(name))
            runs.append(figures(Path(name)))
    for what in runs[0]:
        cells = " | ".join(f"{run[what]:.1f}" for run in runs)
        print(f"| {what} | {cells} | {runs[2][what] / runs[1][what]:.1f}× |")


if __name__ == "__main__":
    main()
