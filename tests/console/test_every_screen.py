"""One walk through the console, on PostgreSQL and Redis, with a back end that fails."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from cache_store.schema import Service
from tests.acting import converse
from tests.console.driving import MARKUP, button, dialog, drop, follow, press, say, toast
from tests.scripted import RENT, call

PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 720}
TANDEMS = ("can I rent a tandem bicycle?", "can I rent a tandem bicycle today?")
OVERFLOW = """() => ["100%", "200%"].flatMap((size) => {
    document.documentElement.style.fontSize = size;
    const spilling = [...document.querySelectorAll("html, dialog, .card, .dock, .records, button")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `${size} ${box.cloneNode().outerHTML}`);
    document.documentElement.style.fontSize = "";
    return spilling;
})"""
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`))"""


@pytest.fixture
def shop(open_bikes, remote, mock_api, postgres_url, redis_url):
    runtime = open_bikes(remote=remote, database_url=postgres_url, redis_url=redis_url)
    send = {"name": "Send", "is_transactional": True, "required_slots": ["amount"], "backend": mock_api.backend()}
    runtime.editor.put_service(Service(service_name="Pay", slots=[{"name": "amount"}], intents=[send]))
    mock_api.manner = "hang up"
    converse(runtime, "I would like a bike", RENT)
    for message in (*TANDEMS, f"{MARKUP} blah"):
        converse(runtime, message)
    return runtime


def test_each_screen_works_fits_a_phone_and_passes_the_accessibility_checker(shop, visit):
    page, faults = visit(shop, viewport=DESKTOP), {}
    page.evaluate(AXE_SCRIPT)

    def check(screen, shown):
        """Screens take turns at being checked in the dark."""
        expect(page.get_by_text(shown).first).to_be_visible()
        page.emulate_media(color_scheme=["light", "dark"][len(faults) % 2])
        faults[screen] = page.evaluate(VIOLATIONS)
        page.set_viewport_size(PHONE)
        faults[screen] += page.evaluate(OVERFLOW)
        page.set_viewport_size(DESKTOP)

    say(page, "w" * 300)
    expect(say(page, call("Send", "Pay", amount="30")).locator(".status")).to_have_text("unknown")
    check("chat", "Turn 2")

    follow(page, "Services")
    check("services", "Drop a spreadsheet")
    drop(page, "classes.csv", "Class,Date,Places\nRaku,2031-05-02,4\nGlazing,2031-05-03,6\n")
    check("draft", "Save as a draft")
    press(page, "Save as a draft")
    check("overview", "People can book")
    follow(page, "Edit")
    for place in (1, 2):
        page.locator(".fold summary").nth(place).click()
    check("form", "How to ask for it")
    follow(page, "Rows")
    check("rows", "Glazing")
    press(page, "Put it live")
    expect(toast(page)).to_have_text("Classes is live.")
    follow(page, "Try it")
    check("trial", "This is a rehearsal")
    follow(page, "History")
    check("history", "Put live")

    follow(page, "Bookings")
    check("bookings", "Freewheel")
    page.get_by_role("button", name="Cancel").click()
    press(page, "Cancel booking")
    expect(page.locator("td .status")).to_have_text("Cancelled")
    page.get_by_label("For the day").fill("2031-05-03")
    expect(page.get_by_text("No bookings.")).to_be_visible()
    follow(page, "Transactions")
    check("transactions", "It went through")
    page.get_by_label("Status").select_option("unknown")
    expect(page.locator("tbody tr")).to_have_count(1)
    with page.expect_download() as saved:
        press(page, "Download CSV")
    assert len(saved.value.path().read_text().splitlines()) == 2
    press(page, "It failed", "Record it")
    expect(page.get_by_text("No transactions.")).to_be_visible()
    assert [entry.status for entry in shop.ledger.page("Pay", 0, 9).items] == ["failed"]

    follow(page, "Conversations")
    check("conversations", "I would like a bike")
    expect(page.get_by_role("row", name="Bikes_1 1 100% 0%")).to_be_visible()
    page.get_by_label("Outcome").select_option("completed")
    expect(page.locator(".records tbody tr")).to_have_count(1)
    follow(page, "I would like a bike")
    check("transcript", "Turn 2")

    follow(page, "Missed")
    check("missed", "Said 2 times")
    page.get_by_role("button", name="Teach it as “").first.click()
    expect(toast(page)).to_contain_text("Learned")
    examples = {text for record in shop.editor.records() for job in record.schema.intents for text in job.examples}
    assert examples >= set(TANDEMS)
    page.get_by_role("button", name="Teach it").last.click()
    dialog(page).get_by_label("Service").select_option("Pay")
    dialog(page).get_by_label("Job or answer").select_option(label="Send")
    press(page, "Teach it")
    expect(page.get_by_text("Nothing was missed.")).to_be_visible()

    page.route("**/bookings?*", lambda route: route.abort(), times=1)
    follow(page, "Bookings")
    check("failure", "did not answer")
    press(page, "Try again")
    expect(button(page, "Download CSV")).to_be_visible()
    assert {screen: found for screen, found in faults.items() if found} == {}
