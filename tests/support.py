"""What tests in every folder use."""

import importlib.util
import json
import os
import shutil
from pathlib import Path

import pytest
import yaml

from pytest_mtsuite.engine import start
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.labels import Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.suite import make_item

REPOSITORY = Path(__file__).parent.parent


def need(available, what):
    """A newcomer may lack a heavy part; CI may not."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need_modules(*names):
    for name in names:
        need(importlib.util.find_spec(name), f"the package {name}")


def need_program(name):
    need(shutil.which(name), f"the program {name}")
    return shutil.which(name)


def item(**fields):
    defaults = {
        "pair": "de-en",
        "id": "a",
        "source": "Der Hund bellt.",
        "category": "Words",
        "phenomenon": "Nouns",
    }
    return make_item(defaults | fields, Path("suite.yaml"), 1)


def judged(item, output):
    """By the item's own sentences and rules."""
    return Panel()(item, output)


def run_systems(project, systems, items=None, notify=lambda line: None, **options):
    items = project.items() if items is None else items
    engine = start(project, systems, items, options, notify)
    return engine.finish(engine.results())


def save_labels(folder, labels):
    Labels(folder).apply(Edit(tuple(labels)))


class Workspace:
    """A user's project in a temporary working folder.

    Its items pass on an output that says "good", fail on "bad", and are undecided otherwise.
    """

    def __init__(self, pytester):
        self.pytester = pytester
        self.path = pytester.path

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def suite(self, size, name="words", category="Words", phenomenon="Nouns", pair="de-en", **keys):
        """Write items with the ids NAME-0, NAME-1 and so on, and the sources "Satz NAME-0."."""
        items = [{"id": f"{name}-{n}", "source": f"Satz {name}-{n}."} for n in range(size)]
        document = {
            "pair": pair,
            "category": category,
            "positive": r"\bgood\b",
            "negative": r"\bbad\b",
            **keys,
            "phenomena": [{"name": phenomenon, "items": items}],
        }
        return self.write(f"suites/{name}.yaml", yaml.safe_dump(document, allow_unicode=True))

    def outputs(self, words=(), file="out.jsonl", **others):
        """Write each suite's outputs, by the suite's name, and return the system's option."""
        rows = [
            json.dumps({"id": f"{name}-{n}", "output": output})
            for name, outputs in {"words": words, **others}.items()
            for n, output in enumerate(outputs.split() if isinstance(outputs, str) else outputs)
            if output is not None
        ]
        self.write(file, "".join(f"{row}\n" for row in rows))
        return f"--mt-system=sys=file:{file}"

    def pytest(self, *arguments):
        return self.pytester.runpytest(*map(str, arguments))

    def report(self, *arguments):
        """Run pytest, and return its result with the JSON report."""
        result = self.pytest(*arguments, "--mt-json=report.json")
        return result, json.loads((self.path / "report.json").read_bytes())
