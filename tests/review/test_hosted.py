"""The app inside another Flask app, which has logins and CSRF protection."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import need_modules

from pytest_mtsuite.project import Project
from pytest_mtsuite.review.desk import blind_desk

SHARES = {"Ana": range(12), "Ben": range(8, 20)}


@pytest.fixture
def host(workspace):
    need_modules("flask", "flask_wtf")
    from flask import Flask, redirect, session
    from flask_wtf import CSRFProtect

    from pytest_mtsuite.review.blueprint import review_blueprint

    workspace.suite(20)
    items, panel = Project().items(), Project().panel()
    desks = {
        name: blind_desk(name, [(items[n], f"output {n}") for n in share], panel, "/")
        for name, share in SHARES.items()
    }
    app = Flask("host")
    app.secret_key = "for this test"
    CSRFProtect(app)
    app.register_blueprint(review_blueprint(lambda: desks[session["name"]]), url_prefix="/a/b")

    @app.get("/login/<name>")
    def login(name):
        session["name"] = name
        return redirect("/a/b")

    return app


def log_in(host, name):
    client = host.test_client()
    page = client.get(f"/login/{name}", follow_redirects=True).text
    headers = {"X-CSRFToken": re.search(r'"csrfToken": "(.+?)"', page)[1]}

    def post(route, data=None, **body):
        sent = {"data": data} if data else {"json": body}
        return client.post(f"/a/b/api/{route}", headers=headers, **sent)

    return post


def answer_all(post, verdict):
    while cards := post("screen").json["cards"]:
        answers = [{"key": cards[0]["key"], "verdict": verdict, "note": f"a {verdict}ing note"}]
        edit = post("answer", author="Somebody else", answers=answers).json["edit"]
    return edit


def test_reviewers_work_at_once_on_their_shares_and_see_nothing_of_each_other(host, reviewing):
    ana, ben = log_in(host, "Ana"), log_in(host, "Ben")
    with ThreadPoolExecutor() as pool:
        edits = list(pool.map(answer_all, [ana, ben], ["pass", "fail"]))
    assert set(reviewing.stored()) == {
        (f"words-{n}", f"output {n}", verdict, name)
        for name, verdict in (("Ana", "pass"), ("Ben", "fail"))
        for n in SHARES[name]
    }
    assert ben("screen").json["counts"]["disputed"] == 0
    shown = (
        ben("screen", view="labelled").text + ben("download", view="labelled", format="csv").text
    )
    assert "Ben" in shown
    assert not re.search("Ana|passing", shown)
    assert ben("undo", edit=edits[0]).status_code == 410
    assert ana("undo", edit=edits[0]).status_code == 200


def test_a_reviewer_stays_within_their_share_and_name(host, reviewing):
    ana, ben = log_in(host, "Ana"), log_in(host, "Ben")
    key = ana("screen").json["cards"][0]["key"]
    assert ben("answer", author="", answers=[{"key": key, "verdict": "pass"}]).status_code == 409
    assert ana("trial", key=key, patterns={}).status_code == 403
    assert "CSRF" in host.test_client().post("/a/b/api/screen", json={}).json["error"]
    sheet = re.sub(r"(,output \d+),,,", r"\1,pass,,Ana", ana("download", format="csv").text)
    reply = ben("upload", {"file": (io.BytesIO(sheet.encode()), "a.csv"), "author": "Ana"}).json
    assert len(reply["refused"]) == 8
    assert [author for *_, author in reviewing.stored()] == ["Ben"] * 4


def test_the_page_works_under_a_prefix_and_asks_no_name(host, reviewing, browser):
    from pytest_mtsuite.review.server import listen

    with listen(host, 0) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.port}/login/Ben")
        page.wait_for_selector("main[aria-busy=false]")
        assert not page.locator("#systems:visible, [data-action=trial]:visible").count()
        page.keyboard.press("f")
        page.get_by_text("Saved: fail").wait_for()
        page.wait_for_selector("main[aria-busy=false]")
        server.shutdown()
    assert reviewing.stored() == [("words-8", "output 8", "fail", "Ben")]
