import re
import sqlite3
import subprocess
import urllib.error
import urllib.request
from contextlib import closing

import pytest
from serving import FUTURE, PAST, Site, wait_until
from support import REPOSITORY, need_program

from pytest_mtsuite.errors import InputError

TASK = "[server.tasks.t]\npair = 'de-en'\nsuite = 'de-en'\n"
TEST_SET = f"set = 'test'\nembargo = {PAST}\n"


def test_serve_needs_no_settings_and_submit_needs_a_token(
    sqlite, serve, tmp_path, mtsuite, monkeypatch
):
    from pytest_mtsuite.server import accounts

    monkeypatch.chdir(tmp_path)
    (tmp_path / "suites").mkdir()
    (tmp_path / "suites/s.csv").write_text("pair,source,correct\nde-en,Ja.,Yes.\nde-en,Nein.,No.\n")
    (tmp_path / "a.txt").write_text("Yes.\nNever.\n")
    (tmp_path / "b.txt").write_text("Yes.\n")
    server = serve("--port=0")
    assert server.url.startswith("http://127.0.0.1:")
    assert "cannot listen" in mtsuite("serve", f"--port={server.url.rpartition(':')[2]}").err
    assert (tmp_path / "mt-data/server").stat().st_mode & 0o077 == 0
    assert (tmp_path / "mt-data/server/.gitignore").read_text() == "*\n"
    site = Site(tmp_path)
    assert site.visitor().log_in("organiser", server.said(r"the password (\S+)")).status_code == 302
    new = mtsuite("serve", "--reset-password=organiser").err.split()[-1]
    assert site.visitor().log_in("organiser", new).status_code == 302

    def submit(file, *options, task="de-en"):
        return mtsuite("submit", file, f"--server={server.url}", f"--task={task}", *options)

    monkeypatch.delenv("MTSUITE_TOKEN", raising=False)
    assert "set MTSUITE_TOKEN" in submit("a.txt").err
    monkeypatch.setenv("MTSUITE_TOKEN", "wrong")
    assert "The token is wrong" in submit("a.txt").err
    team = accounts.register(site.database, "A", "participant", "a" * 10)
    monkeypatch.setenv("MTSUITE_TOKEN", accounts.new_token(site.database, team))
    assert "The tasks are de-en" in submit("a.txt", task="en-de").err
    refused = submit("b.txt")
    assert (refused.status, refused.err.split("\n")[0]) == (
        1,
        "b.txt: 1 line, but the task has 2 sources",
    )
    assert (
        submit("a.txt").out
        == f"Submission 1 is received, and is primary. {server.url}/submissions/1\n"
    )
    assert "is not primary" in submit("a.txt").out
    assert "is primary" in submit("a.txt", "--primary", "--name=Größer").out
    wait_until(lambda: site.query("SELECT pass_rate FROM evaluations") == [(50,)] * 3)
    assert site.query("SELECT name FROM submissions WHERE id = 3") == [("Größer",)]
    server.process.terminate()
    assert server.process.wait(30) == 0
    assert "Traceback" not in server.log.read_text()


def test_submit_sends_no_token_in_the_clear(mtsuite, monkeypatch):
    monkeypatch.setattr("pytest_mtsuite.cli.submit.urlopen", None)
    assert "use https" in mtsuite("submit", "a", "--task=t", "--server=http://mt.example").err
    for address in ("https://mt..example", "https://mt.example:87400", "https://mt.example:x"):
        assert "takes an address" in mtsuite("submit", "a", "--task=t", f"--server={address}").err


def test_behind_a_proxy_cookies_are_secure_and_an_error_is_logged(sqlite, serve, tmp_path):
    (tmp_path / "s.csv").write_text("pair,source,correct\nde-en,Ja.,Yes.\n")
    (tmp_path / "mtsuite.toml").write_text("suites = 's.csv'\n[server]\nurl = 'https://mt.example'")
    server = serve("--port=0", "--workers=0")
    port = server.said(r"http://127.0.0.1:(\d+)")
    headers = {"Host": "mt.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}
    request = urllib.request.Request(f"http://127.0.0.1:{port}/login", headers=headers)
    with urllib.request.urlopen(request) as reply:
        assert "; Secure; HttpOnly" in reply.headers["Set-Cookie"]
    with closing(sqlite3.connect(tmp_path / "mt-data/server/campaign.sqlite")) as connection:
        connection.execute("DROP TABLE state")
    with pytest.raises(urllib.error.HTTPError, match="500") as caught:
        urllib.request.urlopen(f"{server.url}/register")
    with caught.value as reply:
        assert b"no such table" not in reply.read()
    assert server.said(r"(?s)\d\d:\d\d\S+ ERROR .*/register.*Traceback.*(no such table)")


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("set = 'test'", 4, "a test set needs an embargo"),
        ("set = 'test'\nembargo = 2030-01-01T00:00:00", 5, "and a time zone"),
        (f"set = 'test'\nembargo = '{FUTURE}'", 5, "without quotes"),
        (f"set = 'test'\nembargo = {PAST}\ndeadline = {FUTURE}", 5, "before the deadline"),
        (f"set = 'development'\nembargo = {FUTURE}", 4, "a development set has none"),
        ("set = 'development'\nmetrics = 'blue'", 5, "did you mean 'bleu'"),
        ("set = 'development'\nrefrences = 'r'", 5, "did you mean 'references'"),
        ("set = 'development'\nreferences = 'r'", 1, "needs its sources too"),
        (TEST_SET + TASK.replace(".t]", ".u]") + "set = 'development'", 6, "u would disclose"),
        (
            TEST_SET + TASK.replace(".t]", ".u]") + f"set='test'\ntrack='b'\nembargo={FUTURE}",
            1,
            "t would disclose .* the test set u; give it a deadline",
        ),
        ("set = 'development'\ngold_spans = 'r'", 1, "or else gold_spans"),
        (
            TEST_SET + TASK.replace(".t]", ".u]") + TEST_SET,
            6,
            "t is the test set of this track and pair",
        ),
    ],
)
def test_a_faulty_task_is_refused_with_its_line(sqlite, tmp_path, keys, line, cause):
    (tmp_path / "r").write_text("Yes.\n")
    (tmp_path / "mtsuite.toml").write_text(TASK + keys)
    with pytest.raises(InputError, match=cause) as caught:
        Site(tmp_path)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "keys", ["gold_spans = '{}gold'", "sources = 'src'\nreferences = '{}gold'"]
)
def test_a_development_set_may_not_have_a_test_sets_file(sqlite, tmp_path, keys):
    (tmp_path / "gold").write_text("header\nde-en\tm\t0\tNo\t0\t1\tminor\n")
    (tmp_path / "src").write_text("Kopf\nNein\n")
    (tmp_path / "mtsuite.toml").write_text(
        f"[server.tasks.t]\npair = 'de-en'\n{TEST_SET}{keys.format('')}\n"
        f"[server.tasks.u]\npair = 'de-en'\nset = 'development'\n{keys.format('./')}"
    )
    with pytest.raises(InputError, match="u would disclose"):
        Site(tmp_path)


def test_the_docs_example_and_its_backup(sqlite, tmp_path):
    page = (REPOSITORY / "docs/server.md").read_text()
    (tmp_path / "mtsuite.toml").write_text(re.search(r"(?s)```toml\n(.*?)```", page)[1])
    for name in ("dev.de", "dev.en", "test.de", "test.en"):
        (tmp_path / name).write_text("Ja.\n")
    (tmp_path / "secret.csv").write_text("pair,source,correct\nde-en,Nein.,No.\n")
    site = Site(tmp_path)
    site.visitor("A").submit("de-en-test", "Yes.\nNo.\n", data_condition="open")
    backup, restore = (
        re.search(rf"(?m)^(.*?) +# {word}", page)[1] for word in ("back up", "restore")
    )
    subprocess.run(
        backup.replace("sqlite3", need_program("sqlite3")), shell=True, cwd=tmp_path, check=True
    )
    site.visitor("A").post("/submissions/1/delete")
    site.database.engine.dispose()
    subprocess.run(restore, shell=True, cwd=tmp_path, check=True)
    (site := Site(tmp_path)).work()
    assert site.query("SELECT pass_rate FROM evaluations") == [(100,)]
