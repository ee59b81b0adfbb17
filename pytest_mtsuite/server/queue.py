"""huey's storage in the campaign's database, so that a job is saved together with its cause.

A worker holds a job by a lease, which it renews while it lives. huey's own storage for PostgreSQL
would need a second connection, and a driver under the LGPL.
"""

import logging
import threading
from datetime import timedelta
from typing import Any

from huey.storage import BlackHoleStorage
from sqlalchemy import delete, select, update
from sqlalchemy.exc import SQLAlchemyError

from pytest_mtsuite.server.database import Database
from pytest_mtsuite.server.models import Job, now

LEASE = timedelta(seconds=15)


class DatabaseStorage(BlackHoleStorage):  # type: ignore[misc]
    """It keeps jobs, and none of the results and schedules that huey could also keep."""

    def __init__(self, name: str, database: Database) -> None:
        super().__init__(name)
        self._database = database
        self._finished: dict[int, threading.Event] = {}

    def job(self, data: bytes, priority: int | None) -> Job:
        return Job(queue=self.name, message=data, priority=priority or 0)

    def enqueue(self, data: bytes, priority: int | None = None) -> None:
        with self._database.writing() as session:
            session.add(self.job(data, priority))

    def reserve(self) -> tuple[bytes | None, int | None]:
        self._stop_renewing()
        free = select(Job).where(Job.queue == self.name, Job.leased_until <= now())
        first = free.order_by(Job.priority.desc(), Job.id).limit(1)
        with self._database.reading() as session:
            if session.scalar(first) is None:
                return None, None
        with self._database.writing() as session:
            if (job := session.scalar(first)) is None:
                return None, None
            job.leased_until = now() + LEASE
        finished = self._finished[threading.get_ident()] = threading.Event()
        threading.Thread(target=self._renew, args=(job.id, finished), daemon=True).start()
        return job.message, job.id

    def ack(self, receipt: int) -> None:
        self._stop_renewing()
        self._change(delete(Job).filter_by(id=receipt))

    def _stop_renewing(self) -> None:
        if finished := self._finished.pop(threading.get_ident(), None):
            finished.set()

    def _renew(self, job: int, finished: threading.Event) -> None:
        while not finished.wait(LEASE.total_seconds() / 3):
            try:
                self._change(update(Job).filter_by(id=job).values(leased_until=now() + LEASE))
            except SQLAlchemyError:
                logging.getLogger(__name__).exception("the lease of job %s was not renewed", job)

    def _change(self, statement: Any) -> None:
        with self._database.writing() as session:
            session.execute(statement)
