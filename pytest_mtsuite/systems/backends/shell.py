"""Running a shell command, and saying how it failed."""

import contextlib
import os
import signal
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from typing import IO

from pytest_mtsuite.systems.backend import BackendError, FinalError
from pytest_mtsuite.systems.secrets import redact

MOST_BYTES = 64 * 2**20
"""For one run, on each of standard output, standard error and the file of outputs."""
_STDERR_LINES = 5
_SECONDS_BETWEEN_LOOKS = 0.02


def failure(
    what: str, done: "subprocess.CompletedProcess[bytes]", secrets: Sequence[str] = ()
) -> BackendError:
    # Redact before cutting, or half a key could be left.
    stderr = redact(done.stderr.decode(errors="replace"), secrets)
    end = " | ".join(stderr.strip()[-600:].splitlines()[-_STDERR_LINES:])
    return BackendError(what + (f"; stderr ends: {end}" if end else ""))


def run(
    command: str, text: str, folder: Path, timeout: float, output: Path | None = None
) -> "subprocess.CompletedProcess[bytes]":
    """Feed a shell command all its input. If it is cut short, end all that it started."""
    pipe, deadline = subprocess.PIPE, time.monotonic() + timeout
    process = subprocess.Popen(
        command,
        shell=True,
        cwd=folder,
        # On Windows, Python would read and write in the machine's code page.
        env={"PYTHONUTF8": "1", **os.environ, "PYTHONIOENCODING": "utf-8"},
        bufsize=0,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        start_new_session=True,
    )
    stdout, stderr = bytearray(), bytearray()

    def check() -> None:
        sizes = {"standard output": len(stdout), "standard error": len(stderr)}
        with contextlib.suppress(OSError):
            sizes["{output}"] = output.stat().st_size if output else 0
        for name in (name for name, size in sizes.items() if size > MOST_BYTES):
            limit = f"the limit of {MOST_BYTES >> 20} MB for one batch"
            raise FinalError(f"the command wrote more to {name} than {limit}")

    threads = [
        Thread(target=_feed, args=(process.stdin, text.encode(errors="replace")), daemon=True),
        Thread(target=_collect, args=(process.stdout, stdout), daemon=True),
        Thread(target=_collect, args=(process.stderr, stderr), daemon=True),
        Thread(target=process.wait, daemon=True),
    ]
    try:
        for thread in threads:
            thread.start()
        for thread in threads[1:]:
            while thread.is_alive():
                thread.join(_SECONDS_BETWEEN_LOOKS)
                check()
                if thread.is_alive() and time.monotonic() > deadline:
                    raise FinalError(f"the command did not finish in {timeout:g} s (timeout)")
        check()
    except BaseException:
        _end_all(process)
        raise
    return subprocess.CompletedProcess((), process.returncode, bytes(stdout), bytes(stderr))


def _feed(pipe: IO[bytes], data: bytes) -> None:
    rest = memoryview(data)
    with contextlib.suppress(OSError), pipe:  # it need not read all
        while rest:
            rest = rest[pipe.write(rest) :]


def _collect(pipe: IO[bytes], data: bytearray) -> None:
    with pipe:
        while len(data) <= MOST_BYTES and (chunk := pipe.read(2**16)):
            data += chunk


def _end_all(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()
