"""Why a command or function has no cache: what differs from the nearest earlier one."""

import glob
from collections.abc import Collection, Iterable, Mapping

from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import digest, printable

VERSION = "(version)"
_MOST_ENTRIES = 200
_MOST_SHOWN = 3


def outline(digests: Mapping[str, str]) -> dict[str, str]:
    """Short hashes by name. Where there are too many, a large folder has one, as ``lib/**``."""
    return _summed(digests, _entries(sorted(digests), "", _MOST_ENTRIES))


def changed(earlier: Mapping[str, str], digests: Mapping[str, str]) -> list[str]:
    """The names that are new, gone or different since the outline ``earlier``."""
    now = _summed(digests, earlier)
    return sorted(name for name in {*earlier, *now} if earlier.get(name) != now.get(name))


def explained(names: list[str], needed: Collection[str]) -> str:
    """A whole folder is offered for exclusion only if the system names nothing in it."""
    shown = {VERSION: "version", "**": "a watched file"}
    text = f"{_some([shown.get(name, name) for name in names])} changed"
    folders = {name.rpartition("/")[0] for name in needed}
    exclusions: dict[str, None] = {}
    for name in (name for name in names if name not in shown):
        folder = name.rpartition("/")[0]
        is_apart = folder and not any(f"{each}/".startswith(f"{folder}/") for each in folders)
        whole = (is_apart or name.endswith("/**")) and folder.strip("./~")
        exclusions[f'"!{glob.escape(folder) + "/**" if whole else glob.escape(name)}"'] = None
    if exclusions:
        listed = ", ".join(list(exclusions)[:_MOST_SHOWN])
        text += f"; if that cannot change an output, leave it out with watch = [{listed}]"
    return printable(text)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_SHOWN
    return ", ".join(names[:_MOST_SHOWN]) + (f" and {more:,} more" if more > 0 else "")


def _entries(names: list[str], prefix: str, room: int) -> list[str]:
    groups = grouped(names, lambda name: "".join(name[len(prefix) :].partition("/")[:2]))
    if len(groups) > room:
        return [f"{prefix}**"]
    entries, spare = [], room - len(groups)
    for step, below in sorted(groups.items(), key=lambda group: len(group[1])):
        found = _entries(below, prefix + step, spare + 1) if step.endswith("/") else below
        entries += found
        spare -= len(found) - 1
    return entries


def _summed(digests: Mapping[str, str], entries: Iterable[str]) -> dict[str, str]:
    folders = tuple(entry[:-2] for entry in entries if entry.endswith("**"))

    def entry_of(name: str) -> str:
        if not name.startswith(folders):
            return name
        return next(f"{folder}**" for folder in folders if name.startswith(folder))

    return {
        entry: digest(*(f"{name} {digests[name]}" for name in names))[:6]
        for entry, names in grouped(sorted(digests), entry_of).items()
    }
