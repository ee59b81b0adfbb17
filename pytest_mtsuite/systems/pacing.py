"""When a request goes out: the one policy for rate limits and retries."""

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pytest_mtsuite.systems.backend import BackendError, FinalError
from pytest_mtsuite.text import counted

if TYPE_CHECKING:
    from tenacity import RetryCallState

T = TypeVar("T")

FIRST_WAIT = 0.5
_LONGEST_BACK_OFF = 60
_LONGEST_RETRY_AFTER = 300
_TRIES_OF_AN_ADDRESS = 3


class TransientError(BackendError):
    """The same request may work a little later."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Unreachable(TransientError):
    """No reply came."""


class Pacer:
    """Shared by the threads that send one system's requests."""

    def __init__(self, retries: int = 0, requests_per_minute: float | None = None) -> None:
        self.stopped = threading.Event()
        self.has_worked = False
        self._retries = retries
        self._gap = 60 / requests_per_minute if requests_per_minute else 0
        self._next_turn = 0.0
        self._lock = threading.Lock()

    def call(self, request: Callable[[], T]) -> T | None:
        """The request's result, or None if the run was stopped before it could go out."""
        if not self._retries:
            return self._in_turn(request)
        import tenacity

        back_off = tenacity.wait_exponential(FIRST_WAIT, _LONGEST_BACK_OFF)
        jitter = tenacity.wait_random(0, FIRST_WAIT)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(TransientError),
            wait=lambda state: max(back_off(state), _error(state).retry_after) + jitter(state),
            stop=self._is_hopeless,
            sleep=self._sleep,
            retry_error_callback=self._give_up,
        )
        return retrying(self._in_turn, request)

    def _in_turn(self, request: Callable[[], T]) -> T | None:
        with self._lock:
            turn = max(self._next_turn, time.monotonic())
            self._next_turn = turn + self._gap
        self._sleep(turn - time.monotonic())
        if self.stopped.is_set():
            return None
        result = request()
        self.has_worked = True
        return result

    def _sleep(self, seconds: float) -> None:
        self.stopped.wait(max(seconds, 0))

    def _is_hopeless(self, state: "RetryCallState") -> bool:
        error = _error(state)
        wrong_address = isinstance(error, Unreachable) and not self.has_worked
        return (
            state.attempt_number > self._retries
            or error.retry_after > _LONGEST_RETRY_AFTER
            or (wrong_address and state.attempt_number >= _TRIES_OF_AN_ADDRESS)
        )

    def _give_up(self, state: "RetryCallState") -> None:
        error = _error(state)
        if error.retry_after > _LONGEST_RETRY_AFTER:
            raise FinalError(f"{error} (it asks for a wait of {error.retry_after:,.0f} s)")
        # One text may upset a service that works. Anything else would fail again, as slowly.
        one_off = self.has_worked and not isinstance(error, Unreachable)
        tries = counted(state.attempt_number, "try", "tries")
        raise (BackendError if one_off else FinalError)(f"{error} ({tries})")


def _error(state: "RetryCallState") -> TransientError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, TransientError)
    return error
