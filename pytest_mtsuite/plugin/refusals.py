"""Command lines that would lose a file or a gate."""

from collections.abc import Mapping
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED, find_settings
from pytest_mtsuite.engine import Engine
from pytest_mtsuite.errors import MtsuiteError, place
from pytest_mtsuite.plugin.scope import Scope
from pytest_mtsuite.systems.backends.file import OutputsFile


def refuse_overwriting(reports: Mapping[str, Path], engine: Engine, scope: Scope) -> None:
    if not reports:
        return
    settings = engine.project.settings
    inputs = [*scope.suite_files, *settings.data_folder.rglob("*.jsonl"), settings.path]
    inputs += [baseline.path for baseline in engine.baselines.values()]
    for pair in {item.pair for item in engine.suite}:
        backends = [system.backend(pair) for system in engine.systems]
        inputs += [
            p for each in backends if isinstance(each, OutputsFile) for p in each.paths(pair)
        ]
    taken = {path.resolve() for path in inputs if path}
    for name, path in reports.items():
        if path.resolve() in taken:
            raise MtsuiteError(f"--mt-{name} would overwrite {place(path)}, which is no report")


def refuse_running_from_outside(engine: Engine, scope: Scope) -> None:
    """Settings are found from the working folder. From outside, their gates would be lost."""
    ours = engine.project.settings
    for folder in {path.parent for path in scope.selected} if ours.path is None else ():
        theirs = find_settings(folder)
        has_baseline = any(theirs.baseline_path(each.name).exists() for each in engine.systems)
        if has_baseline and theirs.root not in (ours.root, BUNDLED.parent):
            raise MtsuiteError(f"run pytest from {place(theirs.root)}, to use its baseline")
