"""Start a project that runs at once: settings, a suite to grow, a test, and a baseline."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_mtsuite.cli.judging import engine_for
from pytest_mtsuite.cli.shared import emit
from pytest_mtsuite.config.settings import find_settings
from pytest_mtsuite.engine import Extent
from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.project import Project

_TEMPLATES = {
    "mtsuite.toml": "mtsuite.toml",
    "suites/example.yaml": "example.yaml",
    "tests/test_suites.py": "test_suites.py.txt",
}
_SYSTEM = "ed-nmt"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", help="default: the working folder")


def run(arguments: Namespace) -> int:
    root = Path(arguments.folder).resolve()
    settings = find_settings(root).path
    if settings and settings.parent == root:
        raise InputError(settings, None, "this folder has its settings already")
    baseline = f"mt-data/baselines/{_SYSTEM}.jsonl"
    for name in [*_TEMPLATES, baseline]:
        if (root / name).exists():
            raise InputError(root / name, None, "exists already, and init overwrites nothing")
    for name, template in _TEMPLATES.items():
        write_atomically(root / name, (Path(__file__).parent / "template" / template).read_bytes())
    _accept_first_run(Project(root))
    created = "".join(f"created {place(root / name)}\n" for name in [*_TEMPLATES, baseline])
    emit(f"{created}\nNow run: pytest --mt-system={_SYSTEM}\n")
    return 0


def _accept_first_run(project: Project) -> None:
    options = Namespace(offline=True, update_baseline=True)
    engine = engine_for(project, project.systems([_SYSTEM]), project.items(), options)
    engine.gating.accept(engine.results(), Extent(whole_suite=True))
