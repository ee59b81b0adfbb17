"""What the arguments of ``mtsuite compare`` stand for: systems, outputs files and JSON reports."""

import glob
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import filter as matching
from pathlib import Path

from pytest_mtsuite.errors import InputError, MtsuiteError, place, unknown
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.project import Project
from pytest_mtsuite.reports.json_reader import is_report, read_report
from pytest_mtsuite.results import Result, Run
from pytest_mtsuite.results.compare.merging import check_distinct, renamed
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems import System
from pytest_mtsuite.systems.backends.in_memory import KnownOutputs
from pytest_mtsuite.systems.registry import NAME_PATTERN
from pytest_mtsuite.text import normalise

_ARGUMENT = re.compile(rf"(?:(?P<name>{NAME_PATTERN})=)?(?P<kind>[\w-]+:)?(?P<path>.*)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Contestant:
    """One system. ``origin`` gives its outputs, or is an earlier run that has its results."""

    name: str
    origin: System | Run
    path: Path | None = None
    named: bool = True

    def system(self, suite: Sequence[Item]) -> System:
        """An earlier run gives its outputs, to be judged by today's rules."""
        if isinstance(self.origin, System):
            return replace(self.origin, name=self.name, named=self.named)
        path, results = self.path or Path(), self.origin.results
        sources = {item.key: normalise(item.source) for item in suite}
        outputs: dict[ItemKey, str | Fault] = {
            result.item.key: _output_of(result)
            for result in results
            if sources.get(result.item.key) == normalise(result.item.source)
        }
        if all(
            isinstance(output, Fault) and output.kind == "skipped" for output in outputs.values()
        ):
            raise InputError(
                path, None, "the suites have none of its items; name them with --suite"
            )
        return System(
            self.name,
            "report",
            KnownOutputs(folder=path.parent, root=path.parent, outputs=outputs, origin=place(path)),
            named=self.named,
            pairs=tuple({result.item.pair for result in results}),
            description=" ".join(self.origin.systems.values()),
        )

    def earlier_run(self) -> Run | None:
        if isinstance(self.origin, System):
            return None
        return renamed(self.origin, dict.fromkeys(self.origin.systems, self.name))


def _output_of(result: Result) -> str | Fault:
    if result.output is not None:
        return result.output
    return Fault(result.reason, "skipped" if result.verdict == "skipped" else "failed")


def contestants(project: Project, specs: Sequence[str], sources: str | None) -> list[Contestant]:
    found: dict[tuple[str, object], Contestant] = {}
    for spec in dict.fromkeys(specs):
        for each in _of_argument(project, spec, sources):
            # Two globs may find one file twice.
            identity = each.path or (None if each.named else spec)
            found.setdefault((each.name, identity), each)
    everyone = _told_apart(list(found.values()))
    check_distinct([each.name for each in everyone])
    return everyone


def _of_argument(project: Project, spec: str, sources: str | None) -> Iterator[Contestant]:
    name, paths = _files_meant(project, spec)
    if not paths:
        for system in project.registry.resolve([spec], sources):
            yield Contestant(system.name, system, named=system.named)
    if name and len(paths) > 1:
        raise MtsuiteError(f"{spec} matches {len(paths)} files, but a name is for one system")
    for text in paths:
        path = _absolute(project, text)
        if sources and not name and path.resolve() == (project.cwd / sources).resolve():
            continue  # a glob has found it among the outputs
        file, mark, chosen = text.partition(".json#")
        report = _absolute(project, f"{file}.json") if mark and not path.exists() else path
        if is_report(report):
            run = read_report(report)
            olds = matching(run.systems, chosen) if report != path else list(run.systems)
            if not olds:
                raise InputError(report, None, unknown("system", chosen, run.systems))
            for old in olds:
                new = old if not name else name if len(olds) == 1 else f"{name}/{old}"
                yield Contestant(new, renamed(run, {old: old}), report, bool(name))
        else:
            systems = project.registry.resolve([f"file:{text}"], sources)
            for system in systems:
                new = name if len(systems) == 1 else f"{name}/{system.name}"
                yield Contestant(new if name else system.name, system, path, bool(name))


def _absolute(project: Project, text: str) -> Path:
    return Path(os.path.normpath(project.cwd / Path(text).expanduser()))


def _files_meant(project: Project, spec: str) -> tuple[str, list[str]]:
    """A name, if one is given, and the paths. There are none for any other kind of system."""
    if matching(project.registry.tables, spec):
        return "", []
    parts = _ARGUMENT.fullmatch(spec)
    assert parts is not None
    name, pattern = parts["name"] or "", parts["path"]
    if os.path.lexists(project.cwd / spec):
        name, pattern = "", spec
    elif parts["kind"] not in (None, "file:"):
        return "", []
    elif "{" in pattern or "#" in pattern:
        return name, [pattern]
    if os.path.lexists(project.cwd / pattern):
        paths = [pattern]
    else:
        paths = glob.glob(str(Path(pattern).expanduser()), root_dir=project.cwd, recursive=True)  # noqa: PTH207
        paths = [path for path in paths if not (project.cwd / path).is_dir()]
    if not paths and (parts["kind"] or re.fullmatch(r"\S*[./]\S*", pattern)):
        raise MtsuiteError(f"{pattern}: no such file or system")
    return name, sorted(paths, key=_naturally)


def _naturally(path: str) -> list[tuple[int, str]]:
    """step-2 comes before step-10."""
    return [(len(part) * part.isdigit(), part) for part in re.split(r"([0-9]+)", path)]


def _told_apart(everyone: list[Contestant]) -> list[Contestant]:
    """Systems that share a name by accident are named by what differs in their paths."""
    systems_in = Counter(each.path for each in everyone)
    names = {}
    for name, namesakes in grouped(everyone, lambda each: each.name).items():
        unnamed = [each for each in namesakes if not each.named] if len(namesakes) > 1 else []
        paths = {each.path for each in unnamed if each.path}
        for number, each in enumerate(unnamed, 1):
            if each.path is None:
                names[each] = f"{name}-{number}"
            else:
                label = _what_differs(each.path, paths)
                names[each] = label if systems_in[each.path] == 1 else f"{label}/{name}"
    return [replace(each, name=names.get(each, each.name)) for each in everyone]


def _what_differs(path: Path, paths: set[Path]) -> str:
    """A path without the folders and the suffix that all of ``paths`` have."""
    if len(paths) == 1:
        return path.name
    rest = path.relative_to(os.path.commonpath(paths))
    if len({each.suffix for each in paths}) == 1:
        rest = rest.with_suffix("")
    return rest.as_posix()
