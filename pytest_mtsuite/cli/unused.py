"""``mtsuite systems --unused`` and ``--remove-unused``."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pytest_mtsuite.cli.shared import emit, json_writer, note
from pytest_mtsuite.errors import MtsuiteError, place, reporting_os_errors
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.columns import in_columns
from pytest_mtsuite.suggest.chat_judge import as_judge
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.unused import UnusedFile, unused_files
from pytest_mtsuite.text import counted


def run_on_unused(arguments: Namespace) -> int:
    if arguments.systems or arguments.suite or arguments.pair or arguments.sources:
        raise MtsuiteError("unused files are those of no configured system; name no system or pair")
    write_json, project = json_writer(arguments, "unused"), Project()
    try:
        unused = unused_files(project.settings.data_folder, list(_users_of_cache(project)), note)
    except MtsuiteError as error:
        raise MtsuiteError(f"cannot tell which files are unused: {error}") from error
    for file in unused if arguments.remove_unused else ():
        with reporting_os_errors(file.path, "removed"):
            file.path.unlink(missing_ok=True)
    write_json([file._asdict() | {"path": place(file.path)} for file in unused])
    if arguments.json != "-":
        emit("".join(f"{line}\n" for line in _summary(unused, arguments.remove_unused)))
    return 0


def _users_of_cache(project: Project) -> Iterator[System]:
    """The answers that a system gave to ``mtsuite suggest --judge`` are cached too."""
    for name in project.registry.tables:
        yield (system := project.registry.configured(name))
        with suppress(MtsuiteError):  # it can be no judge
            yield as_judge(system)


def _summary(unused: Sequence[UnusedFile], removed: bool) -> list[str]:
    if not unused:
        return ["No file of cached outputs is unused."]
    rows = [[place(file.path), file.model, f"{file.outputs:,}"] for file in unused]
    files = counted(len(unused), "file")
    advice = f"No configured system can use {files}. To remove: mtsuite systems --remove-unused"
    table = in_columns([["file", "model", "outputs"], *rows], 2)
    return [*table, "", f"Removed {files}." if removed else advice]
