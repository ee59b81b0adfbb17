import re
import subprocess
import sys

import pytest
import yaml
from support import need_modules

from pytest_mtsuite.engine import start
from pytest_mtsuite.labels import Guess, Label
from pytest_mtsuite.labels.guesses import save_guesses
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.project import Project
from pytest_mtsuite.review.desk import Desk
from pytest_mtsuite.review.queue import Queue
from pytest_mtsuite.review.saving import Suites


class Reviewing:
    """The workspace's project, as a review sees it."""

    def __init__(self):
        self._servers = []

    def queue(self, *specs):
        project = Project()
        systems = project.systems(specs or ["sys=file:out.jsonl"], None)
        engine = start(project, systems, project.items(), {})
        return Queue(engine.suite, engine.results(), engine.panel, lambda result: True)

    def desk(self, *specs):
        queue = self.queue(*specs)
        return Desk(queue, suites=Suites(Project().readers, queue.items))

    def add_to_items(self, path, **keys):
        suite = yaml.safe_load(path.read_bytes())
        for item in suite["phenomena"][0]["items"]:
            item |= keys
        path.write_text(yaml.safe_dump(suite))

    def label(self, id, output, verdict, author, source=None, note="", finding=""):
        label = Label(
            "de-en", id, source or f"Satz {id}.", output, verdict, author, note, finding=finding
        )
        Project().labels().apply(Edit((label,)))

    def guess(self, *guesses):
        project = Project()
        items = {item.id: item for item in project.items()}
        rows = [(items[id], output, Guess(*guess)) for id, output, *guess in guesses]
        save_guesses(project.guesses_folder, items.values(), rows)

    def stored(self):
        """What is on disk, as sorted (id, output, verdict, author)."""
        project = Project()
        labels = project.panel().labels
        found = [label for item in project.items() for label in labels.of_item(item)]
        return sorted((each.id, each.output, each.verdict, each.author) for each in found)

    def notes(self):
        labels = Project().labels()
        return [each.note for item in Project().items() for each in labels.of_item(item)]

    def serve(self, *arguments, port=0):
        """Start the real command, and give its address."""
        need_modules("flask")
        command = ["-m", "pytest_mtsuite", "review", "--no-browser", f"--port={port}", *arguments]
        self._servers.append(subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE))
        return re.search(r"http://\S+", self._servers[-1].stdout.readline().decode())[0]

    def kill(self):
        while self._servers:
            with self._servers.pop() as server:
                server.kill()


@pytest.fixture
def reviewing(workspace):
    reviewing = Reviewing()
    yield reviewing
    reviewing.kill()


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 720}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors
