"""Store what the bundled systems' real models say to the bundled suites.

Only new sources are translated. With --refresh all are, which takes about 30 CPU minutes.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from pytest_mtsuite.config.settings import BUNDLED, read_toml
from pytest_mtsuite.engine import start
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems.fetching import Fetcher


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        systems = project.systems(read_toml(BUNDLED / "systems.toml"))
        items = project.choose([*project.items(), *project.unnamed_items()], systems).items
        engine = start(project, systems, items, {"refresh": "--refresh" in sys.argv}, print)
        run = engine.finish(engine.results())
    for result in run.results:
        if result.output is None:
            sys.exit(f"{result.system}, {result.item.id}: {result.reason}")
    shutil.rmtree(BUNDLED / "outputs")
    for system in systems:
        for pair, results in grouped(run.by_system[system.name], lambda r: r.item.pair).items():
            cache = Fetcher(BUNDLED).cache(system, pair)
            cache.add({system.input_of(result.item): result.output for result in results})
            cache.close()
    shutil.rmtree(BUNDLED / "outputs/.work")
    (BUNDLED / "outputs/.gitattributes").unlink()


if __name__ == "__main__":
    main()
