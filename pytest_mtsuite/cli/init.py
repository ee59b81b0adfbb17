"""Start a project that runs at once: settings, a suite to grow, a test, and a baseline."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from json import dumps
from pathlib import Path
from string import Template

from pytest_mtsuite.cli.judging import engine_for
from pytest_mtsuite.cli.shared import emit
from pytest_mtsuite.config.settings import find_settings
from pytest_mtsuite.engine import Extent
from pytest_mtsuite.errors import InputError, MtsuiteError, place
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.languages import Language
from pytest_mtsuite.languages.names import keys_of, names_in
from pytest_mtsuite.languages.pairs import parse_pairs
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import bundled

_SYSTEM = "ed-nmt"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", help="default: the working folder")
    help_ = "start a project for a system of your own with this pair; repeatable"
    parser.add_argument("--pair", action="append", default=[], help=help_)


def run(arguments: Namespace) -> int:
    root, pairs = Path(arguments.folder).resolve(), parse_pairs(arguments.pair)
    settings = find_settings(root).path
    if settings and settings.parent == root:
        raise InputError(settings, None, "this folder has its settings already")
    texts = _for_pairs(pairs) if pairs else _for_german()
    texts["tests/test_suites.py"] = _template("test_suites.py.txt")
    names = [*texts] if pairs else [*texts, f"mt-data/baselines/{_SYSTEM}.jsonl"]
    for name in names:
        if (root / name).exists():
            raise InputError(root / name, None, "exists already, and init overwrites nothing")
    for name, text in texts.items():
        write_atomically(root / name, text)
    if pairs:
        step = "Set your system's command in mtsuite.toml, and accept its first run:\n"
        step += "pytest --mt-system=mine --mt-update-baseline"
    else:
        _accept_first_run(Project(root))
        step = f"Now run: pytest --mt-system={_SYSTEM}"
    emit("".join(f"created {place(root / name)}\n" for name in names) + f"\n{step}\n")
    return 0


def _template(name: str, **values: str) -> str:
    return Template(read_text(Path(__file__).parent / "template" / name)).substitute(values)


def _for_german() -> dict[str, str]:
    return {
        "mtsuite.toml": _template("mtsuite.toml"),
        "suites/example.yaml": _template("example.yaml"),
    }


def _for_pairs(pairs: Sequence[str]) -> dict[str, str]:
    """The one example that can be written in any source language is a word of CLDR's."""
    suites = ["suites", *bundled.serving(pairs)]
    texts = {"mtsuite.toml": _template("pairs.toml", suites=dumps(suites), pairs=dumps(pairs))}
    for code in dict.fromkeys(pair.split("-")[0] for pair in pairs):
        (tuesday,) = keys_of("weekday", "Tuesday")
        words = names_in(Language.of(code), "weekday").get(tuesday)
        if not words:
            raise MtsuiteError(
                f"--pair: CLDR has no words of {code!r}; is that the language's code?"
            )
        source = dumps(words[0], ensure_ascii=False)
        texts[f"suites/{code}.yaml"] = _template("any_target.yaml", language=code, weekday=source)
    return texts


def _accept_first_run(project: Project) -> None:
    options = Namespace(offline=True, update_baseline=True)
    engine = engine_for(project, project.systems([_SYSTEM]), project.items(), options)
    engine.gating.accept(engine.results(), Extent(whole_suite=True))
