"""Every route, as each role, before and after the embargo."""

import io
import re

import pytest
from serving import PASSWORD, PAST, csrf_token

VISITOR, OWNER, RIVAL, REVIEWER, ORGANISER = ROLES = [
    "visitor",
    "Owner",
    "Rival",
    "Reviewer",
    "organiser",
]
TEAMS = {OWNER, RIVAL}
COMPETITION = {*TEAMS, ORGANISER}
ACCOUNTS = {*COMPETITION, REVIEWER}
RESULTS = "results"
"""The competition, but under embargo only the organiser."""
OWN_RESULTS = "own results"

ADMITTED = {
    "GET static": ROLES,
    "GET account.login": ROLES,
    "POST account.login": ROLES,
    "GET account.join": ROLES,
    "POST account.join": ROLES,
    "GET account.register": (),  # not without the general password
    "POST account.register": (),
    "GET account.own": ACCOUNTS,
    "POST account.own": ACCOUNTS,
    "POST account.token": TEAMS,
    "GET tasks.home": ACCOUNTS,
    "GET tasks.task": COMPETITION,
    "GET tasks.download": COMPETITION,
    "POST tasks.submit": TEAMS,
    "POST api.submit": (),  # not by cookie
    "GET tasks.submission": {OWNER, ORGANISER},
    "GET tasks.file": {OWNER, ORGANISER},
    "POST tasks.choose": {OWNER},
    "GET results.board": RESULTS,
    "GET results.export": RESULTS,
    "GET results.report": RESULTS,
    "GET results.own_report": OWN_RESULTS,
    "GET organiser.page": {ORGANISER},
    "POST organiser.add": {ORGANISER},
    "POST organiser.reset": {ORGANISER},
    "POST organiser.general_password": {ORGANISER},
    "GET reviewing.progress": {REVIEWER, ORGANISER},
    "POST reviewing.rule": {ORGANISER},
    "GET reviewing.labels": {ORGANISER},
    "GET review.page": {REVIEWER},
    "GET review.asset": {REVIEWER},
    **{
        f"POST review.{name}": {REVIEWER}
        for name in ("screen", "answer", "undo", "download", "upload")
    },
    "POST review.trial": (),
    "POST review.save": (),
    "POST tasks.delete": {OWNER, ORGANISER},
    "POST account.logout": ACCOUNTS,
}
RIVALS_OUTPUTS = "good rivalish bad good good good"


def routes_of(app):
    rules = app.url_map.iter_rules()
    return {
        f"{m} {rule.endpoint}": rule for rule in rules for m in rule.methods - {"HEAD", "OPTIONS"}
    }


def address(rule, task, id_):
    values = {"name": task, "id_": id_, "suffix": "csv", "file": "sources.txt"}
    values |= {"static": {"filename": "server.css"}, "review.asset": {"name": "main.js"}}.get(
        rule.endpoint, {}
    )
    return rule.build({key: values[key] for key in rule.arguments})[1]


def is_admitted(response):
    """A request without its fields gets as far as a 400."""
    turned_away = response.status_code == 302 and response.location in ("/login", "/join")
    assert response.status_code < 500
    return not turned_away and response.status_code not in (401, 403, 404)


@pytest.mark.parametrize(("task", "ended"), [("dev", False), ("test", False), ("test", True)])
def test_each_route_admits_its_roles_and_shows_no_secret(start, outputs, task, ended):
    site = start(**({"embargo": PAST} if ended else {}))
    routes = routes_of(site.app)
    assert routes.keys() == ADMITTED.keys(), "say in ADMITTED who may use a new route"
    owner, rival = site.visitor(OWNER), site.visitor(RIVAL)
    own_outputs = outputs("good ownerish bad bad good good", "An ownerish dog.")
    id_ = owner.submit(task, own_outputs, "ownerish.txt", name="OwnerMT")
    spares = {role: owner.submit(task, own_outputs, name="ownerish") for role in ROLES}
    rival.submit(task, outputs(RIVALS_OUTPUTS), name="RivalMT")
    site.work()
    hidden = task == "test" and not ended
    visitors = {OWNER: owner, RIVAL: rival, VISITOR: site.visitor()}
    visitors |= {REVIEWER: site.visitor(REVIEWER, "reviewer"), ORGANISER: site.visitor(ORGANISER)}

    seen = dict.fromkeys(ROLES, "")
    for route, admitted in ADMITTED.items():
        if admitted in (RESULTS, OWN_RESULTS):
            teams = set() if hidden else TEAMS if admitted == RESULTS else {OWNER}
            admitted = {ORGANISER, *teams}
        for role, visitor in visitors.items():
            path = address(routes[route], task, spares[role] if "delete" in route else id_)
            is_get = route.startswith("GET")
            response = visitor.get(path) if is_get else visitor.post(path, json={})
            if route == "POST account.logout":
                assert (response.status_code == 302) == (role in admitted), role
            else:
                assert is_admitted(response) == (role in admitted), (route, role)
            seen[role] += response.get_data().decode(errors="replace")

    assert all(word in seen[ORGANISER] for word in ("ownerish", "rivalish", "OwnerMT"))
    assert ("arcane" in seen[ORGANISER]) == (task == "test")
    assert "rivalish" not in seen[OWNER] + seen[VISITOR]
    assert "ownerish" not in seen[RIVAL] + seen[VISITOR]
    assert "arcane" not in seen[OWNER] + seen[RIVAL] + seen[VISITOR]
    assert not re.search("Owner|Rival", seen[REVIEWER] + seen[VISITOR])
    assert ("RivalMT" in seen[OWNER]) == ("pass rate" in seen[OWNER]) == (not hidden)


def test_under_embargo_a_team_sees_the_same_whatever_its_results_are(start, outputs, tmp_path):
    site = start()
    team = site.visitor(OWNER)
    texts = outputs(), outputs("bad " * 6, "No."), outputs("good bad so " * 2, "The arcane dog.")
    ids = [team.submit("test", text) for text in texts]
    site.visitor(RIVAL).submit("test", outputs(RIVALS_OUTPUTS))
    cookie = team.client.get_cookie(site.app.config["SESSION_COOKIE_NAME"])
    team.get("/")  # takes the receipt away

    def everything(site):
        team = site.visitor(OWNER)
        pages = {
            path: team.get(path)
            for route, rule in routes_of(site.app).items()
            for path in {address(rule, "test", id_) for id_ in ids}
            if route.startswith("GET") and route != "GET static"
        }
        pages["fault"] = team.upload("test", "arcane 1\narcane 0\n")
        token = r'(?<=name="csrf_token" value=)".+?"'
        return {path: (r.status_code, re.sub(token, "", r.text)) for path, r in pages.items()}

    unscored = everything(site)
    site.work()
    assert len(set(site.query("SELECT pass_rate FROM evaluations"))) == 4
    assert everything(site) == unscored
    for name in ("test.ref", "test.yaml"):
        text = (tmp_path / name).read_text()
        (tmp_path / name).write_text(text.replace("good", "so").replace("arcane", "other"))
    (site := start()).work()
    assert everything(site) == unscored
    assert cookie.http_only


def test_only_a_development_sets_references_can_be_downloaded(start):
    team = start(embargo=PAST).visitor(OWNER)
    assert team.get("/tasks/dev/files/references-1.txt").text.startswith("The public dog barks.\n")
    assert team.get("/tasks/test/files/sources.txt").text.split("\n")[1:3] == [
        "Die Katze schläft hier.",
        "Satz a.",
    ]
    for name in ("references-1.txt", "test.ref", "test.yaml", "..%2Ftest.ref"):
        assert team.get(f"/tasks/test/files/{name}").status_code == 404


def test_sources_that_share_a_file_with_references_are_given_alone(start, tmp_path):
    (tmp_path / "all.xml").write_text(
        '<dataset id="d"><doc id="a"><src lang="de"><p><seg id="1">Ja.</seg></p></src>'
        '<ref lang="en" translator="A"><p><seg id="1">Arcane.</seg></p></ref></doc></dataset>'
    )
    keys = "pair='de-en'\nset='test'\nsources='all.xml'\nreferences='all.xml'\nembargo={embargo}"
    site = start(f"[server.tasks.t]\n{keys}")
    assert site.campaign.tasks["t"].downloads == {"sources.txt": b"Ja.\n"}


def test_a_new_route_is_closed_and_no_form_works_from_another_site(start, outputs):
    site = start()
    site.app.get("/forgotten")(lambda: "secret")
    organiser, team = site.visitor(ORGANISER), site.visitor(OWNER)
    assert organiser.get("/forgotten").status_code == 403
    assert organiser.get("/", headers={"Host": "other.example"}).status_code == 400
    assert organiser.client.post("/organiser/reset", data={"name": OWNER}).status_code == 400
    fields = {"file": (io.BytesIO(outputs().encode()), "a.txt")}
    fields["csrf_token"] = csrf_token(organiser.get("/").text)
    assert team.client.post("/tasks/dev/submissions", data=fields).status_code == 400
    assert site.visitor().log_in(OWNER, PASSWORD).status_code == 302
    assert site.query("SELECT id FROM submissions") == []


def test_a_deleted_submission_is_gone_for_its_own_team(start, outputs):
    team = start().visitor(OWNER)
    address = f"/submissions/{team.submit('dev', outputs())}"
    assert team.post(f"{address}/delete").status_code == 302
    responses = team.get(address), team.get(f"{address}/file"), team.post(f"{address}/primary")
    assert [each.status_code for each in responses] == [404] * 3
