import os
import uuid
from functools import partial

import pytest
import yaml
from serving import FUTURE, Process, Site
from support import need, need_modules

ITEMS = 6
SETTINGS = """
[server]
{server}
[server.tasks.dev]
pair = "de-en"
set = "development"
sources = "dev.src"
references = "dev.ref"
suite = "dev.yaml"
{dev}
[server.tasks.test]
pair = "de-en"
set = "test"
sources = "test.src"
references = "test.ref"
suite = "test.yaml"
embargo = {embargo}
{test}
"""


@pytest.fixture
def sqlite(monkeypatch):
    need_modules("flask_login", "flask_wtf", "huey", "limits", "alembic", "waitress")
    monkeypatch.delenv("MTSUITE_DATABASE_URL", raising=False)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, sqlite, monkeypatch):
    """An empty one. MTSUITE_TEST_POSTGRES is the URL of a server on which tests may make some."""
    if request.param == "postgresql":
        from pytest_mtsuite.server.database import Database

        need(url := os.environ.get("MTSUITE_TEST_POSTGRES"), "MTSUITE_TEST_POSTGRES")
        engine, name = Database(url).engine, f"mtsuite_{uuid.uuid4().hex}"
        engine.dispose()  # a pooled connection is pinged, which opens a transaction
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
            own = engine.url.set(drivername="postgresql", database=name)
            monkeypatch.setenv("MTSUITE_DATABASE_URL", own.render_as_string(hide_password=False))
            yield
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
        engine.dispose()
    else:
        yield


@pytest.fixture
def start(database, tmp_path, monkeypatch):
    """Starts a campaign with the tasks dev and test, again and again.

    Each has two sources with references, and six items that pass on "good" and fail on "bad".
    All that is secret in the test set has "arcane" in it.
    """
    from werkzeug.security import generate_password_hash

    # The real method is slow by design. The tests that start `mtsuite serve` use it.
    quick = partial(generate_password_hash, method="scrypt:1024:8:1")
    monkeypatch.setattr("pytest_mtsuite.server.accounts.generate_password_hash", quick)
    for name, word in (("dev", "public"), ("test", "arcane")):
        (tmp_path / f"{name}.src").write_text("Der Hund bellt laut.\nDie Katze schläft hier.\n")
        (tmp_path / f"{name}.ref").write_text(f"The {word} dog barks.\nThe cat sleeps here.\n")
        items = [
            {"id": f"{name}-{n}", "source": f"Satz {'abcdef'[n]}.", "accept": f"{word} {n}"}
            for n in range(ITEMS)
        ]
        rules = {"positive": f"good|{word}x", "negative": f"bad|{word}y", "note": word}
        phenomena = [{"name": "Nouns", "items": items}]
        suite = {"pair": "de-en", "category": "Words", **rules, "phenomena": phenomena}
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(suite))
    sites = []

    def started(settings=SETTINGS, **parts):
        defaults = {"server": "", "dev": "", "test": "", "embargo": FUTURE}
        (tmp_path / "mtsuite.toml").write_text(settings.format(**defaults | parts))
        sites.append(Site(tmp_path))
        return sites[-1]

    yield started
    for site in sites:
        site.database.engine.dispose()


@pytest.fixture
def outputs():
    """A file for either task, from a word for each item."""

    def text(words="good " * ITEMS, first="The dog barks."):
        return "\n".join([first, "The cat sleeps here.", *words.split()]) + "\n"

    return text


@pytest.fixture
def serve(tmp_path):
    processes = []

    def started(*options):
        processes.append(Process(tmp_path, *options))
        return processes[-1]

    yield started
    for each in processes:
        each.kill()
