"""Runs written as letters, for the tests of comparisons and their reports."""

from dataclasses import replace

from support import item

from pytest_mtsuite.judge import Judgement
from pytest_mtsuite.reports import render_run
from pytest_mtsuite.results import Result, Run, SystemInfo
from pytest_mtsuite.results.outcomes import Policy

JUDGEMENTS = {
    "p": Judgement("pass", "a positive pattern matches"),
    "f": Judgement("fail", "a negative pattern matches"),
    "u": Judgement("undecided", "no pattern matches"),
    "g": Judgement("undecided", "no pattern matches", suggested="pass"),
    "e": Judgement("error", "the backend is down"),
    "s": Judgement("skipped", "no output"),
}
HOSTILE = [
    "</script><img src=x onerror=window.hacked=1>",
    "=1+1",
    "a|b",
    "50% & $x_1$",
    r"[1] \input{/dev/null} ^~#`**bold**` <!-- -- >",
    '"Straße" Привет 猫 🙂',
]


def run_of(systems, categories=("Words",), pair="de-en"):
    """Each system has a letter for each item, and a space between the categories."""
    items, results = {}, []
    for system, words in systems.items():
        for category, letters in zip(categories, words.split(), strict=True):
            for number, letter in enumerate(letters):
                id_ = f"{category}-{number}"
                if id_ not in items:
                    phenomenon = f"{category} {'odd' if number % 2 else 'even'}"
                    items[id_] = item(pair=pair, id=id_, category=category, phenomenon=phenomenon)
                output = None if letter in "es" else f"output {letter}"
                results.append(
                    Policy().applied_to(Result(system, items[id_], output, JUDGEMENTS[letter]))
                )
    return Run(dict.fromkeys(systems, SystemInfo("a test system")), results)


def hostile_run():
    """Each hostile text is a system, a category, a phenomenon, an id, a source and an output."""
    items = [item(id=t, source=t, category=t, phenomenon=t, accept=[t]) for t in HOSTILE]
    results = [
        Result(system, each, each.source, Judgement("pass" if a <= b else "fail", each.source))
        for a, system in enumerate(HOSTILE)
        for b, each in enumerate(items)
    ]
    return Run({text: SystemInfo(text) for text in HOSTILE}, results)


def nightly_reports(workspace, nights):
    """A JSON report of one system for each night from 1 March on, under the given names."""
    for day, (name, letters) in enumerate(nights.items(), 1):
        time, commit = f"2026-03-{day:02}T02:00:00+00:00", f"{day:02}abcdef" * 5
        run = replace(run_of({"nightly": letters}), time=time, commit=commit)
        workspace.write(f"reports/{name}.json", render_run(run, "json"))
