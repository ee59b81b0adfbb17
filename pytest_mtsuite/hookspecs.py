"""The hooks that extend pytest-mtsuite.

A hook is a function of the same name in a conftest.py, in a module named in the ``plugins``
setting, or in a package's ``mtsuite`` entry point. It may leave out arguments that it does not use.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from pathlib import Path

    from pytest_mtsuite.checks import Check
    from pytest_mtsuite.judge import Judgement
    from pytest_mtsuite.outputs import OutputsReader
    from pytest_mtsuite.results import Run
    from pytest_mtsuite.suite import Item
    from pytest_mtsuite.systems import Backend

hookspec = pluggy.HookspecMarker("mtsuite")
hookimpl = pluggy.HookimplMarker("mtsuite")


@hookspec
def mtsuite_backends() -> Mapping[str, type[Backend] | str]:
    """Offer backends by name: each a class, or ``"module:Class"`` to import it only when used."""
    raise NotImplementedError


@hookspec
def mtsuite_suite_readers() -> Mapping[str, Callable[[Path], list[Item]] | str]:
    """Offer suite readers by file suffix: each a function, or ``"module:function"``."""
    raise NotImplementedError


@hookspec
def mtsuite_outputs_formats() -> Mapping[str, OutputsReader | str]:
    """Offer readers of outputs files by name: each a function, or ``"module:function"``.

    A reader gets each file's ``Content``, and gives its ``OutputRow``s, or None if the file is in
    another format. Plugins' readers are asked before the built-in ones.
    """
    raise NotImplementedError


@hookspec
def mtsuite_checks() -> Mapping[str, Check]:
    """Offer checks by name. A check gets a ``Translation``, and yields what is wrong with it."""
    raise NotImplementedError


@hookspec
def mtsuite_judge(item: Item, output: str, judgement: Judgement) -> Judgement | None:
    """Replace the judgement that the rules gave, or return None to keep it.

    Among plugins fail beats undecided, and undecided beats pass. It is not called for an output
    that is empty, labelled, accepted or rejected.
    """


@hookspec
def mtsuite_finished(run: Run) -> None:
    """Receive a finished run, with its results and gates."""
