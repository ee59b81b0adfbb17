"""A campaign for the server's tests and benchmark, in this process or in processes of its own."""

import io
import re
import subprocess
import sys
import time

PASSWORD = "a long password"
FUTURE, PAST = "2999-01-01T12:00:00+09:00", "2001-01-01T12:00:00-05:00"


def csrf_token(page):
    return re.search(r'(?:name="csrf_token" value=|"csrfToken": )"(.+?)"', page)[1]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


class Visitor:
    """A browser without a screen."""

    def __init__(self, app):
        self.client = app.test_client()
        self.get = self.client.get

    def post(self, path, json=None, **fields):
        headers = {"X-CSRFToken": csrf_token(self.get("/login").text)}
        return self.client.post(path, data=fields or None, json=json, headers=headers)

    def log_in(self, name, password=PASSWORD):
        return self.post("/login", name=name, password=password)

    def upload(self, task, content, file="out.txt", **fields):
        data = content.encode() if isinstance(content, str) else content
        return self.post(f"/tasks/{task}/submissions", file=(io.BytesIO(data), file), **fields)

    def submit(self, task, content, file="out.txt", **fields):
        response = self.upload(task, content, file, **fields)
        assert response.status_code == 302, response.text
        return int(response.location.rpartition("/")[2])


class Site:
    """Making another one on the same folder is a restart."""

    def __init__(self, folder):
        from pytest_mtsuite.server.campaign import open_campaign
        from pytest_mtsuite.server.startup import prepare
        from pytest_mtsuite.server.web.app import make_app

        self.campaign = open_campaign(folder)
        self.database = self.campaign.database
        self.passwords = prepare(self.campaign)
        self.app = make_app(self.campaign)
        self.app.testing = True

    def visitor(self, name=None, role="participant"):
        """Logged in, to an account that is made if need be."""
        from pytest_mtsuite.server import accounts

        visitor = Visitor(self.app)
        if name:
            with self.database.reading() as session:
                account = accounts.named(session, name)
            account = account or accounts.register(self.database, name, role, PASSWORD)
            with visitor.client.session_transaction() as cookie:
                cookie["_user_id"] = account.session_key
        return visitor

    def work(self):
        from pytest_mtsuite.server.jobs import queue_of

        huey = queue_of(self.campaign).huey
        while job := huey.dequeue():
            huey.execute(job)
            huey.ack(job)

    def query(self, sql):
        with self.database.engine.connect() as connection:
            return [tuple(row) for row in connection.exec_driver_sql(sql)]


class Process:
    """``mtsuite serve``, as an organiser runs it."""

    def __init__(self, folder, *options):
        self.log = folder / f"serve-{time.time_ns()}.log"
        command = [sys.executable, "-m", "pytest_mtsuite", "serve", *options]
        with self.log.open("wb") as file:
            self.process = subprocess.Popen(command, cwd=folder, stderr=file)

    def said(self, pattern):
        def found():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(pattern, self.log.read_text())

        return wait_until(found)[1]

    @property
    def url(self):
        return self.said(r"Serving .* at (\S+)\n")

    def kill(self):
        self.process.kill()
        self.process.wait()
