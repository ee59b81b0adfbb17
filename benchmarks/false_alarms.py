"""How often the statistical gates go red between models that are equally good."""

from collections import Counter
from itertools import permutations

from harness import data_folder

from pytest_mtsuite.engine import start
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import BaselineEntry, Result
from pytest_mtsuite.results.statistical_gates import statistical_gates


def main() -> None:
    data, project = data_folder(), Project()
    folder = data / "equal-models"
    systems = project.systems([f"file:{folder}/seed-*.txt"], str(folder / "source.txt"))
    engine = start(project, systems, project.items([str(data / "dfki/en-de")]), {})
    pairs = list(permutations(engine.finish(engine.results()).by_system.values(), 2))
    alarms: Counter[str] = Counter()
    for old, new in pairs:
        results = [
            Result.of(
                "new", now.item, now.draws, BaselineEntry(was.output, was.verdict, was.judgement)
            )
            for was, now in zip(old, new, strict=True)
            if was.judged and now.judged
        ]
        gates = statistical_gates("new", results, engine.panel, project.settings)
        red = [gate for gate in gates if not gate.holds]
        alarms.update([gate.name for gate in red] + ["any"] * bool(red))
    print(f"{len(pairs)} ordered pairs of equally good models")
    for name in ("worse", "needs-review", "any"):
        print(f"  {name}: {alarms[name]} ({alarms[name] / len(pairs):.1%})")


if __name__ == "__main__":
    main()
