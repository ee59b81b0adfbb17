"""A short round in a stock Firefox, which Playwright cannot drive."""

from review_page import SYSTEM


def test_firefox_keeps_its_place_and_a_note_and_saves_a_pattern(workspace, reviewing, firefox):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def press(*keys):
        for key in keys:
            find("main[aria-busy=false]")
            firefox.switch_to.active_element.send_keys(key)
        find("main[aria-busy=false]")

    suite = workspace.suite(3)
    workspace.outputs("one two three")
    firefox.get(reviewing.serve(SYSTEM, "--author=Ana"))
    press("s", "n", "odd")
    firefox.refresh()
    press("f", "7")
    assert (find(".rows .output").text, reviewing.notes()) == ("two", ["odd"])
    press("t")
    find("#trial-dialog[aria-busy=false] [name=negative]").send_keys("|two")
    find("#trial-save:enabled").click()
    find("#trial-dialog:not([open])")
    assert "|two" in suite.read_text()
