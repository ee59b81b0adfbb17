import io
import json
import re
import zipfile

import pytest

from pytest_mtsuite import load_suite

RATES = "SELECT pass_rate, undecided FROM evaluations ORDER BY submission_id"


def answer_all(reviewer, verdict):
    """Gives the outputs of the share."""
    reviewer.get("/review/")
    shown = []
    while cards := reviewer.post("/review/api/screen", json={}).json["cards"]:
        answers = [{"key": cards[0]["key"], "verdict": verdict}]
        reply = reviewer.post("/review/api/answer", json={"author": "", "answers": answers})
        shown.append((cards[0]["key"], reply.json["edit"]))
    return dict(shown)


def table_rows(page):
    rows = re.findall(r'(?s)<th scope="row">(.*?)</tr>', page.text)
    return [re.sub("<button.*?</button>|<.*?>", " ", row).split() for row in rows]


def unpack_labels(site, project):
    archive = site.visitor("organiser").get("/labels.zip").data
    zipfile.ZipFile(io.BytesIO(archive)).extractall(project / "mt-data")


def test_shares_cover_the_queue_and_overlap_as_set(start, outputs):
    from pytest_mtsuite.server.shares import deal

    site = start(server="overlap = 50")
    for n in (0, 1, 2, 3, 3):
        site.visitor(f"Team {len(site.query('SELECT id FROM accounts'))}").submit(
            "test", outputs(f"so{n} " * 6)
        )
    site.work()
    for name in ("Ana", "Ben", "Cy"):
        site.visitor(name, "reviewer")
    dealt = deal(site.campaign)
    sizes = [len(each.reviewers) for each in dealt.questions]
    assert sizes.count(1) + sizes.count(2) == len(sizes) == 24
    assert 6 <= sizes.count(2) <= 18
    assert all(size >= 3 for _, _, size in dealt.progress())


def test_labels_update_the_pass_rates_and_can_be_undone(start, outputs):
    site = start(server="overlap = 0")
    team = site.visitor("A")
    team.submit("dev", outputs("good bad so so so so"))
    site.work()
    assert ">16.7<" in team.get("/tasks/dev/leaderboard").text
    ana, ben = (site.visitor(name, "reviewer") for name in ("Ana", "Ben"))
    hers, his = answer_all(ana, "pass"), answer_all(ben, "pass")
    assert hers.keys().isdisjoint(his)
    team.submit("dev", outputs("bad bad so so so new"))
    site.work()
    assert site.query(RATES) == [(pytest.approx(500 / 6), 0), (50, 1)]
    assert ">83.3<" in team.get("/tasks/dev/leaderboard").text
    assert "83.3%" in team.get("/submissions/1").text
    ana.post("/review/api/undo", json={"edit": hers.popitem()[1]})
    site.work()
    assert site.query(RATES)[0] == (pytest.approx(400 / 6), 1)


@pytest.mark.parametrize(("majority", "rates"), [("true", (100, 0)), ("false", (50, 3))])
def test_disagreements_and_the_exported_labels(start, outputs, tmp_path, majority, rates):
    site = start(server=f"overlap = 100\nmajority = {majority}")
    words = "good good good so so so"
    site.visitor("A").submit("dev", outputs(words))
    site.work()
    reviewers = [site.visitor(name, "reviewer") for name in ("Ana", "Ben")]
    assert answer_all(reviewers[0], "pass").keys() == answer_all(reviewers[1], "fail").keys()
    site.work()
    assert site.query(RATES) == [(50, 3)]
    progress = [["Ana", "3", "3"], ["Ben", "3", "3"], ["Ana", "and", "Ben", "3", "0", "0.00"]]
    assert table_rows(reviewers[0].get("/progress")) == progress

    # Copies of its labels in the server's own project change nothing.
    unpack_labels(site, tmp_path)
    (site := start(server=f"overlap = 100\nmajority = {majority}")).work()
    assert table_rows(site.visitor("organiser").get("/progress")) == progress + [
        f"dev-{n} Nouns Satz {'abcdef'[n]}. so Ana : pass Ben : fail".split() for n in (3, 4, 5)
    ]
    assert len(answer_all(site.visitor("Cy", "reviewer"), "pass")) == 3 - rates[1]
    site.work()
    assert site.query(RATES) == [rates]
    unpack_labels(site, tmp_path)
    report = load_suite("dev.yaml", project=tmp_path).judge(words.split())
    assert 100 * report.rate() == rates[0]


def test_a_removed_label_is_no_vote(start, outputs):
    site = start(server="overlap = 100\nmajority = true")
    site.visitor("A").submit("dev", outputs("good good good so so so"))
    site.work()
    for name, verdict in (("Ana", "pass"), ("Ben", "fail")):
        answer_all(site.visitor(name, "reviewer"), verdict)
    keys = answer_all(cy := site.visitor("Cy", "reviewer"), "pass")
    removals = [{"key": key, "verdict": "remove"} for key in keys]
    cy.post("/review/api/answer", json={"author": "", "answers": removals})
    site.work()
    assert (len(keys), site.query(RATES)) == (3, [(50, 3)])


@pytest.mark.parametrize("majority", ["true", "false"])
def test_an_organiser_settles_a_disagreement(start, outputs, tmp_path, majority):
    site = start(server=f"overlap = 100\nmajority = {majority}")
    words = "good good good bad bad so"
    site.visitor("A").submit("dev", outputs(words))
    site.work()
    ana, ben = (site.visitor(name, "reviewer") for name in ("Ana", "Ben"))
    [(card, edit)] = answer_all(ana, "pass").items()
    answer_all(ben, "fail")
    first, second = site.visitor("organiser"), site.visitor("Di", "organiser")
    [key] = re.findall('name="key" value="(.+?)"', first.get("/progress").text)
    progress = table_rows(ana.get("/progress"))

    def rates_after(organiser, ruling):
        assert organiser.post("/rulings", key=key, ruling=ruling).status_code == 302
        site.work()
        return site.query(RATES)

    assert rates_after(first, "fail") == [(50, 0)]
    assert rates_after(second, "undo") == [(50, 1)]
    assert rates_after(first, "fail") == [(50, 0)]
    assert rates_after(second, "pass") == [(pytest.approx(400 / 6), 0)]
    assert table_rows(first.get("/progress"))[-1][-3:] == ["Di", ":", "pass"]
    assert table_rows(ana.get("/progress")) == progress
    assert not answer_all(site.visitor("Cy", "reviewer"), "fail")
    assert first.post("/rulings", key="other", ruling="pass").status_code == 400

    # It holds even against a later majority, and in the exported files.
    ana.post("/review/api/undo", json={"edit": edit})
    answers = [{"key": card, "verdict": "fail"}]
    assert ana.post("/review/api/answer", json={"author": "", "answers": answers}).json["edit"]
    site.work()
    assert site.query(RATES) == [(pytest.approx(400 / 6), 0)]
    unpack_labels(site, tmp_path)
    assert load_suite("dev.yaml", project=tmp_path).judge(words.split()).rate() == 4 / 6
    assert rates_after(first, "undo") == [(50, 0)]


def test_a_ruling_is_refused_once_the_reviewers_no_longer_disagree(start, outputs):
    site = start(server="overlap = 100")
    site.visitor("A").submit("dev", outputs("good good good bad bad so"))
    site.work()
    ana, ben = (site.visitor(name, "reviewer") for name in ("Ana", "Ben"))
    [edit] = answer_all(ana, "pass").values()
    answer_all(ben, "fail")
    organiser = site.visitor("organiser")
    [key] = re.findall('name="key" value="(.+?)"', organiser.get("/progress").text)
    ana.post("/review/api/undo", json={"edit": edit})
    assert "no longer disagree" in organiser.post("/rulings", key=key, ruling="pass").text
    site.work()
    assert site.query(RATES) == [(50, 0)]


def test_what_the_project_has_labelled_is_dealt_to_nobody(start, outputs, tmp_path):
    label = {"pair": "de-en", "id": "dev-0", "source": "Satz a.", "output": "so"}
    (folder := tmp_path / "mt-data/labels").mkdir(parents=True)
    rows = {"format": 1, "kind": "labels"}, label | {"verdict": "pass", "author": "Di"}
    (folder / "de-en.di.jsonl").write_text("\n".join(map(json.dumps, rows)))
    site = start()
    site.visitor("A").submit("dev", outputs("so " * 6))
    site.work()
    assert len(answer_all(site.visitor("Ana", "reviewer"), "pass")) == 5


def test_kappa_is_cohens(sqlite):
    from pytest_mtsuite.server.shares import Deal, Question

    votes = ["pp"] * 20 + ["pf"] * 5 + ["fp"] * 10 + ["ff"] * 15
    questions = [Question(None, "", {"A": a, "B": b}, []) for a, b in votes]
    assert [*Deal([], questions).agreements()] == [(("A", "B"), 50, 35, pytest.approx(0.4))]
