"""The tutorial is followed step by step, as it stands in the page."""

import csv
import os
import re
import subprocess
import sysconfig
from pathlib import Path

from support import REPOSITORY, need_program

PAGE = (REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8")
STEPS = re.findall(r"^([^\n]*)\n\n```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def answer_in_the_sheet(path, column, answer):
    with path.open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row, (row | {column: answer}).values()])


def run_session(session):
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(command, shell=True, capture_output=True, encoding="utf-8")
        assert not [line for line in shown if line not in done.stdout], done.stdout
        yield done.returncode


def test_the_tutorial_leads_from_an_empty_folder_to_ci(workspace, monkeypatch):
    need_program("git")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    statuses = []
    for words, language, block in STEPS:
        if asked := re.match(r"Write `(\w+)` in the `(\w+)` column", words):
            answer_in_the_sheet(Path("queue.csv"), asked[2], asked[1])
        if language == "console":
            statuses.append([*run_session(block)])
        else:
            workspace.write(re.search(r"`([^`]+)`:$", words)[1], block)
    assert statuses == [[0, 0], [1], [1, 0], [0, 0], [0, 0, 0]]
    tracked = subprocess.check_output(["git", "ls-files", "mt-data"], text=True).split()
    assert {"mt-data/baselines/mine.jsonl", "mt-data/labels/de-en.ada.jsonl"} <= {*tracked}
    assert Path("summary.md").stat().st_size
