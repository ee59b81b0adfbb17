"""A project: its settings and plugins, and through them its suites, systems and labels."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pluggy

from pytest_mtsuite import checks, hookspecs, outputs
from pytest_mtsuite.config.conftests import find_conftests, import_conftest
from pytest_mtsuite.config.settings import BUNDLED, Settings, find_settings, locating_errors
from pytest_mtsuite.errors import InputError, MtsuiteError, unknown
from pytest_mtsuite.files.decoding import read_bytes
from pytest_mtsuite.files.modules import import_from
from pytest_mtsuite.files.paths import path_from
from pytest_mtsuite.judge import Checker, Panel
from pytest_mtsuite.labels import Guesses, Label, Labels
from pytest_mtsuite.labels.relinking import moved_labels
from pytest_mtsuite.languages.pairs import is_wildcard, parse_pairs
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.suite import Item, bundled, files
from pytest_mtsuite.suite.choice import Choice, choose, for_targets, refuse_wildcards
from pytest_mtsuite.systems import System, backends
from pytest_mtsuite.systems.arguments import parse_systems
from pytest_mtsuite.systems.registry import Registry
from pytest_mtsuite.terms.glossary import Glossary, read_glossary, with_terms
from pytest_mtsuite.text import snake_case

_HOOKS = [name for name in dir(hookspecs) if name.startswith("mtsuite_")]


class _PluginManager(pluggy.PluginManager):
    """Takes any function named ``mtsuite_*`` for a hook, as pytest does with its own prefix."""

    def parse_hookimpl_opts(self, plugin: object, name: str) -> Any:
        if not name.startswith("mtsuite_") or not callable(getattr(plugin, name)):
            return None
        if name not in _HOOKS:
            if getattr(getattr(plugin, name), "__code__", None) is None:
                return None  # a fixture, say
            cause = unknown("hook", name, _HOOKS)
            raise MtsuiteError(f"{self.get_canonical_name(plugin)}: {cause}")
        return super().parse_hookimpl_opts(plugin, name) or {}


class Project:
    def __init__(
        self,
        cwd: Path | None = None,
        conftests: Iterable[object] | None = None,
        pairs: Iterable[str] = (),
        settings: Settings | None = None,
        suites: Sequence[str] = (),
    ) -> None:
        """``pairs`` and ``suites`` are those that the user asked for; none means all.

        pytest gives the ``conftests`` that it has loaded. For other fronts they are found here.
        """
        self.pairs = parse_pairs(pairs)
        self.cwd = (cwd or Path.cwd()).resolve()
        self.settings = settings or find_settings(self.cwd)
        self.plugins = _PluginManager("mtsuite")
        self.plugins.add_hookspecs(hookspecs)
        self.register(backends, checks, files, outputs)
        self.plugins.load_setuptools_entrypoints("mtsuite")
        for name in self.settings.plugins:
            self._load_plugin(name)
        if conftests is None:
            for path in find_conftests(self.settings, self.cwd, suites):
                self._load_conftest(path)
        self.register(*conftests or ())

    def _load_plugin(self, name: str) -> None:
        if name.endswith(".py") or "/" in name:
            meant = name.removesuffix(".py").strip("./").replace("/", ".")
            raise MtsuiteError(f"plugins names modules: write {meant!r} for {name!r}")
        try:
            module = import_from(self.settings.root, name)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise MtsuiteError(f"cannot import the plugin {name!r}: {cause}") from error
        self.register(module)
        if not self.plugins.get_hookcallers(module):
            raise MtsuiteError(f"the plugin {name!r} has no hook, such as mtsuite_checks()")

    def _load_conftest(self, path: Path) -> None:
        """Only for hooks that can change a result: its ``mtsuite_finished`` is pytest's."""
        hooks = [name for name in _HOOKS if name != "mtsuite_finished"]
        words = re.findall(r"\w+", read_bytes(path).decode(errors="replace"))
        if set(hooks).isdisjoint(words) or self.plugins.has_plugin(str(path)):
            return
        try:
            module = import_conftest(path)
        except Exception as error:
            cause = f"cannot be imported for its hooks: {type(error).__name__}: {error}"
            remedy = 'move them to my_plugin.py, and set plugins = ["my_plugin"]'
            raise InputError(path, None, f"{cause}; {remedy}") from error
        offered = {name: getattr(module, name) for name in hooks if hasattr(module, name)}
        self.register(SimpleNamespace(__file__=str(path), **offered))

    def register(self, *plugins: object) -> None:
        for plugin in plugins:
            if not self.plugins.is_registered(plugin):
                try:
                    self.plugins.register(plugin, getattr(plugin, "__file__", None))
                except pluggy.PluginValidationError as error:
                    raise MtsuiteError(str(error)) from error

    @cached_property
    def readers(self) -> files.Readers:
        return _merged(_offers(self.plugins.hook.mtsuite_suite_readers))

    @cached_property
    def registry(self) -> Registry:
        offers = _offers(self.plugins.hook.mtsuite_outputs_formats)
        # The last plugin's formats are tried first.
        readers = {name: each for offer in offers for name, each in offer.items()} | _merged(offers)
        kinds = _merged(_offers(self.plugins.hook.mtsuite_backends))
        return Registry(self.settings, kinds, self.cwd, Formats(readers))

    def systems(self, arguments: Iterable[str], sources: str | None = None) -> list[System]:
        return parse_systems(self.registry, arguments, sources)

    def labels(self) -> Labels:
        return Labels(self.settings.data_folder / "labels")

    @property
    def guesses_folder(self) -> Path:
        return self.settings.data_folder / "suggestions"

    def checker(self) -> Checker:
        known = _merged(_offers(self.plugins.hook.mtsuite_checks))
        for name in known:
            if name != snake_case(name) or name == "all":
                meant = "my_check" if snake_case(name) == "all" else snake_case(name)
                raise MtsuiteError(
                    f"mtsuite_checks: {name!r} is no name for a check; try {meant!r}"
                )
        with locating_errors(self.settings.path):
            return Checker(known, self.settings.checks, self.labels())

    def panel(self) -> Panel:
        """The judges, with the labels and guesses as they are stored now."""
        checker = self.checker()
        return Panel(
            checker.labels,
            Labels(BUNDLED / "labels"),
            self.plugins.hook.mtsuite_judge.get_hookimpls(),
            Guesses(self.guesses_folder),
            self.settings.trust_suggestions,
            checker,
        )

    @cached_property
    def has_suites(self) -> bool:
        """Whether it names any, or has its own. If not, the bundled ones serve."""
        root = self.settings.root
        return [(root / name).resolve() for name in self.settings.suite_names()] != [BUNDLED]

    def suite_files(self, names: Sequence[str] = (), any_beside: bool = True) -> list[Path]:
        """The files of the named suites, else of the configured ones, else of bundled ones."""
        if names:
            return files.suite_files(names, self.cwd, self.readers)
        if self.has_suites:
            return files.suite_files(self.settings.suite_names(), self.settings.root, self.readers)
        return files.suite_files(bundled.by_default(self.pairs, any_beside), BUNDLED, self.readers)

    def items(self, names: Sequence[str] = (), any_beside: bool = True) -> list[Item]:
        """As they are written, so that a pair may be ``en-*``. ``choose`` makes a run's of them."""
        return self.read(self.suite_files(names, any_beside), names)

    def read(self, paths: Iterable[Path], names: Sequence[str] = ()) -> list[Item]:
        """In the editions that the suites' names pin, as ``de-en@1`` does."""
        items = files.read_suites(paths, self.readers)
        return bundled.as_pinned(items, names or self.settings.suites)

    def choose(
        self, written: Sequence[Item], systems: Sequence[System] = (), targets: Sequence[str] = ()
    ) -> Choice:
        """Wildcards get the pairs asked for, else ``targets``, else the pairs of the systems."""
        if not self.pairs and not targets and any(is_wildcard(item.pair) for item in written):
            systems = systems or self.systems(self.settings.systems)
            lacking = [system.name for system in systems if not system.pairs]
            if lacking or not systems:
                refuse_wildcards(written, *lacking[:1])
            targets = [pair for system in systems for pair in system.pairs]
        choice = choose(written, self.pairs, targets)
        items = self.with_terms(choice.items, written)
        if self.settings.glossaries and not any(item.terms for item in items):
            choice.notes.append("no source has a term of the glossaries; see `mtsuite lint`")
        return replace(choice, items=items)

    def glossaries(self, pairs: Collection[str]) -> list[Glossary]:
        paths = [path_from(self.settings.root, name) for name in self.settings.glossaries]
        return [read_glossary(path, pairs) for path in paths]

    def with_terms(self, items: list[Item], others: Sequence[Item] = ()) -> list[Item]:
        """``others`` may have further pairs, among which a glossary must name its own."""
        if not self.settings.glossaries:
            return items
        pairs = {item.pair for item in (*items, *others) if not is_wildcard(item.pair)}
        return with_terms(items, self.glossaries(sorted(pairs)), len(pairs) == 1)

    def unnamed_items(self) -> list[Item]:
        """Those of en-any, where only ``--mt-pair`` brings it in. Other runs do not miss them."""
        return [] if self.has_suites else self.items([str(BUNDLED / bundled.ANY)])

    def items_for(self, targets: Collection[str]) -> list[Item]:
        """All that the project has, whichever pairs were asked for."""
        names = () if self.has_suites else [str(BUNDLED / n) for n in bundled.of_one_pair()]
        return for_targets(
            [*self.items(names), *(self.unnamed_items() if targets else ())], targets
        )

    def moved_labels(self, labels: Labels, items: Sequence[Item]) -> dict[Label, Item]:
        """The labels of items that have new ids. Their own items may be in suites not at hand."""
        if not moved_labels(labels, items):
            return {}
        known = {(each.key, each.source): each for each in [*self.items_if_readable(), *items]}
        return moved_labels(labels, list(known.values()))

    def items_if_readable(self) -> list[Item]:
        """The configured suites, for a run on others: a fault in them is not that run's."""
        try:
            return self.items_for(self.labels().pairs())
        except MtsuiteError:
            return []


def _offers(hook: pluggy.HookCaller) -> list[Mapping[str, Any]]:
    """pluggy drops a None, so a hook that forgot its ``return`` would go unnoticed."""
    offers: list[Mapping[str, Any]] = hook()
    plain = [each for each in hook.get_hookimpls() if not (each.wrapper or each.hookwrapper)]
    if len(offers) < len(plain) or not all(isinstance(each, Mapping) for each in offers):
        raise MtsuiteError(f'{hook.name}() must return a dict, as {{"name": ...}} or {{}}')
    return offers


def _merged(offers: list[Mapping[str, Any]]) -> dict[str, Any]:
    """pluggy calls the last plugin first, and the last plugin is to win."""
    return {name: value for offer in reversed(offers) for name, value in offer.items()}
