"""Sharing translation among workers, which may be on other machines."""

import json
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from math import ceil
from pathlib import Path
from queue import SimpleQueue

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.systems.batching import Job, Progress, Sender
from pytest_mtsuite.systems.changes import changed, explained, outline
from pytest_mtsuite.systems.fingerprint import Identity, identify
from pytest_mtsuite.systems.query import Query
from pytest_mtsuite.systems.system import System

_Batch = tuple[Query, ...]
_MOST_DEATHS = 3
"""A source that this many workers have died of is to blame, and must not kill the rest."""


class Crew:
    """The controller's side. Messages are JSON, and a dead worker's last one is None."""

    def __init__(self, data: Path, notify: Callable[[str], None]) -> None:
        self.senders: dict[str, Callable[[str], None]] = {}
        self.replies: SimpleQueue[tuple[str, str | None]] = SimpleQueue()
        self._data, self._notify = data, notify

    def translate(self, jobs: Sequence[Job]) -> Progress:
        board = _Board(jobs, len(self.senders))
        identities = {job: _identity(job.system, job.pair, self._data) for job in jobs}
        causes, deaths = dict.fromkeys(jobs, "every worker has died"), Counter[tuple[Job, Query]]()
        while True:
            for worker, job, batch in board.assign(self.senders):
                request = job.system.argument, job.pair, identities[job].fingerprint, batch
                with suppress(OSError):  # its death is among the replies
                    self.senders[worker](json.dumps([*request, outline(identities[job].digests)]))
            if not board.busy:
                break
            worker, reply = self.replies.get()
            if reply is None:
                del self.senders[worker]
                self._notify(f"worker {worker} has died, and the others take over")
            if worker not in board.busy:
                continue
            job, batch = board.busy.pop(worker)
            if isinstance(answer := json.loads(reply or "null"), list):
                outputs = [each if isinstance(each, str) else Fault(*each) for each in answer]
                yield job, dict(zip(batch, outputs, strict=True))
                continue
            if answer:
                causes[job] = f"worker {worker} is refused: {answer}"
                self._notify(f"{job.system.name} {job.pair}: {causes[job]}")
                board.refused.add((worker, job))
            else:
                deaths.update((job, query) for query in batch)
            if all(deaths[job, query] < _MOST_DEATHS for query in batch):
                board.waiting[job].appendleft(batch)
                board.share_among(len(self.senders))
            else:
                yield job, dict.fromkeys(batch, Fault(f"{_MOST_DEATHS} workers died of its batch"))
        for job, batches in board.waiting.items():
            yield job, {query: Fault(causes[job]) for batch in batches for query in batch}


class _Board:
    """Who does what. A worker stays with a model, and turns to one that the fewest have loaded."""

    def __init__(self, jobs: Sequence[Job], workers: int) -> None:
        self.waiting = {job: deque([tuple(job.wanted)]) for job in jobs}
        self.busy: dict[str, tuple[Job, _Batch]] = {}
        self.refused: set[tuple[str, Job]] = set()
        self._loaded: dict[str, Job] = {}
        self.share_among(workers)

    def share_among(self, workers: int) -> None:
        """Cut what is waiting into batches anew."""
        left = {job: [*chain(*batches)] for job, batches in self.waiting.items() if batches}
        share = ceil(sum(map(len, left.values())) / max(workers, 1))
        self.waiting |= {job: deque(_even_batches(job, own, share)) for job, own in left.items()}

    def assign(self, workers: Iterable[str]) -> Iterator[tuple[str, Job, _Batch]]:
        for worker in [each for each in workers if each not in self.busy]:
            if job := self._next_job(worker):
                self._loaded[worker] = job
                self.busy[worker] = job, self.waiting[job].popleft()
                yield worker, *self.busy[worker]

    def _next_job(self, worker: str) -> Job | None:
        jobs = [
            job for job, left in self.waiting.items() if left and (worker, job) not in self.refused
        ]
        if (loaded := self._loaded.get(worker)) in jobs:
            return loaded
        hands = Counter(job for job, _ in self.busy.values())
        return min(jobs, key=lambda job: (hands[job], -len(self.waiting[job])), default=None)


def _even_batches(job: Job, queries: list[Query], share: int) -> Iterator[_Batch]:
    """A worker's share is a whole number of them, so that none is left with a last round alone."""
    backend = job.system.backend(job.pair)
    size = ceil(share / ceil(share / backend.batch_size))
    ordered = [query for batch in backend.batches(queries) for query in batch]
    for start in range(0, len(ordered), size):
        yield from map(tuple, backend.batches(ordered[start : start + size]))


def serve(
    requests: Iterable[str], system_named: Callable[[str], System], data: Callable[[], Path]
) -> Iterator[str]:
    """A worker's side: for each request the outputs, or else why it is not fit for them."""
    system_named = cache(system_named)
    loaded: tuple[System, str] | None = None
    for request in requests:
        name, pair, fingerprint, queries, watched = json.loads(request)
        try:
            system = system_named(name)
            if loaded != (system, pair):
                if loaded:
                    loaded[0].backend(loaded[1]).close()
                loaded, sender = (system, pair), Sender(system, pair)
                _check(_identity(system, pair, data()), fingerprint, watched)
            outputs = sender.send([Query(*each) for each in queries]).values()
            _check(_identity(system, pair, data()), fingerprint, watched)  # it may have changed
            yield json.dumps([each if isinstance(each, str) else [each.reason] for each in outputs])
        except MtsuiteError as error:
            yield json.dumps(str(error))


def _identity(system: System, pair: str, data: Path) -> Identity:
    """Even a system that is not cached must be the same one everywhere."""
    identity = identify(replace(system, version=system.version or "any"), pair, data)
    assert identity is not None
    return identity


def _check(identity: Identity, fingerprint: str, watched: dict[str, str]) -> None:
    if identity.fingerprint != fingerprint:
        names = changed(watched, identity.digests)
        cause = (
            f", as {explained(names, identity.watched.needed)}"
            if names and identity.watched
            else ""
        )
        raise MtsuiteError(f"its model is not the controller's{cause}")
