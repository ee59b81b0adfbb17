import gzip
import html
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import PAST

from pytest_mtsuite.campaigns.span_files import submission_bytes

PRIMARIES = "SELECT data_condition, submission_id FROM primaries ORDER BY 1"
SUITE_ALONE = "[server.tasks.t]\npair='de-en'\nset='development'\nsuite='dev.yaml'"


def faults(response):
    assert response.status_code == 400
    return [html.unescape(each) for each in re.findall("<li>(.*?)</li>", response.text)]


def scores(site):
    rows = site.query("SELECT CAST(scores AS text) FROM evaluations ORDER BY submission_id")
    return [
        {key: {name: pair[0] for name, pair in own.items()} for key, own in json.loads(row).items()}
        for (row,) in rows
    ]


def at_once(function, arguments):
    barrier = threading.Barrier(len(arguments))
    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(lambda each: (barrier.wait(), function(*each))[1], arguments))


def test_every_format_gives_the_same_verdicts(start):
    site, words = start(SUITE_ALONE), ["good", "bad", "so", "good", "good", "bad"]
    rows = [(f"dev-{n}", word) for n, word in enumerate(words)]
    documents = "".join(
        f'<doc docid="{id_}"><seg id="1">{w}</seg></doc>\n' for id_, w in rows[::-1]
    )
    files = {
        "a.txt": "\ufeff" + "\r\n".join(words),
        "utf-16.txt": "\n".join(words).encode("utf-16"),
        "a.jsonl.gz": gzip.compress(
            "\n".join(json.dumps({"id": id_, "output": w}) for id_, w in rows[::-1]).encode()
        ),
        "../../{pair}#*.csv": "id,output\n" + "".join(f"{id_},{w}\n" for id_, w in rows),
        "a.sgm": f'<tstset setid="x">\n{documents}</tstset>',
        "a.nbest": "".join(f"{n} ||| {w} ||| 0\n{n} ||| no ||| 0\n" for n, w in enumerate(words)),
        "a.po": "".join(
            f'msgid "Satz {s}."\nmsgstr "{w}"\n\n' for s, w in zip("abcdef", words, strict=True)
        ),
        "asr": "".join(f"heard\n{w}\n\n" for w in words),
    }
    team = site.visitor("A")
    for name, content in files.items():
        team.submit("t", content, name)
    site.work()
    found = site.query("SELECT pass_rate, undecided, passes FROM evaluations")
    assert found == [(50, 1, bytes([0b011001]))] * len(files)


def test_a_faulty_file_is_refused_with_all_of_its_faults(start, outputs):
    site = start()
    team = site.visitor("A")
    lines = outputs().encode().split(b"\n")
    lines[0], lines[2], lines[4], lines[5] = b"a " * 1001, b"caf\xe9", b"x" * 10_001, b"\xff"
    assert [each[:42] for each in faults(team.upload("test", b"\n".join(lines)))] == [
        "line 1: the output for source 1 has more t",
        "line 3: this is not UTF-8 text; save the f",
        "line 5: the output for source 5 has 10,001",
        "line 6: this is not UTF-8 text; save the f",
    ]
    assert faults(team.upload("test", "a\nb\n")) == ["2 lines, but the task has 8 sources"]
    rows = ['{"source": "Satz a.", "output": "x"}', "{", '{"id": 1}', '{"id": 1, "output": 2}']
    found = faults(team.upload("test", "\n".join(rows), "a.jsonl"))
    assert [each[:7] for each in found] == ["line 2:", "line 3:", "line 4:"]
    assert len(faults(team.upload("test", rows[0], "a.jsonl"))) == 7
    segments = "".join(f'<seg id="{n}">{"a & b" if n % 4 else "c"}</seg>\n' for n in range(8))
    xml = f'<dataset>\n<doc id="d"><hyp system="s">\n{segments}</hyp></doc></dataset>'
    assert [each[:7] for each in faults(team.upload("test", xml, "a.xml"))] == [
        f"line {n}"[:7].ljust(7, ":") for n in (4, 5, 6, 8, 9, 10)
    ]
    lone = json.dumps({"source": "Satz a.", "output": "\ud800"})
    assert "surrogate" in faults(team.upload("test", lone, "a.jsonl"))[-1]
    for content in (b"", b"PK\x03\x04", b"\x1f\x8b", b"\xff\xfe\x00", bytes(range(256))):
        assert faults(team.upload("test", content))
    assert site.query("SELECT id FROM submissions") == []


def test_the_limits_on_size_and_on_submissions_a_day(start, outputs):
    site = start(server="max_upload_mb = 1\nsubmissions_a_day = 3")
    team = site.visitor("A")
    for size in (2**20 + 1, 2**21):
        assert "at most 1 MB" in team.upload("dev", b"a" * size).text
    archive = submission_bytes("a" * 2**21, "A", "A system")
    for packed in (gzip.compress("ä".encode() * (2**19 + 1)), archive, gzip.compress(archive)):
        assert faults(team.upload("dev", packed)) == ["unpacks to over 1 MB"]
    team.post(f"/submissions/{team.submit('dev', outputs())}/delete")
    members = [(site.visitor("A"),) for _ in range(5)]
    responses = at_once(lambda member: member.upload("dev", outputs()), members)
    assert sorted(each.status_code for each in responses) == [302, 302, 400, 400, 400]
    assert "3 in 24 hours" in team.upload("dev", outputs()).text
    assert team.submit("test", outputs())
    with site.database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE submissions SET received = '2001-01-01 00:00:00'")
    assert team.submit("dev", outputs())


def test_the_primary_submission_can_change_until_the_deadline(start, outputs):
    conditions = "data_conditions = ['open', 'supplied']\n"
    site = start(test=conditions)
    team = site.visitor("A")
    assert "open, supplied" in team.upload("test", outputs()).text
    first, second = (team.submit("test", outputs(), data_condition="open") for _ in "ab")
    other = team.submit("test", outputs(), data_condition="supplied")
    assert site.query(PRIMARIES) == [("open", first), ("supplied", other)]
    third = team.submit("test", outputs(), data_condition="open", primary="on")
    assert site.query(PRIMARIES)[0] == ("open", third)
    site.work()
    team.post(f"/submissions/{third}/delete")
    assert f"Now {first} is primary" in team.get("/tasks/test").text
    assert site.query(PRIMARIES) == [("open", first), ("supplied", other)]
    assert f"/{second}/primary" in team.get(f"/submissions/{second}").text
    assert site.query(f"SELECT name, file FROM submissions WHERE id = {third}") == [("", b"")]
    assert len(site.query("SELECT submission_id FROM evaluations")) == 3
    team.post(f"/submissions/{second}/primary")

    site = start(test=f"{conditions}deadline = {PAST}")
    team = site.visitor("A")
    assert "has passed" in team.upload("test", outputs(), data_condition="open").text
    assert "has passed" in team.post(f"/submissions/{first}/primary").text
    assert "only an organiser" in team.post(f"/submissions/{second}/delete").text
    assert "Delete" not in team.get(f"/submissions/{second}").text
    site.visitor("organiser").post(f"/submissions/{second}/delete")
    assert "no primary submission for open" in team.get("/tasks/test").text
    assert team.post(f"/submissions/{first}/delete").status_code == 302
    assert site.query(PRIMARIES) == [("supplied", other)]


def test_the_receipt_points_out_empty_and_untranslated_outputs(start, outputs):
    team = start().visitor("A")

    def receipt(text):
        page = team.get(f"/submissions/{team.submit('test', text)}").text
        return re.search(r"is received, and is (?:not )?primary\.(.*?)<", page)[1]

    assert receipt(outputs(first="Der Hund bellt laut.")) == ""
    assert receipt(outputs().replace("good", " ", 2)) == (
        " It has 2 empty outputs, starting at source 3."
    )
    assert receipt(team.get("/tasks/test/files/sources.txt").text) == (
        " It has 8 untranslated outputs, starting at source 1."
    )


def test_simultaneous_choices_on_two_servers_leave_one_primary_submission(start, outputs):
    sites = start(), start()
    members = [site.visitor("A") for site in sites]
    for _ in range(8):
        ids = [members[0].submit("dev", outputs()) for _ in members]
        with sites[0].database.engine.begin() as connection:
            connection.exec_driver_sql("DELETE FROM primaries")
        choices = [
            (member, f"/submissions/{id_}/primary")
            for member, id_ in zip(members, ids, strict=True)
        ]
        responses = at_once(lambda member, path: member.post(path), choices)
        assert [each.status_code for each in responses] == [302, 302]
        [(_, primary)] = sites[0].query(PRIMARIES)
        assert primary in ids


def test_english_gets_the_cased_condition_only_with_capitals(start, outputs):
    site = start(dev="metrics = ['gtm', 'ter']")
    site.visitor("Cased").submit("dev", outputs(first="the Public dog barks."))
    site.visitor("Lower").submit("dev", outputs(first="the public dog barks").lower())
    triples = "der hund bellt\nThe public dog barks.\n\ndie katze schläft hier\nThe cat.\n\n"
    site.visitor("Speech").submit("dev", triples + "satz\ngood\n\n" * 6)
    site.work()
    cased, lower, speech = scores(site)
    assert cased == {"iwslt05": {"GTM": 100, "TER": 0}, "iwslt05-cased": {"GTM": 80, "TER": 20}}
    assert lower == {"iwslt05": {"GTM": 100, "TER": 0}}
    assert speech["iwslt05"]["source WER"] == 100 / 8
    page = site.visitor("Lower").get("/tasks/dev/leaderboard?scoring=iwslt05-cased").text
    assert "no capitals: 1 submission" in page
    assert re.findall(r"\d\. <bdi>(\w+)", page) == ["Speech", "Cased"]


def test_chinese_gets_words_and_characters(start, tmp_path):
    (tmp_path / "zh").write_text("我们 明天 见面 。\n")
    site = start(
        "[server.tasks.t]\npair='en-zh'\nset='development'\nreferences='zh'\nmetrics='gtm'"
    )
    site.visitor("A").submit("t", "我们 今天 见面\n")
    site.work()
    [found] = scores(site)
    assert found == {
        "zh-words": {"GTM": pytest.approx(200 / 3)},
        "zh-chars": {"GTM": pytest.approx(500 / 6)},
    }


def test_span_submissions_get_the_official_scores(start, data, mtsuite):
    gold = data / "wmt23-qe/hallucinations_gold_T2_header.tsv"
    excluded, predicted = (
        gold.with_name(n) for n in ("hallucinations_idx.tsv", "pred_all_major.txt")
    )
    keys = f"pair='en-de'\nset='development'\ngold_spans='{gold}'\nexcluded_spans='{excluded}'"
    site = start(f"[server.tasks.t]\n{keys}")
    team, text = site.visitor("A"), predicted.read_text()
    found = faults(team.upload("t", "0\nmany\n1\nen-de\tm\t0\tJa\t0\t9\tminor\nen-de\tm\t1\n"))
    assert [each[:7] for each in found] == ["line 2:", "line 4:", "line 5:"]
    assert "lacks" in faults(team.upload("t", "0\n0\n1\nzh-en\tm\t0\tJa\t0\t1\tminor\n"))[0]
    team.submit("t", submission_bytes(text, "A", "A system"), "a.zip")
    site.work()
    table = mtsuite("spans", "score", predicted, f"--gold={gold}", f"--exclude={excluded}").out
    [row] = [line.split()[1:] for line in table.splitlines() if line.startswith("en-de")]
    assert [f"{each / 100:.4f}" for each in scores(site)[0]["plain"].values()] == row
    assert "F1" in team.get("/tasks/t/leaderboard").text
    assert "zh-en\t" not in team.get("/tasks/t/files/gold.tsv").text


def test_a_development_sets_gold_spans_are_given_as_utf_8(start, tmp_path):
    lines = ["header\n", "zh-en\tm\t0\tNo\t0\t1\tminor\n", "en-de\tm\t0\tTür\t0\t1\tminor\n"]
    (tmp_path / "gold").write_text("".join(lines), "utf-16")
    site = start("[server.tasks.t]\npair='en-de'\nset='development'\ngold_spans='gold'")
    assert site.campaign.tasks["t"].downloads["gold.tsv"].decode() == lines[0] + lines[2]


def test_items_that_differ_only_in_context_get_a_line_each(start, tmp_path):
    rows = "de-en,Er fiel.,Der Baum.,It fell.\nde-en,Er fiel.,Der Mann.,He fell.\n"
    (tmp_path / "c.csv").write_text(f"pair,source,context,correct\n{rows}")
    site = start(SUITE_ALONE.replace("dev.yaml", "c.csv"))
    team = site.visitor("A")
    assert team.get("/tasks/t/files/contexts.txt").text == "Der Baum.\nDer Mann.\n"
    team.submit("t", "It fell.\nHe fell.\n")
    site.work()
    assert site.query("SELECT pass_rate FROM evaluations") == [(100,)]
