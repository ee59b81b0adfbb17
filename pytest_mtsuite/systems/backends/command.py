"""A shell command that reads sources and writes outputs, one on each line."""

import contextlib
import os
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.systems.backend import (
    NEUTRAL,
    Backend,
    BackendError,
    Batch,
    FinalError,
    fill_in_pair,
)
from pytest_mtsuite.systems.secrets import redact, secrets_in
from pytest_mtsuite.text import counted, split_lines

_STDERR_LINES = 5


@dataclass(kw_only=True)
class Command(Backend):
    argument = "command"

    command: str = field(repr=False)
    timeout: float = field(default=3600, metadata=NEUTRAL)
    # Large, because a decoder loads its model again for each batch.
    batch_size: int = field(default=1000, metadata=NEUTRAL)

    def translate(self, batch: Batch) -> list[str]:
        command = self.command.replace("{source}", batch.source).replace("{target}", batch.target)
        text = "".join(f"{line}\n" for line in batch.texts)
        done = run(fill_in_pair(command, batch.pair), text, self.folder, self.timeout)
        try:
            outputs = split_lines(done.stdout.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise self._error("printed text that is not UTF-8", done) from None
        if done.returncode:
            raise self._error(f"exited with status {done.returncode}", done)
        if len(outputs) != len(batch.texts):
            counts = f"{counted(len(outputs), 'line')} for {counted(len(batch.texts), 'source')}"
            raise self._error(f"printed {counts}", done)
        return outputs

    def secrets(self) -> list[str]:
        return secrets_in(self.command)

    def _error(self, what: str, done: "subprocess.CompletedProcess[bytes]") -> BackendError:
        # Redact before cutting, or half a key could be left.
        stderr = redact(done.stderr.decode(errors="replace"), self.secrets())
        end = " | ".join(stderr.strip().splitlines()[-_STDERR_LINES:])[-600:]
        return BackendError(f"the command {what}" + (f"; stderr ends: {end}" if end else ""))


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
