"""Run the bundled systems' real models on the bundled suites, and store what they say."""

import shutil
import sys
import tempfile
from pathlib import Path

from pytest_mtsuite.config import BUNDLED, read_toml
from pytest_mtsuite.engine import Engine, Options
from pytest_mtsuite.project import Project


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        systems = project.registry.resolve(read_toml(BUNDLED / "systems.toml"))
        run = Engine(project, systems, project.items(), Options(refresh=True), print).run()
        for result in run.results:
            if result.output is None:
                sys.exit(f"{result.system}, {result.item.id}: {result.reason}")
        shutil.rmtree(BUNDLED / "outputs", ignore_errors=True)
        recorded = project.settings.data_folder / "outputs"
        shutil.copytree(recorded, BUNDLED / "outputs", ignore=shutil.ignore_patterns(".work"))


if __name__ == "__main__":
    main()
