"""Running a shell command, and saying how it failed."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from pytest_mtsuite.systems.backend import BackendError, FinalError
from pytest_mtsuite.systems.secrets import redact

_STDERR_LINES = 5


def failure(
    what: str, done: "subprocess.CompletedProcess[bytes]", secrets: Sequence[str] = ()
) -> BackendError:
    # Redact before cutting, or half a key could be left.
    stderr = redact(done.stderr.decode(errors="replace"), secrets)
    end = " | ".join(stderr.strip().splitlines()[-_STDERR_LINES:])[-600:]
    return BackendError(what + (f"; stderr ends: {end}" if end else ""))


def run(
    command: str, text: str, folder: Path, timeout: float
) -> "subprocess.CompletedProcess[bytes]":
    """Feed a shell command all its input. If it is cut short, end all that it started."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command,
        shell=True,
        cwd=folder,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        start_new_session=True,
    ) as process:
        try:
            stdout, stderr = process.communicate(text.encode(errors="replace"), timeout)
        except subprocess.TimeoutExpired:
            raise FinalError(f"the command did not finish in {timeout:g} s (timeout)") from None
        finally:
            if process.returncode is None:
                _kill_group(process)
    return subprocess.CompletedProcess((), process.returncode, stdout, stderr)


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    else:
        process.kill()
