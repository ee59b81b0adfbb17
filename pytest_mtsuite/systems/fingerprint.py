"""What identifies a system's outputs, and so decides whether the cache may be reused."""

import inspect
import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.systems.changes import VERSION, changed, explained, outline
from pytest_mtsuite.systems.contents import file_digest, files_below, text_digest
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.systems.watching import Watched, Watcher
from pytest_mtsuite.text import digest

_imported: dict[tuple[str, str], tuple[ModuleSpec, str]] = {}
"""The watched modules in this process, each with the hash that it had when it first ran."""


@dataclass(frozen=True)
class Identity:
    fingerprint: str
    settings: str
    """A hash of the settings alone. Earlier states of one system share it."""
    watched: Watched | None = None
    digests: dict[str, str] = field(default_factory=dict)
    """Those of ``watched``, by name."""
    imported: dict[str, str] = field(default_factory=dict)
    """The names of its files that this process may import, by their paths."""


def identify(system: System, pair: str, data: Path | None = None) -> Identity | None:
    """None where nothing identifies the model: it may have been retrained behind its name."""
    backend, watcher = system.backend(pair), Watcher(system, pair, data)
    digests = {}
    try:
        model: dict[str, object] = {"id": backend.model_id(pair), "version": system.version}
        if not (watcher.patterns or any(model.values())):
            return None
        if watched := watcher.watched():
            digests = watched.digests() | {VERSION: digest(system.version)}
            model["watched"] = digests
        else:
            model["watch"] = [_hashed(watcher.matches(each)) for each in watcher.patterns]
            if (own := watcher.own_files()) or watcher.patterns:
                model["own files"] = _hashed(_with_names(own), any_line_ends=True)
    except OSError as error:
        raise MtsuiteError(f"{system.name}: cannot read a file of its model: {error}") from error
    codes = system.language_codes(pair)
    settings: list[object] = [system.kind, backend.output_settings(), codes]
    of_pair = [each for each in [backend.pair_settings(*codes)] if each]
    fingerprint = _short([*settings, model, *of_pair])
    return Identity(fingerprint, _short(settings), watched, digests, watcher.imported(watched))


def change_since(before: Identity, system: System, pair: str, data: Path) -> str | None:
    """What has changed while the system ran."""
    try:
        now = identify(system, pair, data)
    except MtsuiteError as error:
        return str(error).removeprefix(f"{system.name}: ")
    if now and now.fingerprint == before.fingerprint:
        return outdated_import(now)
    if now and before.watched and (names := changed(outline(before.digests), now.digests)):
        return explained(names, before.watched.needed)
    return "the model changed"


def outdated_import(identity: Identity) -> str | None:
    """In a notebook or a server, Python goes on with a module as it was when it was imported."""
    for module in list(sys.modules.values()) if identity.imported else ():
        # Not getattr, which would make a lazy module load.
        spec = inspect.getattr_static(module, "__spec__", None)
        if isinstance(spec, ModuleSpec) and spec.origin in identity.imported:
            path, now = str(spec.origin), text_digest(str(spec.origin))
            known, first = _imported.get((spec.name, path), (None, ""))
            if known is not spec:  # a reload makes a new one
                _imported[spec.name, path] = spec, now
            elif first != now:
                return f"Python still held {identity.imported[path]} as it was before its last edit"
    return None


def hash_contents(paths: Iterable[Path]) -> str | None:
    """A hash of the names and bytes of files, and of all below folders. None for no file."""
    return _hashed(_with_names(paths))


def _with_names(paths: Iterable[Path]) -> list[tuple[Path, list[str]]]:
    return [(top, [""] if top.is_file() else files_below(top)) for top in paths]


def _hashed(tops: list[tuple[Path, list[str]]], any_line_ends: bool = False) -> str | None:
    digests = [
        [name or ".", file_digest(top / name, any_line_ends)]
        for top, names in tops
        for name in names
    ]
    return digest(json.dumps(digests)) if digests else None


def _short(parts: list[object]) -> str:
    return digest(json.dumps(parts, sort_keys=True, default=str))[:16]
