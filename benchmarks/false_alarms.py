"""How often the statistical gates go red between real systems that are about equally good."""

from functools import partial
from itertools import permutations

from harness import data_folder

from pytest_mtsuite.engine import start
from pytest_mtsuite.project import Project
from pytest_mtsuite.results import BaselineEntry, Result, Tally
from pytest_mtsuite.results.flips import flips_by_group, like_with_like
from pytest_mtsuite.results.statistical_gates import statistical_gates


def main() -> None:
    data, project = data_folder(), Project()
    judge = project.panel()
    step = partial(like_with_like, panel=judge)
    alarms = dict.fromkeys(["worse", "worse overall", "needs-review", "any"], 0)
    comparisons = 0
    for folder in sorted(data.glob("wmt-outputs/*/*")):
        systems = project.systems([f"file:{folder}/*.txt"], str(folder / "source.txt"))
        items = project.items([str(data / "dfki" / folder.name)])
        engine = start(project, systems, items, {"missing": "skip"})
        run = engine.finish(engine.results())
        judged = [[result for result in own if result.judged] for own in run.by_system.values()]
        for old, new in permutations(judged, 2):
            if abs(Tally.of(old).rate - Tally.of(new).rate) * 100 > 1:
                continue
            paired = [
                (now, BaselineEntry(was.output, was.verdict, was.judgement))
                for was, now in zip(old, new, strict=True)
            ]
            results = [Result("new", r.item, r.output, r.judgement, before) for r, before in paired]
            gates = statistical_gates("new", results, judge, project.settings, engine.gating.policy)
            red = {gate.name for gate in gates if not gate.holds}
            level = project.settings.significance
            overall = flips_by_group(paired, step, level)[0].corrected_p <= level
            comparisons += 1
            for name in [*red, *["any"] * bool(red), *["worse overall"] * overall]:
                alarms[name] += 1
    print(f"{comparisons} ordered pairs of systems of one year and pair, within one point")
    for name, count in alarms.items():
        print(f"  {name}: {count} ({count / comparisons:.0%})")


if __name__ == "__main__":
    main()
