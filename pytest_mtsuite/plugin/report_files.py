"""The report files that a command line asks for. None outlives its run as old, green news."""

import contextlib
from collections.abc import Collection, Sequence
from pathlib import Path

import pytest

from pytest_mtsuite.config.options import values_given
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.files.writing import check_replaceable, is_of_kind, write_atomically
from pytest_mtsuite.reports import FORMATS, RUN_FORMATS, render_run
from pytest_mtsuite.results import GateResult, Run

_UNFINISHED = "the run did not finish; see pytest's output"


class ReportFiles:
    def __init__(self, config: pytest.Config, arguments: Sequence[object]) -> None:
        """``arguments`` are with ``addopts``, and have not been parsed yet."""
        self._config, self._cwd = config, config.invocation_params.dir
        self.chosen: dict[str, Path] = {}
        self._are_current = False
        self._requested = [
            (name, self._cwd / value)
            for name in RUN_FORMATS
            for value in values_given(config.invocation_params.args, f"--mt-{name}")
            or values_given(arguments, f"--mt-{name}")
        ]
        config.add_cleanup(self.mark_as_unfinished)

    def choose(self, inputs: Collection[Path | None]) -> None:
        option = self._config.option
        taken = {path.resolve(): "this run reads it" for path in inputs if path}
        self._requested = [each for each in self._requested if each[1].resolve() not in taken]
        if junit := getattr(option, "xmlpath", None):
            taken[(self._cwd / junit).resolve()] = "--junitxml writes it"
        for name in RUN_FORMATS:
            if value := getattr(option, f"mt_{name}"):
                path = self.chosen[name] = self._cwd / value
                if cause := not path.is_char_device() and taken.get(path.resolve()):
                    raise MtsuiteError(f"--mt-{name} cannot write {place(path)}: {cause}")
                check_replaceable(path, FORMATS[name].sign, option.mt_force, "--mt-force")
                taken[path.resolve()] = f"--mt-{name} writes it"

    def write(self, run: Run) -> None:
        for name, path in self.chosen.items():
            write_atomically(path, render_run(run, name))
        self._are_current = True

    def mark_as_unfinished(self) -> None:
        """Turn the earlier reports red. A run that only lists or sets up leaves them alone."""
        idle = ("collectonly", "setuponly", "help", "version", "markers", "showfixtures")
        if self._are_current or hasattr(self._config, "workerinput"):
            return
        if any(getattr(self._config.option, name, False) for name in idle):
            return
        run = Run({}, [], gates=[GateResult("finished", "pytest", False, _UNFINISHED)])
        for name, path in self._requested:
            with contextlib.suppress(MtsuiteError):
                if is_of_kind(path, FORMATS[name].sign):
                    write_atomically(path, render_run(run, name))
