import csv
import io
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from support import need_program

HOSTILE = "=1+1 <i>&\\input{x}%"


def rows_of(visitor, task="dev"):
    return list(csv.DictReader(io.StringIO(visitor.get(f"/tasks/{task}/leaderboard.csv").text)))


def test_it_follows_the_primary_submissions_page_by_page(start, outputs, monkeypatch):
    monkeypatch.setattr("pytest_mtsuite.server.leaderboard.ROWS_ON_A_PAGE", 2)
    site = start(dev="metrics = 'ter'")
    teams = {name: site.visitor(name) for name in "ABC"}
    for name, first in zip(
        "ABC", ["No.", "The public dog barks.", "The public dog barks!"], strict=True
    ):
        teams[name].submit("dev", outputs(first=first))
    better = teams["A"].submit("dev", outputs(first="The dog barks."))
    assert "3 primary submissions are not scored" in teams["A"].get("/tasks/dev/leaderboard").text
    site.work()

    def board():
        return [(row["rank"], row["team"], row["TER"]) for row in rows_of(teams["A"])]

    assert board() == [("1", "B", "0.0"), ("1", "C", "0.0"), ("3", "A", "50.0")]
    teams["A"].post(f"/submissions/{better}/primary")
    assert board()[2] == ("3", "A", "12.5")
    page = teams["A"].get("/tasks/dev/leaderboard?page=2").text
    assert re.findall(r"\d\. <bdi>(\w+)", page) == ["A"]
    assert teams["A"].get("/tasks/dev").text.count("<circle") == 2 * 4
    teams["A"].post(f"/submissions/{better}/delete")
    assert board()[2] == ("3", "A", "50.0")
    teams["A"].post("/submissions/1/delete")
    assert len(board()) == 2


def test_a_report_on_a_submission_that_is_deleted_meanwhile_is_no_error(
    start, outputs, monkeypatch
):
    from pytest_mtsuite.server import report

    site, run_of = start(), report.run_of
    team, member = site.visitor("A"), site.visitor("A")
    ids = [team.submit("dev", outputs()) for _ in range(2)]
    site.work()

    def too_late(campaign, task, systems):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(member.post, f"/submissions/{systems[0][1]}/delete").result()
        return run_of(campaign, task, systems)

    monkeypatch.setattr(report, "run_of", too_late)
    assert team.get(f"/submissions/{ids[0]}").status_code < 500
    assert team.get(f"/submissions/{ids[1]}/report").status_code < 500
    assert site.query("SELECT id FROM submissions WHERE NOT deleted") == []


def test_an_export_names_its_conditions(start, outputs):
    site = start()
    (team := site.visitor("A")).submit("dev", outputs())
    site.work()
    for scoring in ("iwslt05", "iwslt05-cased"):
        export = team.get(f"/tasks/dev/leaderboard.tex?scoring={scoring}")
        assert export.headers["Content-Disposition"].endswith(f"=dev.open.{scoring}.tex")
        assert f"dev, open, {scoring} &" in export.text
        assert "Findings counts the suite's outputs" in export.text


def test_what_teams_type_stays_text(start, outputs, tmp_path):
    site = start()
    team, organiser = site.visitor(HOSTILE), site.visitor("organiser")
    text = outputs("</script><i> " * 6, HOSTILE)
    for _ in "ab":
        id_ = team.submit("dev", text, "<i>.html", name=HOSTILE, description=f"{HOSTILE}\0")
    site.visitor("B").submit("dev", outputs())
    site.visitor(f"<i>{HOSTILE}x", "reviewer")
    site.work()
    own = [f"/submissions/{id_}{part}" for part in ("", "/report")]
    paths = [*own, "/", "/tasks/dev", "/tasks/dev/leaderboard", "/tasks/dev/report"]
    pages = [each.get(path) for each in (team, organiser) for path in paths]
    pages += [organiser.get("/organiser"), organiser.get("/progress")]
    assert {page.status_code for page in pages} == {200}
    pages.append(team.upload("dev", "<i>\n", "<i>", name=HOSTILE, data_condition="<i>"))
    assert not [page.request.path for page in pages if "<i>" in page.text]
    download = team.get(f"{own[0]}/file")
    assert (download.text, download.mimetype) == (text, "application/octet-stream")
    assert download.headers["Content-Disposition"].startswith("attachment")

    row = rows_of(team)[1]
    assert (row["team"], row["system"]) == (f"'{HOSTILE}",) * 2
    assert row["description"] == f"'{HOSTILE}\\x00"
    (tmp_path / "table.tex").write_text(team.get("/tasks/dev/leaderboard.tex").text)
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}"
    (tmp_path / "a.tex").write_text(preamble + r"\begin{document}\input{table}\end{document}")
    command = [need_program("pdflatex"), "-halt-on-error", "-interaction=batchmode", "a.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0
