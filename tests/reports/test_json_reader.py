import json

import pytest
from runs import hostile_run, run_of
from support import item, judged

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.reports.json_reader import read_report
from pytest_mtsuite.reports.json_report import render_json
from pytest_mtsuite.results import Result, Run

MARKED = item(positive="dog")
WITH_SPANS = Run({"a": ""}, [Result("a", MARKED, "A dog.", judged(MARKED, "A dog."))])


@pytest.mark.parametrize("run", [run_of({"a": "pfuges", "b": "sepfug"}), hostile_run(), WITH_SPANS])
def test_a_report_reads_back_as_it_was_written(run, tmp_path):
    path = tmp_path / "report.json"
    path.write_bytes(render_json(run).encode())
    assert render_json(read_report(path)) == render_json(run)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda report: report.update(format=99), "newer than this release"),
        (lambda report: report.update(results={}), "'results' must be a list"),
        (lambda report: report.update(results=[]), "has no results"),
        (lambda report: report["results"].append(7), "entry 3 of 'results': must be an object"),
        (lambda report: report["results"].append(report["results"][0]), "an earlier entry"),
        (lambda report: report["results"][1].update(verdict="ok"), "entry 2 .* must be one of"),
        (lambda report: report["results"][0].update(output=None), "'output' is missing"),
        (lambda report: report["results"][0].update(pair="x"), "entry 1 .* not a language pair"),
        (lambda report: report["results"][0].update(spans=[[1]]), "a span must be"),
        (lambda report: report["results"][0].update(suggested=[]), "'suggested' must be"),
    ],
)
def test_a_damaged_report_is_refused(edit, message, tmp_path):
    report = json.loads(render_json(run_of({"a": "pf"})))
    edit(report)
    (tmp_path / "report.json").write_text(json.dumps(report))
    with pytest.raises(InputError, match=message):
        read_report(tmp_path / "report.json")


def test_a_report_that_was_cut_off_is_refused_with_its_line(tmp_path):
    (tmp_path / "report.json").write_text(render_json(run_of({"a": "pf"}))[:-40])
    with pytest.raises(InputError, match=r"report\.json:9: not valid JSON"):
        read_report(tmp_path / "report.json")
