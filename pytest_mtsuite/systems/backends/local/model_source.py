"""Where a model comes from, and what identifies it: a folder's contents, or a commit."""

import re
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError, MtsuiteError, place
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.systems.fingerprint import hash_contents
from pytest_mtsuite.text import one_line

_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)
_COMMIT = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True)
class ModelSource:
    name: str
    """A name on the Hugging Face Hub, or the path of a folder."""
    identity: str
    commit: str | None = None

    @property
    def folder(self) -> Path | None:
        return None if self.commit else Path(self.name)


def locate(name: str, revision: str, start: Path, extra: str) -> ModelSource:
    """A pinned commit is taken as it is, with no import and no network."""
    if problem := missing_folder(name, start):
        raise MtsuiteError(problem)
    if revision and not _HUB_NAME.fullmatch(name):
        raise MtsuiteError(f"{name} is a folder, and revision is for Hugging Face names only")
    folder = path_from(start, name)
    if folder.is_dir() and not revision:
        return ModelSource(str(folder.resolve()), _contents(folder))
    commit = revision if _COMMIT.fullmatch(revision) else _resolve(name, revision, extra)
    return ModelSource(name, f"{name}@{commit}", commit)


def missing_folder(name: str, start: Path) -> str | None:
    """The fault in a model that is no folder and cannot be a name on the Hub."""
    path = path_from(start, name)
    if path.is_file():
        return f"{place(path)} is a file; give the model's folder"
    return None if path.is_dir() or _HUB_NAME.fullmatch(name) else f"{place(path)}: no such folder"


def _contents(folder: Path) -> str:
    # Checked first, because hashing a wrong folder, such as the home folder, takes long.
    if not any((folder / name).is_file() for name in ("config.json", "model.bin")):
        raise InputError(folder, None, "not a model's folder: it has no config.json")
    try:
        return str(hash_contents([folder]))
    except OSError as error:
        raise InputError(folder, None, f"cannot be read: {error}") from error


def _resolve(name: str, revision: str, extra: str) -> str:
    """Where the Hub is out of reach, its client answers with the commit that it saw last."""
    hub = import_extra("huggingface_hub", extra)
    try:
        config = hub.hf_hub_download(name, "config.json", revision=revision or None)
    except Exception as error:
        what = f"{name} at {revision!r}:" if revision else f"{name} is no folder here, and"
        cause = one_line(str(error)).partition(". ")[0]
        raise MtsuiteError(f"{what} the Hugging Face Hub did not give it: {cause}") from error
    return Path(config).parent.name
