"""Sending segments to a backend in batches, and checking what comes back."""

import json
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs.fault import Fault, Given, Unfinished, gathered
from pytest_mtsuite.suite import Item
from pytest_mtsuite.systems.backend import Backend, BackendError, Batch, FinalError, listed
from pytest_mtsuite.systems.cache import Cache
from pytest_mtsuite.systems.pacing import Pacer
from pytest_mtsuite.systems.query import Query
from pytest_mtsuite.systems.secrets import gives_away, known_secrets, redact
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import counted

Translated = dict[Query, str | Fault]

_FAILURES_IN_A_ROW = 3


@dataclass(eq=False)
class Job:
    """What one system has to translate in one pair."""

    system: System
    pair: str
    wanted: list[Query]
    outputs: Translated
    """Those known so far."""
    cache: Cache | None

    def given_for(self, item: Item, samples: range | None) -> Given:
        return gathered([self.outputs[query] for query in self.system.queries(item, samples)])


Progress = Generator[tuple[Job, Translated], None, None]


def translate_here(jobs: Sequence[Job]) -> Progress:
    for job in jobs:
        with closing(_in_batches(job.system, job.pair, job.wanted)) as batches:
            yield from ((job, batch) for batch in batches)


def _in_batches(
    system: System, pair: str, segments: Sequence[Query]
) -> Generator[Translated, None, None]:
    """Each batch's outputs as it finishes. Every segment gets an output or a fault."""
    backend = system.backend(pair)
    sender = Sender(system, pair)
    chunks, concurrency = backend.batches(segments), backend.pace().concurrency
    with closing(backend), closing(sender):
        # Batches go alone until one has worked, so that a wrong key costs a single request.
        for chunk in chunks:
            yield sender.send(chunk)
            if concurrency > 1 and sender.pacer.has_worked:
                from multiprocessing.pool import ThreadPool

                # Its threads are daemons, so Ctrl-C does not wait for a slow reply.
                with ThreadPool(concurrency) as pool:
                    yield from pool.imap_unordered(sender.send, list(chunks))


def batch_of(system: System, pair: str, segments: Sequence[Query]) -> Batch:
    extras = [json.loads(each.extras or "{}") for each in segments]
    return Batch(
        [each.source for each in segments],
        [each.context for each in segments],
        pair,
        *system.language_codes(pair),
        terms=[each.get("terms", {}) for each in extras],
        meta=[each.get("meta", {}) for each in extras],
        notes=[each.get("note", "") for each in extras],
    )


class Sender:
    """Sends batches, from any thread, until going on is pointless."""

    def __init__(self, system: System, pair: str) -> None:
        self._system, self._pair = system, pair
        backend = self._backend = system.backend(pair)
        self.pacer = Pacer(backend.pace().retries, backend.pace().requests_per_minute)
        self._failures = 0
        self._last_word = Fault("the run was stopped")

    def send(self, chunk: Sequence[Query]) -> Translated:
        if fault := self._backend.oversize(chunk[0]):
            return dict.fromkeys(chunk, fault)
        try:
            outputs = self.pacer.call(
                lambda: _checked(self._backend, batch_of(self._system, self._pair, chunk))
            )
        except (Exception, SystemExit) as error:
            fault = _fault(error, self._backend)
            self._failures += 1
            if _is_final(error) or self._failures >= _FAILURES_IN_A_ROW:
                self._last_word = fault
                self.close()
            return dict.fromkeys(chunk, fault)
        if outputs is None:
            return dict.fromkeys(chunk, self._last_word)
        self._failures = 0
        return dict(zip(chunk, outputs, strict=True))

    def close(self) -> None:
        self.pacer.stopped.set()


def _checked(backend: Backend, batch: Batch) -> list[str | Fault]:
    sent = len(batch.texts)
    outputs = listed(backend.translate(batch))
    if len(outputs) != sent:
        raise BackendError(f"{counted(len(outputs), 'output')} for {counted(sent, 'source')}")
    secrets = known_secrets(backend.sure_secrets())
    for at, output in enumerate(outputs):
        sent_text = f"{batch.contexts[at]} {batch.texts[at]}"
        if isinstance(output, str) and gives_away(output, sent_text, secrets):
            shown = redact(output, secrets)[:200]
            outputs[at] = Fault(f"the output holds a secret, so it is no translation: {shown}")
    return [
        str(output) if isinstance(output, str) else _fault(output, backend) for output in outputs
    ]


def _is_final(error: BaseException) -> bool:
    """A user's mistake, such as a missing extra, is as final as a refused key."""
    passing = isinstance(error, BackendError) or not isinstance(error, MtsuiteError)
    return isinstance(error, FinalError) or not passing


def _fault(cause: object, backend: Backend) -> Fault:
    if isinstance(cause, Fault):
        reason = cause.reason
    elif isinstance(cause, MtsuiteError):
        reason = str(cause)
    elif isinstance(cause, BaseException):
        reason = f"{type(cause).__name__}: {cause}"
    else:
        reason = f"the backend gave {type(cause).__name__} in the place of a text"
    kind = Unfinished if isinstance(cause, Unfinished) else Fault
    return kind(redact(reason, backend.secrets()))
