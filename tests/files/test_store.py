import json
import random
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite import InputError
from pytest_mtsuite.files.store import Store

THING = """
from pytest_mtsuite.files.records import Record

class Thing(Record, frozen=True):
    kind = "things"
    id: str
    text: str
    key = property(lambda self: (self.id,))
"""
exec(THING, definitions := {})
Thing = definitions["Thing"]

# Stores rows as the cache and the baseline do, and says which are safe.
WRITER = """
import itertools, sys
from pathlib import Path
from pytest_mtsuite.files.store import Store
store = Store(Path(sys.argv[1]), Thing)
for n in range(int(sys.argv[3])):
    row = Thing(f"{sys.argv[2]}-{n}", "x" * 200)
    if n % 3:
        store.append([row])
    else:
        store.update(lambda rows: rows.update({(row.id,): row}))
    print(row.id, flush=True)
"""


def writer(path, name, rows, prelude=""):
    command = [sys.executable, "-c", prelude + THING + WRITER, path, name, str(rows)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def ids(path):
    return {key for (key,) in Store(path, Thing).read()}


@given(st.dictionaries(st.text(), st.text() | st.just("a\ud800\u2028\r")))
def test_rows_come_back_whole_and_sorted(tmp_path_factory, texts):
    store = Store(tmp_path_factory.mktemp("store") / "a.jsonl", Thing)
    rows = {(key,): Thing(key, text) for key, text in texts.items()}
    store.append(rows.values())
    assert store.read() == rows
    store.update()
    header, *lines = map(json.loads, store.path.read_bytes().split(b"\n")[:-1])
    assert header == {"format": 1, "kind": "things"}
    assert lines == [{"id": key, "text": texts[key]} for key in sorted(texts)]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"format": 2, "kind": "things"}\n', ":1: format 2 is newer"),
        ('{"format": 1, "kind": "labels"}\n', ":1: this is not a things file"),
        ('{"format": 1, "kind": "things"}\n\n<<<<<<< HEAD\n', ":3: .*git conflict mark"),
        ('{"format": 1, "kind": "things"}\n{"id": "a"}\n', ":2: 'text' is missing"),
        (
            '{"format": 1, "kind": "things"}\n{"id": "a", "text": "1"}\n{"id": "a", "text": "2"}',
            ":3: an earlier line",
        ),
    ],
)
def test_a_bad_file_is_refused_and_never_rewritten(tmp_path, body, message):
    path = tmp_path / "a.jsonl"
    path.write_text(body)
    with pytest.raises(InputError, match=message):
        Store(path, Thing).update()
    assert path.read_text() == body


@pytest.mark.slow
def test_killing_a_writer_at_random_moments_loses_nothing(tmp_path):
    path, stored, moments = tmp_path / "a.jsonl", set(), random.Random(0)
    for attempt in range(50):
        with writer(path, f"run{attempt}", 10_000) as process:
            stored.add(process.stdout.readline().strip())
            time.sleep(moments.uniform(0, 0.03))
            process.kill()
            stored.update(process.stdout.read().split("\n")[:-1])
        assert stored <= ids(path)


def test_two_writers_at_once_keep_all_their_rows(tmp_path):
    writers = [writer(tmp_path / "a.jsonl", name, 60) for name in "ab"]
    stored = {key for process in writers for key in process.communicate()[0].split()}
    assert len(stored) == 120
    assert ids(tmp_path / "a.jsonl") == stored


def test_a_write_that_runs_out_of_room_leaves_what_was_stored(tmp_path):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"
    stored, error = writer(tmp_path / "a.jsonl", "a", 100, no_room).communicate()
    assert "a.jsonl: cannot be written" in error
    assert len(stored.split()) > 5
    assert ids(tmp_path / "a.jsonl") == set(stored.split())


def test_keys_of_a_users_own_survive_an_update(tmp_path):
    line = '{"id": "a", "text": "1", "ticket": 7}'
    (tmp_path / "a.jsonl").write_text(f'{{"format": 1, "kind": "things"}}\n{line}\n')
    Store(tmp_path / "a.jsonl", Thing).update(lambda rows: rows.update({("b",): Thing("b", "2")}))
    assert (tmp_path / "a.jsonl").read_text().splitlines()[1] == line
