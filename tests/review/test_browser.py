"""The app in a real browser, against the real command."""

from urllib.parse import urlsplit

from review_page import SYSTEM, open_trial, press, settle, visit


def test_answers_by_keyboard_survive_a_kill_and_reach_pytest(workspace, reviewing, page):
    workspace.suite(25)
    system = workspace.outputs([f"output {n}" for n in range(25)])
    address = reviewing.serve(SYSTEM)
    visit(page, address)
    page.keyboard.type("Zoë")
    press(page, "Enter")
    expected = {}
    for n, key in enumerate("ppfpf" * 4):
        assert page.inner_text(".output") == f"output {n}"
        press(page, key)
        expected[f"words-{n}"] = {"p": "pass", "f": "fail"}[key]
        assert {id: verdict for id, _, verdict, _ in reviewing.stored()} == expected
    press(page, "u")
    del expected["words-19"]
    assert page.inner_text(".output") == "output 19"

    reviewing.kill()
    press(page, "p")
    assert "has stopped" in page.inner_text("#problem")
    assert page.inner_text(".output") == "output 19"
    address = reviewing.serve(SYSTEM, port=urlsplit(address).port)
    press(page, "p")
    assert "not the review app's present address" in page.inner_text("#problem")
    visit(page, address)
    assert page.inner_text(".output") == "output 19"
    assert page.inner_text("[data-view=undecided]") == "Undecided 6"
    press(page, "u")
    assert "restarted" in page.inner_text("#problem")

    results = workspace.report(system)[1]["results"]
    decided = [result for result in results if result["verdict"] != "undecided"]
    assert {result["id"]: result["verdict"] for result in decided} == expected
    assert all(result["reason"].endswith("by Zoë") for result in decided)


def test_a_key_ahead_of_the_page_labels_nothing_and_is_reported(workspace, reviewing, page):
    workspace.suite(3)
    workspace.outputs(["one", "two", "three"])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    # One key while the answer is on its way, and one at the instant when the next output appears.
    page.evaluate(
        """() => {
          const press = (key) => main.dispatchEvent(
            new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
          const observer = new MutationObserver(() => {
            observer.disconnect();
            setTimeout(() => press("f"));
          });
          observer.observe(main, { childList: true });
          press("p");
          press("f");
        }"""
    )
    settle(page)
    assert page.inner_text(".output") == "two"
    assert reviewing.stored() == [("words-0", "one", "pass", "Ana")]
    press(page, "p")
    assert page.is_visible("#too-early")
    assert page.inner_text("#too-early").startswith("2 keys or clicks came before")


def test_skips_notes_filters_and_keys_that_must_not_answer(workspace, reviewing, page):
    workspace.suite(3)
    workspace.outputs(["one", "two", "three"])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    assert "sys" not in page.inner_text("main")
    page.check("#systems")
    settle(page)
    assert "sys" in page.inner_text("main")

    press(page, "s", "u", "s", "n")
    page.keyboard.type("pfs, a note")
    press(page, "Enter", "Control+f")
    page.keyboard.down("p")
    settle(page)
    page.keyboard.down("p")  # held down
    page.keyboard.up("p")
    assert reviewing.stored() == [("words-1", "two", "pass", "Ana")]
    press(page, "s")
    assert "still has 2 outputs" in page.inner_text("main")
    press(page, "Enter", "/")
    page.keyboard.type("THREE")
    press(page, "Enter")
    page.dispatch_event("main", "keydown", {"key": "а", "code": "KeyF"})  # a Russian layout
    settle(page)
    assert reviewing.stored()[1:] == [("words-2", "three", "fail", "Ana")]

    page.fill("#search", "")
    press(page, "Enter", "7")
    assert "pfs, a note" in page.inner_text(".rows")
    press(page, "x")
    assert reviewing.stored() == [("words-2", "three", "fail", "Ana")]


def test_disagreements_and_stale_labels_are_shown_and_settled(workspace, reviewing, page):
    workspace.suite(2)
    system = workspace.outputs(["one", "two"])
    reviewing.label("words-0", "one", "pass", "Ana")
    reviewing.label("words-0", "one", "fail", "Ben")
    reviewing.label("words-1", "two", "pass", "Ben", source="Ein anderer Satz.")
    visit(page, reviewing.serve(SYSTEM, "--author=Cem"))
    press(page, "3")
    assert "disagree" in page.inner_text(".labels")
    press(page, "p", "4")
    assert "Ein anderer Satz." in page.inner_text(".labels")
    press(page, "p")
    assert page.inner_text("[data-view=stale]").endswith(" 0")
    assert workspace.pytest(system).ret == 0


def test_only_the_guesses_on_the_screen_are_accepted(workspace, reviewing, page):
    workspace.suite(30)
    workspace.outputs([f"output {n}" for n in range(30)])
    reviewing.guess(*[(f"words-{n}", f"output {n}", "pass", 0.9 + n / 1000) for n in range(30)])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana", "--view=guessed"))
    rows = page.locator(".rows li")
    shown, last, footer = rows.count(), rows.last.bounding_box(), page.locator("footer")
    assert 3 < shown < 12
    assert last["y"] + last["height"] <= footer.bounding_box()["y"]
    press(page, "ArrowDown", "f", "Space", "a")
    expected = {f"words-{n}": "fail" if n == 1 else "pass" for n in range(shown) if n != 2}
    assert {id: verdict for id, _, verdict, _ in reviewing.stored()} == expected
    assert page.locator(".output").first.inner_text() == f"output {shown}"
    press(page, "u")
    assert reviewing.stored() == []


def test_patterns_are_tried_while_they_are_typed(workspace, reviewing, page):
    reviewing.add_to_items(workspace.suite(1), reject="not fine")
    workspace.outputs(["fine"])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    open_trial(page)
    press(page, "Control+End", "Enter")
    page.keyboard.type("(fine")
    page.get_by_text("is not valid").wait_for()
    page.keyboard.type(")")
    page.get_by_text("settle 1 undecided output, change 0 decided, and contradict 1").wait_for()
    assert page.inner_text("tr.contradicts td") == "not fine"
    assert reviewing.stored() == []


def test_text_stays_text_and_runs_the_way_of_its_language(workspace, reviewing, page):
    markup = "<img src=x>"
    suite = workspace.suite(1, pair="en-ar", category=markup, description=markup)
    reviewing.add_to_items(suite, accept=markup)
    workspace.outputs([f"Google {markup} شركة كبيرة"])
    visit(page, reviewing.serve(SYSTEM, f"--author=</script>{markup}"))
    assert page.inner_text(".output") == f"Google {markup} شركة كبيرة"
    assert page.locator(".output:dir(rtl), .source:dir(ltr)").count() == 2
    press(page, "p", "7", "t")
    page.wait_for_selector("#trial-rows tr")
    assert page.locator("img").count() == 0


def test_the_queue_goes_out_and_comes_back_as_a_file(workspace, reviewing, page):
    workspace.suite(2)
    workspace.outputs(["one", "two"])
    visit(page, reviewing.serve(SYSTEM, "--author=Ana"))
    press(page, "e", "Tab")
    with page.expect_download() as download:
        press(page, "Enter")
    text = download.value.path().read_text(encoding="utf-8")
    filled = text.replace(",one,,", ",one,fail,").replace(",two,,", ",two,maybe,")
    page.set_input_files("[name=file]", workspace.write("back.csv", filled))
    page.fill("#import [name=author]", "Ben")
    press(page, "Enter")
    page.get_by_text("back.csv:3: the verdict 'maybe'").wait_for()
    assert reviewing.stored() == [("words-0", "one", "fail", "Ben")]
    press(page, "Escape", "u")
    assert reviewing.stored() == []
