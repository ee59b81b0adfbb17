import re

import pytest
from serving import PASSWORD

from pytest_mtsuite.errors import MtsuiteError


def register(site, name, general, password=PASSWORD):
    visitor = site.visitor()
    visitor.post("/join", password=general)
    return visitor.post("/register", name=name, password=password, again=password, role="organiser")


def shown(response, id_):
    return re.search(f'id="{id_}">(.+?)<', response.text)[1]


def test_the_general_password_opens_the_registration(start):
    site = start()
    own, general = site.passwords
    assert register(site, "A", "wrong").location == "/join"
    assert "at least 10" in register(site, "A", general, "short").text
    assert register(site, "Équipe A", general).location == "/"
    for name in ("équipe-a", "E\u0301QUIPE  A", "Organiser"):
        assert "name is taken" in register(site, name, general).text
    for name in ("", "?!", "a" * 51, "a\0b", "a\u202eb"):
        assert "up to 50 characters" in register(site, name, general).text
    assert site.query("SELECT name, role FROM accounts ORDER BY id")[1:] == [
        ("Équipe A", "participant")
    ]

    late, organiser = site.visitor(), site.visitor()
    late.post("/join", password=general)
    organiser.log_in("organiser", own)
    new = shown(organiser.post("/organiser/general-password"), "password")
    assert late.get("/register").location == register(site, "B", general).location == "/join"
    assert register(site, "B", new).location == "/"
    stored = str([site.query(f"SELECT * FROM {table}") for table in ("accounts", "state")])
    assert not [each for each in (own, general, new, PASSWORD) if each in stored]
    assert start().passwords is None


def test_a_reset_ends_the_old_password_sessions_and_token(start, outputs):
    site = start()
    team = site.visitor("A")
    bearer = {"Authorization": f"Bearer {shown(team.post('/account/token'), 'token')}"}

    def submit():
        path = "/api/tasks/dev/submissions"
        return site.visitor().client.post(path, data=outputs(), headers=bearer).status_code

    assert submit() == 201
    assert site.visitor().get("/tasks/dev", headers=bearer).location == "/login"
    new = shown(site.visitor("organiser").post("/organiser/reset", name="A"), "password")
    assert team.get("/").location == "/login"
    assert submit() == 401
    assert team.log_in("A").status_code == 400
    assert team.log_in("a", new).status_code == 302
    change = {"password": "another password", "again": "another password"}
    assert team.post("/account", old="wrong", **change).status_code == 400
    assert team.post("/account", old=new, **change).status_code == 302
    assert team.get("/").status_code == 200


def test_a_request_that_began_before_a_reset_gets_no_token(start):
    from pytest_mtsuite.server import accounts

    database = start().database
    before = accounts.register(database, "A", "participant", PASSWORD)
    accounts.set_password(database, "A", "another password")
    with pytest.raises(MtsuiteError, match="log in again"):
        accounts.new_token(database, before)


def test_a_login_clears_no_count_while_another_is_counted(start, monkeypatch):
    from pytest_mtsuite.server.web import access

    site, was_locked = start(), []
    site.visitor("A")
    limiter = site.app.extensions["attempts"]
    monkeypatch.setattr(limiter, "clear", lambda *_: was_locked.append(access._COUNTING.locked()))
    site.visitor().log_in("A")
    assert was_locked == [True]


def test_all_forms_share_the_limit_of_an_address(start, monkeypatch):
    monkeypatch.setattr("pytest_mtsuite.server.web.account.ATTEMPTS_FROM_AN_ADDRESS", "3 per hour")
    site = start()
    assert register(site, "A", site.passwords[1]).location == "/"
    assert [site.visitor().log_in(name).status_code for name in "BA"] == [400, 429]


def test_login_attempts_are_limited_but_lock_nobody_else_out(start):
    site = start()
    site.visitor("A")
    guesser, owner = site.visitor(), site.visitor()
    assert {guesser.log_in("aA"[n % 2], "guess").status_code for n in range(10)} == {400}
    assert guesser.log_in("A").status_code == 429
    owner.client.environ_base["REMOTE_ADDR"] = "192.0.2.1"
    assert owner.log_in("A").status_code == 302
