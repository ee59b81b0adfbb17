"""The database and the queue, through crashes, restarts and changes."""

import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from serving import wait_until

from pytest_mtsuite.errors import MtsuiteError

RATES = "SELECT submission_id, pass_rate FROM evaluations ORDER BY 1"


def change(site, sql):
    with site.database.engine.begin() as connection:
        connection.exec_driver_sql(sql)


def test_the_migrations_give_the_models_and_a_newer_database_is_refused(start):
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    from pytest_mtsuite.server.models import Base

    site = start()
    with site.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    change(site, "UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(MtsuiteError, match="a newer release"):
        start()


@pytest.mark.parametrize("scheme", ["sqlite+nothing", "sqlite+pysqlcipher"])
def test_a_missing_driver_is_refused_in_words(sqlite, tmp_path, scheme):
    from pytest_mtsuite.server.database import Database

    with pytest.raises(MtsuiteError, match="cannot open the database"):
        Database(f"{scheme}:///{tmp_path}/a")


def test_a_dead_workers_job_goes_to_another_and_is_stored_once(start, outputs, monkeypatch):
    from pytest_mtsuite.server import jobs

    site, evaluate = start(), jobs.evaluate
    site.work()
    site.visitor("A").submit("dev", outputs())
    huey = jobs.queue_of(site.campaign).huey
    slow = huey.dequeue()
    assert huey.dequeue() is None

    def overtaken(*arguments):
        monkeypatch.setattr(jobs, "evaluate", evaluate)
        change(site, "UPDATE jobs SET leased_until = '2001-01-01 00:00:00'")
        site.work()
        assert site.query(RATES) == [(1, 100)]
        late = evaluate(*arguments)
        late.pass_rate = 0
        return late

    monkeypatch.setattr(jobs, "evaluate", overtaken)
    slow.execute()
    assert site.query(RATES) == [(1, 100)]
    assert site.query("SELECT id FROM jobs") == []


def test_a_failure_is_shown_and_tried_again_at_the_next_start(start, outputs, monkeypatch, caplog):
    site = start()
    team = site.visitor("A")
    team.submit("dev", outputs())
    team.post(f"/submissions/{team.submit('dev', outputs())}/delete")
    with monkeypatch.context() as patch:
        patch.setattr("pytest_mtsuite.server.jobs.evaluate", lambda *_: 1 / 0)
        site.work()
    assert "division by zero\nwhile scoring submission 1" in caplog.text
    assert "could not be scored" in team.get("/submissions/1").text
    assert "could not be scored" in site.visitor("organiser").get("/organiser").text
    start().work()
    assert site.query(RATES) == [(1, 100)]


def test_changed_rules_are_applied_to_old_submissions_but_not_by_an_old_worker(
    start, outputs, tmp_path
):
    from pytest_mtsuite.server.processes import work

    old = start()
    for task in ("dev", "test"):
        old.visitor("A").submit(task, outputs("good good good so so so"))
    old.work()
    suite = tmp_path / "test.yaml"
    suite.write_text(suite.read_text().replace("good|", "good|so|"))
    new = start()
    old.work()
    with pytest.raises(MtsuiteError, match="with which the server was started"):
        work(old.campaign)
    assert new.query(RATES) == [(1, 50)]
    new.work()
    assert new.query(RATES) == [(1, 50), (2, 100)]
    with pytest.raises(MtsuiteError, match="data condition open, which the settings lack"):
        start(test="data_conditions = 'other'")


def test_acknowledged_submissions_survive_a_killed_server_and_worker(start, serve, outputs):
    from pytest_mtsuite.server import accounts

    site = start(server="submissions_a_day = 100")
    teams = [accounts.register(site.database, n, "participant", "a" * 10) for n in "ABCDEF"]
    server, worker = serve("--port=0", "--workers=0"), serve("--worker")
    address, acknowledged = f"{server.url}/api/tasks/test/submissions", {}
    wait_until(lambda: not site.query("SELECT id FROM jobs"))

    def upload_until_it_fails(passes):
        text = outputs("good " * passes + "bad " * (6 - passes)).encode()
        headers = {"Authorization": f"Bearer {accounts.new_token(site.database, teams[passes])}"}
        with suppress(OSError, HTTPException):
            while True:
                with urllib.request.urlopen(
                    urllib.request.Request(address, text, headers)
                ) as reply:
                    acknowledged[json.load(reply)["id"]] = pytest.approx(100 * passes / 6)

    with ThreadPoolExecutor(len(teams)) as pool:
        uploads = pool.map(upload_until_it_fails, range(len(teams)))
        wait_until(lambda: len(acknowledged) >= 12)
        server.kill()
        list(uploads)
    wait_until(lambda: site.query("SELECT id FROM submissions WHERE attempts > 0"))
    worker.kill()
    assert len(site.query(RATES)) < len(acknowledged)
    assert serve("--port=0").url
    wait_until(lambda: len(site.query(RATES)) == len(site.query("SELECT id FROM submissions")))
    assert {id_: rate for id_, rate in site.query(RATES) if id_ in acknowledged} == acknowledged
