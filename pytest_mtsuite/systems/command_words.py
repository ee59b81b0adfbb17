"""What a shell command names: files, folders and variables."""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from pytest_mtsuite.systems.backend import Named
from pytest_mtsuite.systems.project_code import is_environment, is_shared
from pytest_mtsuite.systems.secrets import redact, says_secret, secret_arguments

_VARIABLE = re.compile(
    r"\$(?:env:)?(?P<plain>\w+)|%(?P<windows>[A-Za-z_]\w*)%"
    r"|\$\{(?P<braced>\w+)(?::?[-=](?P<default>(?:\$\{[^}]*\}|[^}])*)|[^}]*)\}"
)
_MENTION = re.compile(r"\$(?:env:|\{[#!]?)?(\w+)|%([A-Za-z_]\w*)%|\$(?=\(\(([^;|]*)\)\))")
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\$\{[^}]*\}|\\ |[^\s|&;<>()`"'])+|>+|[|&;<()\n]""")
_THIS_FOLDER = re.compile(r"\$PWD\b|\$\{PWD\}|\$\(pwd\)|`pwd`|%CD%", re.IGNORECASE)
_OF_THE_MACHINE = re.compile(
    r"HOME(?:DRIVE|PATH)?|(?:PYTHON|MAN|(?:DY)?LD_LIBRARY_)?PATH|(?:OLD)?PWD|USER(?:NAME|PROFILE)?"
    r"|LOGNAME|[UG]ID|(?:HOST|COMPUTER)NAME|SHELL|COMSPEC|TERM|TE?MP(?:DIR)?|(?:LOCAL)?APPDATA"
    r"|SYSTEMROOT|VIRTUAL_ENV|CONDA_PREFIX|(?:JAVA|CUDA|HF)_HOME|CUDA_VISIBLE_DEVICES|"
    r"PYTEST_XDIST_\w+|XDG_\w+"
    r"|\w+_NUM_THREADS|(?:HTTPS?|NO)_PROXY",
    re.IGNORECASE,
)
_SYSTEM_FOLDER = re.compile(r"/(?:dev(?!/shm/)|proc|sys|(?:usr/)?s?bin)(?:/|$)")


def secrets_of(command: str) -> list[str]:
    """The values that it gives to parameters that are named like secrets."""
    typed = secret_arguments(command)
    values = [os.environ.get(name, "") for text in typed for name in _variables(text)]
    return [*values, *(text for text in typed if not _variables(text))]


def named_by(command: str, folder: Path) -> Named:
    secret = {name for text in secret_arguments(command) for name in _variables(text)}
    secret |= set(filter(says_secret, _variables(command)))
    values = {name: os.environ[name] for name in _variables(command) if name in os.environ}
    values = {name: value for name, value in values.items() if name not in secret}
    variables = {
        name: _portable(value, folder)
        for name, value in values.items()
        if not _OF_THE_MACHINE.fullmatch(name)
    }
    values = {name: "" if name.upper() == "PATH" else value for name, value in values.items()}
    starts, read, written = [folder], list[Path](), list[Path]()
    for role, word in _words(_THIS_FOLDER.sub(".", command), values):
        paths = [path for start in starts for path in _paths(word, start)]
        if role == "cd":
            starts += [p for p in paths if p not in starts and os.path.isdir(p)]  # noqa: PTH112
        else:
            own = (path for path in paths if not _is_of_the_machine(path, folder))
            (written if role == "written" else read).extend(own)
    return Named(list(dict.fromkeys(read)), written, starts[1:], variables)


def _variables(text: str) -> list[str]:
    """Also those in another's default, and in arithmetic."""
    return re.findall(r"\w+", " ".join(map("".join, _MENTION.findall(text))))


def _portable(value: str, folder: Path) -> str:
    """The same in another checkout, and with another password."""
    value = value.replace(str(folder), ".").replace(os.path.expanduser("~") + os.sep, "~/")  # noqa: PTH111
    return redact(value, secret_arguments(value)).replace(os.sep, "/")


def _words(command: str, values: dict[str, str], depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each word that may be a path, as a glob, after its role."""
    in_tee = False
    for before, typed in pairwise(["", *_WORD.findall(command)]):
        in_tee = before == "tee" or (in_tee and before not in "|&;<()\n")
        word = _expanded(re.sub(r"""["']|\\(?= )""", "", typed), values)
        option, is_set, value = word.partition("=")
        if is_set and option.isidentifier():
            values[option] = value
        is_quoted = typed[-1] in "\"'" and "*" not in re.sub(r"""(["']).*?\1""", "", typed)
        as_glob = glob.escape if is_quoted else str
        if in_tee or before.startswith(">"):
            yield "written", glob.escape(word)
        elif before in ("cd", "pushd"):
            yield "cd", as_glob(word)
        else:
            for piece in dict.fromkeys([word, value, *re.split(r"[=:,@]", word)]):
                yield "read", as_glob(piece)
            if depth < 2 and re.search(r"[\s(]", word) and word != typed:
                # A command within quotes, or several options in one variable.
                inner = _expanded(re.sub(r"""^[^"']*(["'])(.*)\1$""", r"\2", typed), values)
                yield from _words(inner, values, depth + 1)


def _expanded(word: str, values: Mapping[str, str]) -> str:
    def value(found: re.Match[str]) -> str:
        name = found["plain"] or found["braced"] or found["windows"]
        return values.get(name) or _expanded(found["default"] or "", values) or found[0]

    return _VARIABLE.sub(value, word)


def _paths(pattern: str, start: Path) -> list[Path]:
    """Also one that is not there, which the command may yet write."""
    pattern = os.path.expanduser(pattern.replace("\\", "/"))  # noqa: PTH111
    if not re.search(r"\w", pattern) or "\0" in pattern:
        return []
    is_glob = re.search(r"(?<!\[)[*?]|\[(?![*?\[]\])", pattern)
    literal = re.sub(r"\[([*?\[])\]", r"\1", pattern)
    names = sorted(glob.glob(pattern, root_dir=start)) if is_glob else [literal]  # noqa: PTH207
    return [Path(os.path.normpath(start / name)) for name in names]


def _is_of_the_machine(path: Path, folder: Path) -> bool:
    """A folder that holds everything, or an installed program, whose version does not count."""
    if folder.is_relative_to(path) or is_shared(path):
        return True
    is_installed = _SYSTEM_FOLDER.match(path.as_posix()) and not path.is_relative_to(folder)
    return bool(is_installed) or any(
        is_environment(each) for each in (path, *path.parents) if not folder.is_relative_to(each)
    )
