"""Store what the bundled systems' real models say to the bundled suites.

Only new sources are translated. With --refresh all are, which takes about 16 CPU minutes.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from pytest_mtsuite.config.run_options import Options
from pytest_mtsuite.config.settings import BUNDLED, read_toml
from pytest_mtsuite.engine import Engine
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.systems.fetching import Fetcher, segment_of


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        systems = project.registry.resolve(read_toml(BUNDLED / "systems.toml"))
        options = Options(refresh="--refresh" in sys.argv)
        run = Engine(project, systems, project.items(), options, print).run()
    for result in run.results:
        if result.output is None:
            sys.exit(f"{result.system}, {result.item.id}: {result.reason}")
    shutil.rmtree(BUNDLED / "outputs")
    for system in systems:
        for pair, results in grouped(run.by_system[system.name], lambda r: r.item.pair).items():
            cache = Fetcher(BUNDLED).cache(system, pair)
            cache.add({segment_of(result.item, system): result.output for result in results})
            cache.close()
    shutil.rmtree(BUNDLED / "outputs/.work")


if __name__ == "__main__":
    main()
