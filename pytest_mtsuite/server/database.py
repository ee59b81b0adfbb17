"""Connections to SQLite or PostgreSQL, the one write lock, and migrations."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, create_engine, event, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session, sessionmaker

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.server.models import State

MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    def __init__(self, address: str) -> None:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = URL.create("unknown")
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+pg8000")
        if url.get_backend_name() not in ("sqlite", "postgresql"):
            raise MtsuiteError("a database's URL is as postgresql://USER:PASSWORD@HOST/NAME")
        pool = {"pool_size": 10, "pool_pre_ping": url.get_backend_name() != "sqlite"}
        try:
            # Error messages would otherwise quote uploads and password hashes.
            self.engine = create_engine(url, hide_parameters=True, **pool)
            if self.engine.name == "sqlite":
                event.listen(self.engine, "connect", _prepare_sqlite)
            self.engine.connect().close()
        # The last three come from a driver, or an option, that the URL names in vain.
        except (DBAPIError, ArgumentError, ImportError, TypeError) as error:
            cause = getattr(error, "orig", error)
            raise MtsuiteError(f"cannot open the database {url.set(query={})}: {cause}") from None
        self.reading = sessionmaker(self.engine, expire_on_commit=False)
        self._writer = threading.Lock()

    @staticmethod
    def sqlite_url(path: Path) -> str:
        return URL.create("sqlite", database=str(path)).render_as_string()

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction with no other writer beside it, on any machine, so its checks hold.

        Threads queue here without a connection, which leaves the pool to the readers.
        """
        with self._writer, self.reading.begin() as session:
            session.execute(update(State).values(id=State.id))
            yield session

    def migrate(self) -> None:
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.engine.begin() as connection:
            if self.engine.name == "sqlite":  # whose driver would commit each table on its own
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise MtsuiteError(f"a newer release wrote this database ({error})") from None


def state_of(session: Session) -> State:
    return session.get_one(State, 1)


def _prepare_sqlite(connection: Any, _: object) -> None:
    for pragma in ("busy_timeout=60000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
