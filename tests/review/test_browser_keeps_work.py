"""Nothing that a reviewer has done vanishes, and nothing that they have not seen is overruled."""

import pytest
from review_page import SYSTEM, click, press, reload, settle, visit, write_note


@pytest.fixture
def three(workspace, reviewing, page):
    workspace.suite(3)
    workspace.outputs("one two three")
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))


def rename(page, name):
    page.click("[data-action=name]")
    page.fill("#author", name)
    press(page, "Enter")


def test_corrections_among_the_guesses_outlast_everything(workspace, reviewing, page):
    workspace.suite(5)
    workspace.outputs("a b c d e")
    reviewing.guess(
        *[(f"words-{n}", text, "pass", 0.9 + n / 100) for n, text in enumerate("abcde")]
    )
    visit(page, reviewing.serve(SYSTEM, "--view=guessed"))
    press(page, "Escape", "f", "p", "Space", "ArrowDown", "ArrowDown", "f")

    def shorter_window():
        for height, is_cut in ((480, True), (720, False)):
            page.set_viewport_size({"width": 1200, "height": height})
            page.locator(".rows li").nth(4).wait_for(state="detached" if is_cut else "visible")

    def name_prompt():
        press(page, "a")
        page.keyboard.type("Ana")
        press(page, "Enter")

    for disturb in (
        lambda: click(page, "#systems"),
        lambda: press(page, "s", "Enter"),
        lambda: press(page, "1", "2"),
        name_prompt,
        lambda: reload(page),
        shorter_window,
        lambda: press(page, "a", "u"),
    ):
        disturb()
        verdicts = [text[2:] for text in page.locator(".rows .badge").all_inner_texts()]
        assert verdicts == ["fail", "pass", "pass", "pass", "fail"]
        assert page.inner_text(".left-out .output") == "c"
    press(page, "a")
    assert [verdict for _, _, verdict, _ in reviewing.stored()] == ["fail", "pass", "pass", "fail"]
    assert reviewing.notes() == ["", "", "an accepted guess", ""]
    press(page, "7", "ArrowDown", "ArrowDown", "p")
    assert reviewing.notes() == [""] * 4


def test_a_note_outlasts_a_skip_a_reload_an_undo_and_another_verdict(three, reviewing, page):
    write_note(page, "odd")
    press(page, "s")
    assert page.input_value("#note") == ""
    press(page, "b")
    reload(page)
    press(page, "p", "u")
    assert page.input_value("#note") == "odd"
    press(page, "p", "7", "f")
    assert (reviewing.stored()[0][2], reviewing.notes()) == ("fail", ["odd"])


def test_a_note_typed_ahead_of_the_page_goes_with_the_next_output(three, reviewing, page):
    held = []
    page.route("**/api/answer", lambda route: held.append(route), times=1)
    page.keyboard.type("pnearly")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    press(page, "Enter")
    press(page, "f")
    assert reviewing.notes() == ["", "early"]


def test_every_quick_click_counts_or_is_reported(three, reviewing, page):
    page.evaluate("[1, 2].forEach(() => document.querySelector('[data-action=pass]').click())")
    settle(page)
    assert page.inner_text("#too-early").startswith("1 key or click came before")
    page.dispatch_event("[data-action=pass]", "click", {"detail": 3})
    settle(page)
    assert len(reviewing.stored()) == 2


def test_a_label_that_changed_behind_the_card_is_not_overruled(three, reviewing, page):
    reviewing.label("words-0", "one", "fail", "Ben")
    press(page, "7")
    assert "fail by Ben" in page.inner_text("main")
    reviewing.label("words-0", "one", "pass", "Ben")
    press(page, "f")
    assert page.inner_text("[data-view=disputed]") == "Disagreements 1"


def test_undo_takes_back_neither_another_names_label_nor_a_newer_one(three, reviewing, page):
    press(page, "p", "p")
    rename(page, "Ben")
    reload(page)
    press(page, "u")
    assert (page.inner_text("#who"), len(reviewing.stored())) == ("Ben", 2)
    rename(page, "Ana")
    reviewing.label("words-1", "two", "fail", "Ana")
    press(page, "u")
    assert "changed since" in page.inner_text("#problem")
    press(page, "u")
    assert reviewing.stored() == [("words-1", "two", "fail", "Ana")]


def test_an_old_sheet_leaves_newer_work_and_gets_the_reviewers_name(
    three, workspace, mtsuite, reviewing, page
):
    mtsuite("review", SYSTEM, "--export=queue.csv")
    text = (workspace.path / "queue.csv").read_text("utf-8").replace(",one,,", ",one,pass,")

    def bring_in(expected):
        press(page, "e")
        page.set_input_files("[name=file]", workspace.write("back.csv", text))
        page.click("#import button")
        page.get_by_text(expected).wait_for()
        press(page, "Escape")

    bring_in("1 label stored for Ana")
    press(page, "7")
    write_note(page, "on second thoughts")
    press(page, "f")
    bring_in("back.csv:2: Ana has given a newer answer, fail, which stays")
    assert (reviewing.stored()[0][2], reviewing.notes()) == ("fail", ["on second thoughts"])
