import pytest
from runs import HOSTILE, hostile_run, run_of
from support import item, judged

from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.reports.html import render_comparison, render_run
from pytest_mtsuite.results import Result, Run, SystemInfo
from pytest_mtsuite.results.compare import Method, compare

TWO = run_of({"old": "pppf pg", "new": "pfup ps"}, ["Verbs", "Nouns"])


@pytest.fixture
def show(browser, tmp_path):
    """Open a run's report. It must raise no error, break no policy and fetch nothing."""
    page = browser.new_page()
    page.set_default_timeout(20_000)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request))

    def opened(run):
        html = render_comparison(compare(run, Method())) if isinstance(run, Run) else run
        write_atomically(tmp_path / "report.html", html)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def shown(page):
    return texts(page, "article > .note > bdi:first-child")


def run_on(each, output):
    return Run({"a": SystemInfo()}, [Result("a", each, output, judged(each, output))])


def test_the_heat_map_opens_into_phenomena_and_items_by_keyboard(show):
    page = show(TWO)
    assert texts(page, "tr.category:first-child td") == ["4", "75.0★", "50.0☆"]
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "Verbs":
            break
    page.keyboard.press("Enter")
    assert texts(page, "tr.phenomenon th") == ["Verbs even", "Verbs odd"]
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert shown(page) == ["Verbs-1", "Verbs-3"]
    page.keyboard.press("/")
    page.keyboard.type("verbs-3")
    assert shown(page) == ["Verbs-3"]


def test_filters(show):
    page = show(TWO)
    for name, ids in {
        "Failed": ["Verbs-1", "Verbs-3"],
        "Undecided": ["Verbs-2", "Nouns-1"],
        "Systems differ": ["Verbs-1", "Verbs-2", "Verbs-3"],
        "Fixed": ["Verbs-3"],
        "Regressed": ["Verbs-1", "Verbs-2"],
    }.items():
        page.check(f'input[value="{name}"]')
        assert shown(page) == ids
    page.select_option("#against", label="new")
    assert shown(page) == ["Verbs-3"]
    page.check('input[value="Failed"]')
    page.select_option("#system", label="new")
    assert shown(page) == ["Verbs-1"]


def test_long_lists_come_in_pages(show):
    page = show(run_of({"a": "pf" * 15}))
    assert len(shown(page)) == 20
    page.click("#more")
    assert (len(shown(page)), page.is_hidden("#more")) == (30, True)


def test_matches_are_marked_even_after_wide_characters(show):
    page = show(run_on(item(positive="dog", negative="cat"), "🙂🙂 a  dog and a cat"))
    assert (texts(page, ".text .positive"), texts(page, ".text .negative")) == (["dog"], ["cat"])
    assert texts(page, ".text") == ["🙂🙂 a  dog and a cat"]


def test_guesses_are_shown_beside_the_truth(show):
    page = show(run_of({"a": "pgfu"}))
    assert texts(page, "tr.total td.heat") == ["25.0est. 50.0"]
    assert "? undecided, guessed to pass" in texts(page, ".output strong")


def test_checkpoints_get_a_trend(show):
    page = show(run_of({"step10": "ppf", "step100": "ppp", "step9": "pff"}))
    points = [point.split(",") for point in page.get_attribute("#plot .path", "points").split()]
    xs, ys = ([float(point[axis]) for point in points] for axis in (0, 1))
    assert (len(xs), xs, ys) == (3, sorted(xs), sorted(ys, reverse=True))
    page.uncheck("#trend")
    assert (page.locator("#plot .path").count(), page.locator("#plot .reach").count()) == (0, 3)


def test_hostile_text_stays_text(show):
    page = show(render_comparison(compare(hostile_run(), Method(by="phenomenon", min_items=1))))
    for selector in ("tr.category th", "tr.phenomenon th", ".source", ".text", ".who bdi", "dd"):
        assert set(texts(page, selector)) == set(HOSTILE)
    assert (page.locator("img").count(), page.evaluate("window.hacked")) == (0, None)


def test_control_characters_are_shown_escaped(show):
    page = show(run_on(item(), "a\x00\x1b\u202e\ud800b"))
    assert texts(page, ".text") == [r"a\x00\x1b\u202e\ud800b"]


def test_right_to_left_text(show):
    page = show(run_on(item(pair="de-ar"), "Anna في البيت"))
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


def test_pairs_are_shown_one_at_a_time(show):
    other = run_of({"new": "ff"}, ["Other"], "en-de")
    page = show(Run(TWO.systems, [*TWO.results, *other.results]))
    page.select_option("#pair", label="en-de")
    assert (shown(page), texts(page, "tr.total td")) == (["Other-0", "Other-1"], ["2", "0.0"])


@pytest.mark.parametrize(
    ("systems", "words"),
    [({}, "no results"), ({"a": "ps", "b": "sp"}, "Compared on 0"), ({"a": "s"}, "No system has")],
)
def test_runs_with_nothing_to_compare(show, systems, words):
    assert words in show(render_run(run_of(systems))).inner_text("main")


def test_the_report_of_a_pytest_run(show, workspace):
    workspace.suite(4)
    workspace.pytest(workspace.outputs("good good bad good"), "--mt-update-baseline")
    system = workspace.outputs(["good", "odd", "bad", None])
    workspace.pytest(system, "--mt-fail-under=50", "--mt-html=run.html")
    page = show((workspace.path / "run.html").read_text(encoding="utf-8"))
    assert page.inner_text("#status") == "✗ The run failed"
    assert "Fails fail-under[sys]: 1 of 4 pass (25.0%)" in page.inner_text("#gates")
    assert texts(page, "tr.total td") == ["4", "25.0"]
    assert shown(page) == ["words-1", "words-3"]
    page.check('input[value="Regressed"]')
    assert texts(page, ".who") == ["sys (regressed)", "baseline of sys"]
    assert texts(page, ".text") == ["odd", "good"]
