"""A whole campaign with real WMT outputs, on a phone in dark mode, and by keyboard alone."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from serving import FUTURE, PASSWORD, PAST, wait_until

TEAMS = {
    "Tartu": ("TartuNLP", "PROMT"),
    "Niu": ("NiuTrans", "Lan-Bridge"),
    "Huawei": ("HuaweiTSC", "LT22"),
}
"""Each sends one system's outputs for liv-en, and one system's for the DFKI suite."""
SETTINGS = """
[server]
title = "WMT22 again"
[server.tasks.news]
pair = "liv-en"
set = "development"
references = "{data}/formats/wmttest2022.liv-en.all.xml"
metrics = ["bleu", "chrf++", "ter", "gtm"]
[server.tasks.suite]
pair = "de-en"
set = "test"
sources = "{data}/wmt-outputs/wmt22/de-en/source.txt"
suite = "{data}/dfki/de-en/items.json"
embargo = {embargo}
"""
UNFIT = """() => {
  const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
    .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const ground = node => getComputedStyle(node).backgroundColor.startsWith("rgba")
    ? ground(node.parentElement) : luminance(getComputedStyle(node).backgroundColor);
  const faint = [...document.querySelectorAll("body *")].filter(node => {
    const contrast = luminance(getComputedStyle(node).color) / ground(node);
    return node.innerText && Math.max(contrast, 1 / contrast) < 4.5;
  });
  const unlabelled = [...document.querySelectorAll("input:not([type=hidden]), select")]
    .filter(node => !node.labels.length);
  return [
    ...[...faint, ...unlabelled].map(node => node.outerHTML),
    ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
    ...(ground(document.body) > 0.1 ? ["not dark"] : []),
  ];
}"""


class Person:
    def __init__(self, browser, url):
        phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}
        self.page = browser.new_context(base_url=url, **phone).new_page()
        self.page.set_default_timeout(90_000)
        self.page.goto("/")

    def reach(self, element):
        element.wait_for()
        for _ in range(100):
            if element.evaluate("node => node === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {element}")

    def press(self, name, role="link"):
        self.check()
        self.reach(self.page.get_by_role(role, name=name, exact=True))
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def send(self, button, **fields):
        for name, text in fields.items():
            self.reach(self.page.locator(f"input[name={name}]"))
            self.page.keyboard.type(text)
        self.press(button, "button")

    def upload(self, task, path, **fields):
        self.page.goto("/")
        self.press(task)
        self.page.set_input_files("input[type=file]", path)
        self.send("Submit", **fields)

    def check(self):
        if "/review/" not in self.page.url:
            assert self.page.evaluate(UNFIT) == [], self.page.url

    def csv(self):
        reply = self.page.request.get(
            self.page.get_by_role("link", name="CSV").get_attribute("href")
        )
        return {row["team"]: row for row in csv.DictReader(io.StringIO(reply.text()))}


def test_a_campaign_from_registration_to_the_leaderboard(
    database, serve, browser, data, tmp_path, mtsuite, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    settings, news = tmp_path / "mtsuite.toml", data / "formats/wmttest2022.liv-en.all.xml"
    settings.write_text(SETTINGS.format(data=data, embargo=FUTURE))
    server = serve("--port=0")
    files, people = {}, {}
    for name, (system, on_suite) in TEAMS.items():
        segments = ElementTree.parse(news).findall(f".//hyp[@system='{system}']//seg")
        (tmp_path / name).write_text("".join(f"{each.text or ''}\n" for each in segments))
        files[name] = data / f"wmt-outputs/wmt22/de-en/{on_suite}.txt"
        team = people[name] = Person(browser, server.url)
        team.press("Register a team")
        team.send("Continue", password=server.said(r"general password (\S+)"))
        team.send("Register", name=name, password=PASSWORD, again=PASSWORD)
        team.upload("news", tmp_path / name, description="WMT22")
        team.upload("suite", files[name])
        assert team.page.inner_text("#state") == "under embargo"
    team.upload("news", files[name])
    assert (
        "2,767 lines, but the task has 420 sources" in team.page.get_by_role("alert").inner_text()
    )
    team.upload("news", tmp_path / "Niu")
    wait_until(lambda: '"state">scored' in team.page.request.get(team.page.url).text())
    team.page.reload()
    team.press("news")
    assert team.page.get_by_role("img", name="BLEU of each submission").is_visible()
    assert team.page.goto("/tasks/suite/leaderboard").status == 403

    team.page.goto("/tasks/news/leaderboard")
    team.press("iwslt05-cased")
    board = team.csv()
    options = ["--condition=iwslt05-cased", "--metrics=bleu,chrf++,ter,gtm", "--paired", "--json=-"]
    scores = json.loads(mtsuite("score", *board, f"--ref={news}", *options).out)["scores"]
    assert len(scores) == 12
    for each in scores:
        row, metric = board[each["system"]], each["metric"]
        assert float(row[metric]) == each["score"]
        assert f"{each['score']:.2f}" in team.page.inner_text("table")
        assert row[f"{metric} p"] == str(each.get("p", ""))

    url = server.url
    server.kill()
    settings.write_text(SETTINGS.format(data=data, embargo=PAST))
    organiser = Person(browser, serve(f"--port={url.rpartition(':')[2]}").url)
    organiser.send(
        "Log in", name="organiser", password=re.search(r"password (\S+)", server.log.read_text())[1]
    )
    team.page.goto("/")
    team.press("Leaderboard of suite")
    board = team.csv()
    suite = (
        f"--suite={data}/dfki/de-en/items.json",
        f"--sources={files[name].with_name('source.txt')}",
    )
    compared = mtsuite("compare", *(f"{n}={path}" for n, path in files.items()), *suite, "--csv=-")
    totals = [row for row in csv.DictReader(io.StringIO(compared.out)) if row["level"] == "all"]
    assert [row["system"] for row in totals] == list(TEAMS)
    for each in totals:
        row = board[each["system"]]
        assert float(row["pass rate"]) == pytest.approx(100 * float(each["rate"]))
        assert [
            row[key] for key in ("pass rate standing", "pass rate p", "undecided", "findings")
        ] == [each[key] for key in ("standing", "p", "undecided", "with_findings")]
    team.press("HTML report")
    team.page.get_by_text("Tartu").first.wait_for()

    organiser.press("Accounts")
    organiser.send("Add the account", name="Ana")
    reviewer = Person(browser, url)
    reviewer.send("Log in", name="Ana", password=organiser.page.inner_text("#password"))
    with reviewer.page.expect_response("**/api/screen"):
        reviewer.press("Review your share")
    reviewer.page.get_by_role("button", name="Pass").last.wait_for()
    with reviewer.page.expect_response("**/api/answer"):
        reviewer.page.keyboard.press("p")
    organiser.press("Progress")
    assert organiser.page.inner_text("table").split()[4:6] == ["Ana", "1"]
    organiser.check()
