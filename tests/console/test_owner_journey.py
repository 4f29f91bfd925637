"""The tutorial's steps in the console, with the shipped models."""

from pathlib import Path

from playwright.sync_api import expect

from tests.console.driving import button, dialog, follow, press, say, toast, turns

SHEET = Path(__file__).parents[2] / "docs/tutorial/walks.csv"
BOOKING = ["I'm looking for an easy walk in Thornwick", "Book it for 2 people tomorrow", "My name is Priya Nair"]


def book(page):
    for message in BOOKING:
        say(page, message)
    press(page, "Yes")
    expect(turns(page).nth(len(BOOKING)).locator(".inspector .status")).to_have_text("ok")


def test_a_sheet_is_drafted_tried_put_live_and_taught(runtime, visit):
    page = visit(runtime, "#services")
    page.locator("input[type=file]").set_input_files(SHEET)
    expect(dialog(page)).to_contain_text("What your customers get")
    assert runtime.editor.records() == []
    press(page, "Save as a draft")
    follow(page, "try it")
    book(page)
    assert (list(runtime.catalog.current().names), runtime.ledger.page(None, 0, 1).items) == ([], [])

    press(page, "Put it live")
    expect(button(page, "Switch off")).to_be_visible()
    follow(page, "Chat")
    book(page)
    press(page, "New chat")
    say(page, "Is there a gift shop that sells postcards?")
    follow(page, "Bookings")
    expect(page.locator("tbody tr")).to_contain_text(["Priya Nair"])

    follow(page, "Missed")
    press(page, "Write an answer")
    page.get_by_label("Answer", exact=True).fill("Yes, by the car park.")
    press(page, "Save")
    expect(toast(page)).to_have_text("The answer is live.")
    follow(page, "Chat")
    expect(say(page, "does your gift shop sell postcards").locator(".assistant")).to_contain_text("by the car park")
