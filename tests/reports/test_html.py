"""The HTML report's views: the address, the filters, the search and the tables."""

import pytest
from report_page import choose, counts, rows, shown, texts
from runs import HOSTILE, hostile_run, nightly_reports, run_of
from support import item, judged

from pytest_mtsuite.reports import render, render_run
from pytest_mtsuite.results import Result, Run, SystemInfo
from pytest_mtsuite.results.compare import Method, compare

TWO = run_of({"old": "pppf pg", "new": "pfup ps"}, ["Verbs", "Nouns"])
CATEGORIES = [f"Group {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn"]
TWENTY = run_of(
    {
        f"system {chr(97 + n)}": " ".join(["p" * (n % 5) + "f" * (4 - n % 5)] * 40)
        for n in range(20)
    },
    CATEGORIES,
)


def run_on(each, *outputs):
    items = [item(**each | {"id": str(n)}) for n in range(len(outputs))]
    results = [Result("a", *own, judged(*own)) for own in zip(items, outputs, strict=True)]
    return Run({"a": SystemInfo()}, results)


def test_the_table_opens_into_phenomena_and_items_by_keyboard(show):
    page = show(TWO)
    assert texts(page, "#rate-table tbody tr:first-child td") == ["4", "75.0%★", "50.0%☆", "2", "1"]
    page.get_by_label("Phenomena of Verbs").focus()
    page.keyboard.press("Enter")
    assert texts(page, "tbody .indented th") == ["Verbs even", "Verbs odd"]
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert shown(page) == ["Verbs-1", "Verbs-3"]
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.input_value("#of") == "new"
    page.keyboard.press("/")
    page.keyboard.type("verbs-3")
    assert shown(page) == ["Verbs-3"]


def test_filters(show):
    page = show(TWO)
    for name, ids in {
        "Undecided": ["Verbs-2"],
        "Systems differ": ["Verbs-1", "Verbs-2", "Verbs-3"],
        "Better in new": ["Verbs-3"],
        "Better in old": ["Verbs-1", "Verbs-2"],
        "Left out": ["Nouns-1"],
        "Failed": ["Verbs-1", "Verbs-3"],
    }.items():
        choose(page, name)
        assert shown(page) == ids
    page.select_option("#of", "new")
    assert shown(page) == ["Verbs-1"]


def test_the_address_holds_the_view(show):
    page = show(TWO)
    page.click("#rate-table >> text=Verbs")
    choose(page, "Failed")
    page.locator("#search").press_sequentially("hund")
    page.check("#intervals")
    before = page.inner_html("main")
    page.reload()
    assert (page.inner_html("main"), page.input_value("#search")) == (before, "hund")
    page.click("article >> text=Verbs-3")
    page.reload()
    assert shown(page) == ["Verbs-3"]
    for _ in range(4):
        page.go_back()
    assert (len(shown(page)), page.inner_text("#chosen-title")) == (4, "Verbs")
    page.go_back()
    assert len(shown(page)) == 5


def test_an_address_that_fits_nothing_still_shows_a_page(show):
    page = show(TWO)
    page.goto(f"{page.url}#pair=xx&group=No&system=z&of=z&pages=x&sort=up&show=Regressed")
    assert (len(rows(page)) > 2, counts(page)["Regressed"], counts(page)["All"]) == (True, 0, 5)


def test_long_lists_come_in_pages(show):
    page = show(run_of({"a": "pf" * 15}))
    assert len(shown(page)) == 20
    page.click("#more")
    page.reload()
    assert (len(shown(page)), page.is_hidden("#more")) == (30, True)


def test_two_of_twenty_systems_side_by_side(show):
    page = show(TWENTY)
    assert "regressed" not in page.inner_text("main").lower()
    for name in ("system b", "system g"):
        page.get_by_label(name, exact=True).check()
    assert (counts(page)["Systems differ"], texts(page, ".who")[0]) == (0, "system b, system g")
    for name in ("system g", "system c"):
        page.get_by_label(name, exact=True).click()
    choose(page, "Better in system c")
    assert (counts(page)["Systems differ"], rows(page)[0]) == (
        40,
        ["Group A", "4", "25.0%", "50.0%"],
    )
    assert texts(page, "article:first-child :is(.who, .differs)") == [
        "system b",
        "f",
        "system c",
        "p",
    ]


def test_names_stay_in_sight_and_a_chosen_group_shows_its_plot(show):
    page = show(TWENTY)
    page.locator("#rate-table").evaluate("box => box.scrollTo(9999, 9999)")
    top = page.locator("#rate-table").bounding_box()["y"]
    assert page.locator("#rate-table thead").bounding_box()["y"] == pytest.approx(top, abs=1)
    page.click("#rate-table >> text='Group n'")
    page.click("#rate-table >> text='Group n odd'")
    assert 0 <= page.locator("#plot").bounding_box()["y"] < 100
    assert page.inner_text("#chosen-title") == "Group n \u203a Group n odd"


def test_rows_and_systems_sort_by_rate(show):
    page = show(run_of({"a": "pf ff pp", "b": "pp pp pf"}, ["Half", "None", "All"]))
    for order in (["None", "Half", "All"], ["All", "Half", "None"], ["Half", "None", "All"]):
        page.click("#rate-table thead >> text='a'")
        assert texts(page, "#rate-table tbody th") == order
    page.check("#ranked")
    assert texts(page, "#rate-table thead bdi") == ["b", "a"]


def test_paper_has_every_system(show):
    page = show(TWENTY)
    page.set_viewport_size({"width": 700, "height": 1000})
    page.emulate_media(media="print")
    page.evaluate("""addEventListener('beforeprint', () => {
        window.ends = [...document.querySelectorAll('#rate-table thead bdi')]
            .map(name => name.getBoundingClientRect().right)
    })""")
    page.pdf(page_ranges="1")
    assert [0 < end <= 700 for end in page.evaluate("ends")] == [True] * 20


def test_many_pairs_open_on_pairs_by_categories_and_keep_the_filter(show):
    letters = {"de-en": "pf pp", "en-de": "ff pf", "en-fr": "pp pp", "en-cs": "pp fu"}
    runs = [run_of({"a": own}, ["Verbs", "Nouns"], pair) for pair, own in letters.items()]
    page = show(Run(runs[0].systems, [result for run in runs for result in run.results]))
    assert texts(page, "#pair-table thead bdi") == ["All items", "Verbs", "Nouns"]
    assert rows(page, "pair-table")[1] == ["en-de", "4", "25.0%", "0.0%", "50.0%"]
    page.click("#pair-table tbody tr:nth-child(2) td:last-child a")
    choose(page, "Failed")
    assert shown(page) == ["Nouns-1"]
    page.select_option("#pair", "en-cs")
    assert shown(page) == ["Nouns-0"]


def test_search(show):
    outputs = ["Die Straße ist lang", "lang ist die Gasse", "كَتَبَ الولد", "schön", "ΟΔΟΣ μου"]
    page = show(run_on({"category": "Negation"}, *outputs))
    for query, ids, marks in [
        ("negation", [], []),
        ("STRASSE", ["0"], ["Straße"]),
        ("ist lang", ["0", "1"], ["ist", "lang", "lang", "ist"]),
        ('"ist lang"', ["0"], ["ist lang"]),
        ("كتب", ["2"], ["كَتَبَ"]),
        ("scho\u0308n", ["3"], ["schön"]),
        ("schon", [], []),
        ("οδος", ["4"], ["ΟΔΟΣ"]),
    ]:
        page.fill("#search", query)
        assert (shown(page), texts(page, ".found")) == (ids, marks)


def test_a_history_has_a_trend_by_date_and_says_where_items_broke(show, workspace, mtsuite):
    nightly_reports(workspace, {"c": "pppf", "a": "pfpf", "b": "pfff"})
    mtsuite("compare", "reports/*.json", "--html=history.html")
    page = show(workspace.path / "history.html")
    assert texts(page, "#plot text")[-3:] == ["2026-03-01", "2026-03-02", "2026-03-03"]
    choose(page, "Broke")
    assert shown(page) == ["Words-1", "Words-2"]
    assert texts(page, ".broke")[0] == "Broke in a (2026-03-02 02:00 UTC, commit 02abcdef)"
    mtsuite("compare", "reports/c.json", "--html=one.html")
    title = "MT test suite report, 2026-03-01 02:00 UTC, commit 01abcdef"
    assert show(workspace.path / "one.html").title() == title


def test_checkpoints_get_a_trend_without_those_that_have_no_step(show):
    page = show(run_of({"ckpt-10": "ppf", "ckpt-100": "ppp", "ckpt-9": "pff", "ckpt-last": "fff"}))
    points = [point.split(",") for point in page.get_attribute("#plot .path", "points").split()]
    xs, ys = ([float(point[axis]) for point in points] for axis in (0, 1))
    assert (len(xs), xs, ys) == (3, sorted(xs), sorted(ys, reverse=True))
    assert "ckpt-last" in texts(page, "#plot text")
    page.uncheck("#trend")
    assert (page.locator("#plot .path").count(), page.locator("#plot .reach").count()) == (0, 4)


def test_matches_are_marked_even_after_wide_and_escaped_characters(show):
    page = show(run_on({"positive": "dog", "negative": "cat"}, "🙂🙂\x1b a  dog and a cat"))
    assert (texts(page, ".text .positive"), texts(page, ".text .negative")) == (["dog"], ["cat"])
    assert texts(page, ".text") == [r"🙂🙂\x1b a  dog and a cat"]


def test_only_rates_are_coloured(show):
    page = show(run_of({"a": "pff"}))
    assert set(texts(page, "#rate-table td[style]")) == {"33.3%", "25.0%"}


def test_guesses_are_shown_beside_the_truth(show):
    page = show(run_of({"a": "pgfu"}))
    assert "25.0%est. 50.0%" in texts(page, "tfoot td")
    assert "? undecided, guessed to pass" in texts(page, ".output strong")


def test_hostile_text_stays_text(show):
    page = show(hostile_run(), by="phenomenon", min_items=1)
    for selector in ("#rate-table tbody th", ".id", ".source", ".text", ".who bdi", "dd"):
        assert set(texts(page, selector)) == set(HOSTILE)
    for index, text in enumerate(HOSTILE):
        page.locator("#rate-table tbody .indented th a").nth(index).click()
        page.reload()
        assert shown(page) == [text]
    assert (page.locator("img").count(), page.evaluate("window.hacked")) == (0, None)


def test_control_characters_are_shown_escaped(show):
    page = show(run_on({}, "a\x00\x1b\u202e\ud800b"))
    assert texts(page, ".text") == [r"a\x00\x1b\u202e\ud800b"]


def test_right_to_left_text(show):
    page = show(run_on({"pair": "de-ar"}, "Anna في البيت"))
    direction = "node => getComputedStyle(node).direction"
    assert [page.locator(s).evaluate(direction) for s in (".source", ".text")] == ["ltr", "rtl"]


def test_dark_and_narrow(show):
    page = show(run_of({f"system {letter}": "pf" for letter in "abcdefghijklmnopqrst"}))
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate(background) != light
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("systems", "words"),
    [({}, "no results"), ({"a": "ps", "b": "sp"}, "Compared on 0"), ({"a": "s"}, "No system has")],
)
def test_runs_with_nothing_to_compare(show, systems, words):
    assert words in show(run_of(systems)).inner_text("main")
    assert show(render_run(run_of(systems), "html")).is_visible("#status")


def test_firefox_searches_and_keeps_the_view(firefox, tmp_path):
    def found(selector):
        return firefox.find_elements("css selector", selector)

    (tmp_path / "report.html").write_text(render(compare(TWO, Method()), "html"), "utf-8")
    firefox.get((tmp_path / "report.html").as_uri())
    firefox.find_element("partial link text", "Better in old").click()
    found("#search")[0].send_keys('"OUTPUT U"')
    firefox.refresh()
    assert [each.text for each in found(".id, .text .differs")] == ["Verbs-2", "p", "u"]
    firefox.back()
    assert [each.text for each in found(".id")] == ["Verbs-1", "Verbs-2"]
