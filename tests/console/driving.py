"""What a person does on the page."""

from playwright.sync_api import expect

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, *names):
    for name in names:
        button(within, name).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def dialog(page):
    return page.get_by_role("dialog").last


def toast(page):
    return page.locator("#toast")


def turns(page):
    return page.locator("li.turn")


def type_in(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def say(page, text):
    expect(page.get_by_label("Message")).to_be_visible()
    before = turns(page).count()
    type_in(page, text)
    expect(turns(page)).to_have_count(before + 1)
    return turns(page).nth(before)


def drop(page, name, content):
    dropped = page.evaluate_handle(
        "([name, text]) => { const data = new DataTransfer(); data.items.add(new File([text], name)); return data; }",
        [name, content],
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    return dialog(page)


def lose_next_reply(page, pattern="**/turn"):
    """The server gets the request, and the page gets nothing."""
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)
