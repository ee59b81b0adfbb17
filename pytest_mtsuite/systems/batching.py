"""Sending segments to a backend in batches, and checking what comes back."""

from collections.abc import Iterator, Sequence

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.systems.backend import Backend, BackendError, Batch, Fault, FinalError
from pytest_mtsuite.systems.cache import Segment
from pytest_mtsuite.systems.secrets import redact
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import counted

_FAILURES_IN_A_ROW = 3


def translate_in_batches(
    system: System, pair: str, segments: Sequence[Segment]
) -> Iterator[dict[Segment, str | Fault]]:
    """Each batch's outputs as it finishes. Every segment gets an output or a fault."""
    backend = system.backend(pair)
    if backend.sort_by_length:
        segments = sorted(segments, key=lambda segment: len(segment[0]))
    failures = 0
    try:
        for start in range(0, len(segments), backend.batch_size):
            chunk = segments[start : start + backend.batch_size]
            texts, contexts = map(list, zip(*chunk, strict=True))
            try:
                outputs = _checked(
                    backend, Batch(texts, contexts, pair, *system.language_codes(pair))
                )
            except (Exception, SystemExit) as error:
                failures += 1
                stop = _is_final(error) or failures == _FAILURES_IN_A_ROW
                yield dict.fromkeys(segments[start:] if stop else chunk, _fault(error, backend))
                if stop:
                    return
            else:
                failures = 0
                yield dict(zip(chunk, outputs, strict=True))
    finally:
        backend.close()


def _checked(backend: Backend, batch: Batch) -> list[str | Fault]:
    sent = len(batch.texts)
    reply: object = backend.translate(batch)
    if isinstance(reply, str | dict | set) or not hasattr(reply, "__iter__"):
        raise FinalError(f"it must return a list of texts, not {type(reply).__name__}")
    outputs = list(reply)
    if len(outputs) != sent:
        raise BackendError(f"{counted(len(outputs), 'output')} for {counted(sent, 'source')}")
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
    return Fault(redact(reason, backend.secrets()))
