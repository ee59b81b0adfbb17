import json
from pathlib import Path

import pytest

SOURCES = ["The hotel has 1,427 rooms.", "", "The lock is rusty.", "The lock is rusty."]
GOOD = ["Das Hotel hat 1.427 Zimmer.", "", "Das Schloss ist rostig.", "Das Schloss ist rostig."]
BAD = ["Das Hotel hat 147 Zimmer.", "", "Das Schloss ist rostig.", "Das \x1b[2J ist rostig."]
ON_SOURCES = "--sources", "src.txt", "--pair", "en-de"


def write(name, lines):
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def checks_in(text):
    return [[each["check"] for each in row["findings"]] for row in json.loads(text)["results"]]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, lines in ("src.txt", SOURCES), ("good.txt", GOOD), ("bad.txt", BAD):
        write(name, lines)


def test_sound_outputs_are_green(mtsuite):
    run = mtsuite("check", "good.txt", *ON_SOURCES)
    assert (run.status, run.out.split()[-3:]) == (0, ["good", "4", "0"])


def test_findings_are_shown_for_each_system_and_line(mtsuite):
    run = mtsuite("check", "good.txt", "bad.txt", *ON_SOURCES, "--json", "found.json")
    assert run.status == 1
    assert "bad:1: numbers: the source has 1,427 and the output has 147" in run.out
    assert "\x1b" not in run.out
    text = Path("found.json").read_text(encoding="utf-8")
    assert checks_in(text) == [[], [], [], [], ["numbers"], [], [], ["garbage"]]
    assert json.loads(text)["results"][4] == {
        "system": "bad",
        "line": 1,
        "pair": "en-de",
        "source": SOURCES[0],
        "output": BAD[0],
        "findings": [
            {
                "check": "numbers",
                "reason": "the source has 1,427 and the output has 147",
                "spans": [[14, 17]],
            }
        ],
    }


def test_an_empty_output_is_red(mtsuite):
    write("gap.txt", ["", *GOOD[1:]])
    run = mtsuite("check", "gap.txt", *ON_SOURCES, "--json", "-")
    assert (run.status, checks_in(run.out)) == (1, [["length"], [], [], []])


def test_a_system_translates_the_sources(mtsuite):
    run = mtsuite("check", "command:cat", *ON_SOURCES, "--json", "-")
    assert checks_in(run.out) == [["language"], [], ["language"], ["language"]]


def test_a_file_may_hold_its_sources_and_pair(mtsuite):
    rows = [{"pair": "en-de", "source": SOURCES[0], "output": each[0]} for each in (GOOD, BAD)]
    write("rows.jsonl", map(json.dumps, rows))
    assert checks_in(mtsuite("check", "rows.jsonl", "--json", "-").out) == [[], ["numbers"]]


def test_a_decoders_log_is_put_in_order(mtsuite):
    write("log.txt", (f"H-{n}\t-0.1\t{BAD[n]}" for n in (3, 0, 2, 1)))
    run = mtsuite("check", "log.txt", *ON_SOURCES, "--json", "-")
    assert checks_in(run.out) == [["numbers"], [], [], ["garbage"]]


def test_a_long_list_is_cut_unless_all_is_asked_for(mtsuite):
    write("src.txt", [SOURCES[0]] * 25)
    write("bad.txt", [BAD[0]] * 25)
    assert "bad: 5 more" in mtsuite("check", "bad.txt", *ON_SOURCES).out
    assert "bad:25: numbers" in mtsuite("check", "bad.txt", *ON_SOURCES, "--all").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (ON_SOURCES, "name the outputs"),
        (("good.txt", "--pair", "en-de"), "give --sources"),
        (("good.txt", "--sources", "src.txt"), "--pair en-ja"),
        (("short.txt", *ON_SOURCES), "2 lines, but src.txt has 4"),
    ],
)
def test_bad_input_is_refused(mtsuite, arguments, message):
    write("short.txt", GOOD[2:])
    run = mtsuite("check", *arguments)
    assert run.status == 2
    assert message in run.err


def test_a_large_file_keeps_its_order(mtsuite):
    write("src.txt", (f"It has {n} rooms." for n in range(1000, 5500)))
    write("big.txt", (f"Es hat {n + (n % 997 == 0)} Zimmer." for n in range(1000, 5500)))
    found = checks_in(mtsuite("check", "big.txt", *ON_SOURCES, "--json", "-").out)
    assert [n for n, checks in enumerate(found, 1000) if checks] == [1994, 2991, 3988, 4985]


def test_lost_lines_are_found_where_a_run_would_find_them(workspace, mtsuite):
    row = {"source": "First line.\nSecond line.", "output": "Erste Zeile. Zweite Zeile."}
    workspace.write("out.jsonl", json.dumps(row))
    assert "the source has 2 lines" in mtsuite("check", "out.jsonl", "--pair=en-de").out
