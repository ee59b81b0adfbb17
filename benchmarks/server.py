"""The server under 50 teams' uploads and kill -9, and a leaderboard of 1,000 beside one of 100.

It uses SQLite, or the empty database in MTSUITE_DATABASE_URL. An argument sets the number of teams.
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from harness import data_folder

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from serving import Process, Site, wait_until

from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.models import Evaluation, Primary, Submission

DATA = data_folder()
TASKS = {
    "load": f"pair='en-cs'\nsources='{DATA}/wmt24/en-cs/source.txt'\n"
    f"references='{DATA}/wmt24/en-cs/refA.txt'\nmetrics='bleu'",
    **dict.fromkeys(
        ("100", "1000"),
        f"pair='de-en'\nsources='{DATA}/wmt-outputs/wmt22/de-en/source.txt'\nmetrics='bleu'\n"
        f"references='{DATA}/wmt-outputs/wmt22/de-en/Online-A.txt'\nconditions='plain'\n"
        f"suite='{DATA}/dfki/de-en/items.json'",
    ),
}
PAGES = ("/", "/tasks/load", "/tasks/load/leaderboard")


def copy_of(row, **changes):
    values = {column.key: getattr(row, column.key) for column in row.__table__.columns}
    return type(row)(**values | changes)


def fill(site, task, files, size):
    """A primary submission for each of so many teams. All but the first few are copies."""
    ids = [
        site.visitor(f"Team {n}").submit(task, each.read_bytes()) for n, each in enumerate(files)
    ]
    site.work()
    with site.database.writing() as session:
        for n in range(len(ids), size):
            original, name = session.get(Submission, ids[n % len(ids)]), f"Team {n}"
            keys = {"name": name, "folded_name": accounts.folded(name), "session_key": name}
            team = accounts.named(session, name) or copy_of(original.account, id=None, **keys)
            session.add(team)
            session.flush()
            session.add(copy := copy_of(original, id=None, account_id=team.id, file=b""))
            session.flush()
            session.add(copy_of(session.get(Evaluation, original.id), submission_id=copy.id))
            place = {"task": task, "data_condition": "open", "account_id": team.id}
            session.add(Primary(**place, submission_id=copy.id))


def seconds_for(url, cookie):
    start = time.perf_counter()
    with urlopen(Request(url, headers={"Cookie": cookie})) as reply:
        assert b"Team 0" in reply.read()
    return time.perf_counter() - start


def time_leaderboards(site, url, cookie):
    pages = {size: f"{url}/tasks/{size}/leaderboard" for size in ("100", "1000")}
    seconds_for(f"{url}/tasks/load/leaderboard", cookie)

    def once(changed=False):
        for task in pages if changed else ():
            primaries = f"SELECT max(submission_id) FROM primaries WHERE task = '{task}'"
            with site.database.writing() as session:
                session.get(Evaluation, site.query(primaries)[0][0]).labels_revision += 1
        return [seconds_for(page, cookie) for page in pages.values()]

    cases = {
        "first after the start": [once()],
        "first after a change": [once(changed=True) for _ in range(30)],
        "otherwise": [once() for _ in range(100)],
    }
    for name, rounds in cases.items():
        small, large = map(statistics.median, zip(*rounds, strict=True))
        times = f"100 in {1000 * small:.1f} ms, 1,000 in {1000 * large:.1f} ms"
        print(f"leaderboard, {name}: {times}, {large / small:.2f} times as long")


def load(site, started, server, cookie, files, teams):
    url, acknowledged, timings, done = server.url, {}, [], threading.Event()
    with site.database.reading() as session:
        members = [accounts.named(session, f"Team {n}") for n in range(teams)]
    tokens = [accounts.new_token(site.database, each) for each in members]
    scores = "SELECT submission_id, CAST(scores AS text) FROM evaluations"
    expected = [text for _, text in site.query(f"{scores} ORDER BY 1")[: len(files)]]
    worker = started("--worker")
    wait_until(lambda: not site.query("SELECT id FROM jobs"))

    def pause_and_open(page):
        time.sleep(0.02)
        return seconds_for(url + page, cookie)

    idle = {page: statistics.median(pause_and_open(page) for _ in range(40)) for page in PAGES}

    def upload(n):
        headers, kind = {"Authorization": f"Bearer {tokens[n]}"}, n % len(files)
        request = Request(
            f"{url}/api/tasks/load/submissions?primary=1", files[kind].read_bytes(), headers
        )
        while True:
            try:
                with urlopen(request) as reply:
                    acknowledged[json.load(reply)["id"]] = expected[kind]
                return
            except HTTPError:
                raise
            except (OSError, HTTPException):  # the server is down
                time.sleep(0.5)

    def browse():
        while not done.is_set():
            for page in PAGES:
                try:
                    is_busy = len(acknowledged) < teams
                    timings.append((pause_and_open(page) / idle[page], is_busy))
                except HTTPError:
                    raise
                except (OSError, HTTPException):
                    pass

    with ThreadPoolExecutor(teams + 1) as pool:
        browsing, uploads = pool.submit(browse), pool.map(upload, range(teams))
        try:
            wait_until(lambda: len(acknowledged) >= teams // 2)
            server.kill()
            before = len(acknowledged)
            started(f"--port={url.rpartition(':')[2]}")
            list(uploads)
            wait_until(lambda: len(site.query("SELECT id FROM jobs")) < teams // 2, 900)
            worker.kill()
            while site.query("SELECT id FROM jobs"):
                time.sleep(0.5)
        finally:
            done.set()
        browsing.result()
    stored = [(id_, text) for id_, text in site.query(scores) if id_ in acknowledged]
    assert sorted(stored) == sorted(acknowledged.items()), "a result is missing, double or wrong"
    print(
        f"{len(stored)} acknowledged, {before} before the kill; each has one result, the right one"
    )
    print("idle:", ", ".join(f"{page} {1000 * time:.1f} ms" for page, time in idle.items()))
    phases = {"until all is scored": timings, "while uploads last": [t for t in timings if t[1]]}
    for name, own in phases.items():
        quick = sum(ratio <= 5 for ratio, _ in own) / len(own)
        print(f"{name}: {quick:.1%} of {len(own):,} pages within 5 times their idle time")


def main():
    teams = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as name, ExitStack() as processes:
        folder = Path(name)
        tables = (f"[server.tasks.{n}]\nset='development'\n{keys}\n" for n, keys in TASKS.items())
        (folder / "mtsuite.toml").write_text("".join(tables))

        def started(*options):
            processes.callback((process := Process(folder, *options)).kill)
            return process

        site = Site(folder)
        files = [DATA / f"wmt24/en-cs/{each}.txt" for each in ("GPT-4", "IKUN", "Aya23")]
        fill(site, "load", files, teams)
        on_suite = [DATA / f"wmt-outputs/wmt22/de-en/Online-{each}.txt" for each in "BGW"]
        for size in (100, 1000):
            fill(site, str(size), on_suite, size)
        key = site.app.config["SESSION_COOKIE_NAME"]
        cookie = f"{key}={site.visitor('Team 0').client.get_cookie(key).value}"
        server = started("--port=0", "--workers=0")
        time_leaderboards(site, server.url, cookie)
        try:
            load(site, started, server, cookie, files, teams)
        finally:
            for log in folder.glob("*.log"):
                print("".join(log.read_text().partition("Traceback")[1:])[:20_000], end="")


if __name__ == "__main__":
    main()
