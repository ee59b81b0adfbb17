import io
import mimetypes
import socket

import pytest
from support import need_modules


@pytest.fixture
def client(workspace, reviewing):
    need_modules("flask")
    from pytest_mtsuite.review.server import make_app

    workspace.suite(2)
    workspace.outputs(["one", "a" * 60 + "!"])
    return make_app(reviewing.desk("secret=file:out.jsonl"), "t", "once").test_client()


def first(client, start=0):
    return client.post("/t/api/screen", json={"start": start}).json["cards"][0]["key"]


def passing(key, author="Ana"):
    return {"author": author, "answers": [{"key": key, "verdict": "pass"}]}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org:8737"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:1234"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_and_host_names_are_refused(client, reviewing, headers):
    answer = passing(first(client))
    for path in ("/t/", "/t/static/main.js"):
        assert client.get(path, headers=headers).status_code in (400, 403)
    assert client.post("/t/api/answer", json=answer, headers=headers).status_code in (400, 403)
    assert reviewing.stored() == []
    own = {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/t/api/answer", json=answer, headers=own).status_code == 200


def test_only_the_token_admits_and_the_ticket_gives_it_once(client, reviewing):
    answer = passing(first(client))
    for prefix in ("", "/T", "/tt", "/ł"):
        for reply in client.get(f"{prefix}/"), client.post(f"{prefix}/api/answer", json=answer):
            assert reply.status_code == 403
            assert "/t/" not in reply.text
    assert reviewing.stored() == []
    assert client.get("/once").location == "/t/"
    assert client.get("/once").status_code == 403


def test_scripts_have_their_type_whatever_the_system_says(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    for name, kind in {"main.js": "text/javascript", "review.css": "text/css"}.items():
        with client.get(f"/t/static/{name}") as reply:
            assert reply.mimetype == kind


def test_system_names_are_sent_only_on_request(client):
    assert "secret" not in client.get("/t/").text + client.post("/t/api/screen", json={}).text
    assert "secret" not in client.post("/t/api/download", json={"format": "csv"}).text
    assert "secret" in client.post("/t/api/screen", json={"systems": True}).text


def test_bad_requests_get_a_message_and_store_nothing(client, reviewing):
    key = first(client)
    half_known = {"author": "Ana", "answers": passing(key)["answers"] + passing("x")["answers"]}
    for route, body, message in [
        ("answer", half_known, "no longer in the queue"),
        ("answer", passing(key, " "), "author's name"),
        ("answer", [], "could not understand"),
        ("screen", {"view": "undecieded"}, "did you mean"),
        ("save", {"key": key, "patterns": {"negative": "("}}, "is not valid"),
        ("trial", {"key": first(client, 1), "patterns": {"negative": "^(a|aa)+$"}}, "timed out"),
    ]:
        reply = client.post(f"/t/api/{route}", json=body).json
        assert message in (reply.get("error") or reply["fault"])
    assert reviewing.stored() == []


def test_an_answer_that_cannot_be_saved_is_asked_again(client, workspace):
    key, obstacle = first(client), workspace.write("mt-data/labels", "")
    assert "cannot be written" in client.post("/t/api/answer", json=passing(key)).json["error"]
    obstacle.unlink()
    assert first(client) == key


def test_a_workbook_goes_out_and_comes_back(client, reviewing):
    need_modules("openpyxl")
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(client.post("/t/api/download", json={}).data))
    book.active.cell(2, [cell.value for cell in book.active[1]].index("verdict") + 1, "fail")
    book.save(filled := io.BytesIO())

    def upload(data):
        form = {"file": (io.BytesIO(data), "back.xlsx"), "author": "Ben"}
        return client.post("/t/api/upload", data=form).json

    assert upload(filled.getvalue()[:100])["error"].startswith("back.xlsx: not a readable")
    assert upload(filled.getvalue())["refused"] == []
    assert reviewing.stored() == [("words-0", "one", "fail", "Ben")]


def test_the_server_is_on_loopback_and_makes_way_for_another(client, monkeypatch, mtsuite):
    from pytest_mtsuite.review import server

    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", taken)
        with server.listen(client.application, None) as listening:
            assert listening.socket.getsockname()[0] == "127.0.0.1"
            assert listening.port not in (0, taken)
        refused = mtsuite("review", "out.jsonl", "--no-browser", f"--port={taken}")
        assert f"cannot listen on port {taken}" in refused.err
