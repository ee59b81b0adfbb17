"""Filters, lists, the address, findings and saving patterns, also on a phone and in Firefox."""

from review_page import SYSTEM, click, open_trial, press, reload, settle, visit, write_note


def outputs(page):
    return page.locator(".output").all_inner_texts()


def test_a_phenomenon_has_a_list_and_an_address(workspace, reviewing, page):
    workspace.suite(60, phenomenon="Future I")
    workspace.suite(2, name="more", phenomenon="Future II")
    workspace.outputs(["good"] * 60, more=["good one", "good two"])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    press(page, "5")
    page.select_option("#phenomenon", "Future I")
    settle(page)
    assert outputs(page) == ["good"] * 50
    press(page, "s", "ArrowDown", "f")
    assert reviewing.stored() == [("words-51", "good", "fail", "Ana")]
    reload(page)
    assert (outputs(page), page.input_value("#phenomenon")) == (["good"] * 9, "Future I")
    press(page, "Enter")
    assert page.inner_text("#item") == "words-52"
    page.go_back()
    page.wait_for_selector(".rows")
    page.go_back()
    page.get_by_text("good two").wait_for()
    assert page.input_value("#phenomenon") == ""
    visit(page, page.url.split("#")[0] + "#view=nothing&start=x&category=None")
    assert "No output is undecided" in page.inner_text("main")


def test_a_letter_answers_after_a_category_was_chosen_by_arrows(workspace, reviewing, page):
    workspace.suite(1, category="Ambiguity")
    workspace.suite(1, name="marks", category="Punctuation")
    workspace.outputs("one", marks="two")
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    page.focus("#category")
    press(page, "ArrowDown", "p")
    assert page.input_value("#category") == "Ambiguity"
    assert reviewing.stored() == [("words-0", "one", "pass", "Ana")]


def test_findings_are_marked_dismissed_and_restored(workspace, reviewing, page):
    reviewing.add_to_items(workspace.suite(1), source="Es sind 1427 Leute.")
    system = workspace.outputs(["A good  147 <unk> people."])

    def reported():
        [result] = workspace.report(system)[1]["results"]
        return result["verdict"], [finding["check"] for finding in result["findings"]]

    visit(page, reviewing.serve(SYSTEM, "--author=Ana", "--view=findings"))
    assert {"147", "<unk>"} <= set(page.locator(".findings mark").all_inner_texts())
    found = reported()[1]
    assert page.locator(".findings .chip").all_inner_texts() == sorted(found)
    write_note(page, "a name")
    press(page, *"d" * len(found))
    assert "No output has a finding" in page.inner_text("main")
    assert (reported(), reviewing.stored()) == (("pass", []), [])

    reviewing.kill()
    visit(page, reviewing.serve(SYSTEM, "--author=Ben", "--view=dismissed"))
    assert "Dismissed by Ana\na name" in page.inner_text(".findings").replace("\n\n", "\n")
    click(page, ".findings li:has(.chip:text('numbers')) button")
    assert reported() == ("pass", ["numbers"])
    press(page, "u")
    assert reported() == ("pass", [])


def test_a_tried_pattern_is_kept_saved_and_undone(workspace, reviewing, page):
    suite = workspace.suite(2, define={"det": ["a", "the"]})
    system, before = workspace.outputs(["the bad cat", "bad"]), suite.read_bytes()
    visit(page, reviewing.serve(SYSTEM, "--author=Ana", "--view=failed"))
    open_trial(page)
    page.fill("[name=positive]", "{{det}} bad")
    page.fill("[name=negative]", "")
    reload(page)
    open_trial(page)
    assert "change 1 decided" in page.inner_text("#trial-summary")
    page.click("#trial-save")
    page.get_by_text("Saved: the patterns").wait_for()
    settle(page)
    assert outputs(page) == ["bad"]
    assert [each["verdict"] for each in workspace.report(system)[1]["results"]] == ["pass", "fail"]
    press(page, "u")
    assert (suite.read_bytes(), len(outputs(page))) == (before, 2)

    open_trial(page)
    page.fill("[name=positive]", "cat")
    page.wait_for_selector("#trial-save:enabled")
    suite.write_bytes(edited := before + b"# meanwhile\n")
    page.click("#trial-save")
    page.get_by_text("has changed since").wait_for()
    assert suite.read_bytes() == edited


def test_a_phone_has_the_answers_on_its_first_screen_and_room_for_a_trial(
    workspace, reviewing, page
):
    workspace.suite(1, description="A long description. " * 30)
    workspace.outputs(["A sentence that is long enough to need several lines on a phone."])
    page.set_viewport_size({"width": 390, "height": 664})
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    for name in ("pass", "fail"):
        button = page.locator(f"[data-action={name}]").bounding_box()
        assert button["y"] + button["height"] < 664
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    open_trial(page)
    assert page.locator("#trial-rows .sentence").bounding_box()["width"] > 300
