"""A system of a JSON report, whose outputs are judged again."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.fault import Given
from pytest_mtsuite.results import Run
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.backend import Backend
from pytest_mtsuite.systems.system import System


@dataclass(kw_only=True)
class ReportedOutputs(Backend):
    is_recording = True

    path: Path
    run: Run
    """With this system alone."""

    def recorded(self, items: Sequence[Item], suite: Sequence[Item]) -> dict[ItemKey, Given]:
        stored = {result.item.key: result for result in self.run.results}
        found = {
            item.key: result
            for item in suite
            if (result := stored.get(item.key)) and item.has_input(*result.item.input)
        }
        if all(result.verdict == "skipped" for result in found.values()):
            cause = "the suites have none of its items; name them with --suite"
            raise InputError(self.path, None, cause)
        missing = Fault.missing_from(place(self.path))
        return {i.key: found[i.key].given if i.key in found else missing for i in items}


def reported_system(path: Path, run: Run, name: str) -> System:
    own = run.renamed({name: name})
    return System(
        name,
        "report",
        ReportedOutputs(folder=path.parent, root=path.parent, path=path, run=own),
        named=False,
        path=path,
        stored_run=own,
        pairs=tuple({result.item.pair for result in own.results}),
        description=run.systems[name].description,
        line_breaks=run.systems[name].line_breaks,
    )
