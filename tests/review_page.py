"""Driving the review app's page."""

SYSTEM = "sys=file:out.jsonl"


def settle(page):
    page.wait_for_selector("main[aria-busy=false]")


def visit(page, address):
    page.goto(address)
    settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def open_trial(page):
    press(page, "t")
    page.wait_for_selector("#trial-dialog[aria-busy=false]")


def click(page, selector):
    page.click(selector)
    settle(page)


def reload(page):
    page.reload()
    settle(page)


def write_note(page, text):
    press(page, "n")
    page.keyboard.type(text)
    press(page, "Enter")
