import json
import os
import shutil
from contextlib import ExitStack
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from app.service import demo
from cache_store.edits import switch_service
from cache_store.schema import Service
from models.types import Source, Update
from tests.listening import listening
from tests.scripted import BIKE_ROWS, BIKES, call, scripted_turn

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
TOOL = {"name": "get_tide", "inputSchema": {"properties": {"beaches": {"type": "array", "items": {"type": "object"}}}}}
PHONE = {"width": 360, "height": 700}
WIDEST_OVERFLOW = """() => Math.max(...[...document.querySelectorAll("html, .scroll, .dock, .bar")]
    .map((box) => box.scrollWidth - box.clientWidth))"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a runtime's console. The test fails on a script error, a breach of the policy or a request elsewhere."""
    faults = []
    with ExitStack() as stack:

        def open_page(runtime, view="", token=None, **options):
            url = stack.enter_context(listening(runtime))
            page = stack.enter_context(browser.new_context(**options)).new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda line: line.text.startswith("Failed to load") or faults.append(line.text))
            page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
            page.goto(f"{url}/{view}")
            if token:
                enter_key(page, "Admin token", token)
            return page

        yield open_page
    assert faults == []


def echo(state, message, *parts):
    """Repeats the text, marks its last word, and suggests markup."""
    start = message.text.rfind(" ") + 1
    update = Update("town", Source.SPAN, message.text[start:], (start, len(message.text)))
    return replace(
        scripted_turn(state, message, *parts), response=message.text, updates=(update,), suggestions=(MARKUP,)
    )


@pytest.fixture
def bikes(open_runtime):
    runtime = open_runtime(turn_function=echo)
    runtime.editor.put_service(Service.model_validate(BIKES | {"description": MARKUP}))
    runtime.editor.replace_rows("Bikes_1", [*BIKE_ROWS, {"shop": MARKUP, "town": "Bramford"}])
    return runtime


@pytest.fixture
def cache(bikes, settings, visit):
    page = visit(bikes, "#cache", settings.ensure_admin_token())
    button(page, "Details of Bikes_1").click()
    expect(button(page, "Edit schema")).to_be_visible()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def enter_key(page, label, secret):
    button(page, "Keys").click()
    page.get_by_label(label).fill(secret)
    page.keyboard.press("Enter")


def say(page, text):
    turns = page.locator(".turn").count()
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".turn")).to_have_count(turns + 1)
    return page.locator(".turn").last


def drop(page, name, content, kind, service):
    dropped = page.evaluate_handle(
        "([name, text]) => { const data = new DataTransfer(); data.items.add(new File([text], name)); return data; }",
        [name, content],
    )
    page.locator("#drop").dispatch_event("drop", {"dataTransfer": dropped})
    page.get_by_label("Load as").select_option(kind)
    page.locator("#target").fill(service)
    button(page, "Load").click()
    return page.locator("#cache-notice")


def test_a_booking_with_the_shipped_models(runtime, visit):
    demo.load(runtime.editor)
    page = visit(runtime)
    button(page, "Find me an Italian restaurant in Boston").click()
    found = page.locator(".turn")
    expect(found.locator("mark[data-slot=city]")).to_have_text("Boston")
    expect(found.locator(".entries li").first).to_contain_text("Restaurants")
    expect(found.locator("dt")).to_have_text(["Retrieved", "State", "Call", "Rows", "Acts", "Time, ms"])
    say(page, "Book a table there for two tomorrow at 7pm")
    page.locator("#suggestions").get_by_role("button", name="yes").click()
    expect(page.locator(".turn").nth(2).locator(".status")).to_have_text("ok")


def test_markup_stays_text_and_spans_count_code_points(bikes, visit):
    page = visit(bikes)
    turn = say(page, f"🚲🚲 {MARKUP} to Bram𝔣ord")  # noqa: RUF001
    expect(turn.locator("mark")).to_have_text("Bram𝔣ord")  # noqa: RUF001
    expect(turn.locator(".assistant")).to_contain_text(MARKUP)
    turn = say(page, call("FindBike", town="Bramford"))
    turn.get_by_text("2 rows").click()
    expect(turn.get_by_role("cell", name=MARKUP)).to_be_visible()
    button(page, MARKUP).click()
    expect(page.locator(".user").nth(2)).to_have_text(MARKUP)
    expect(page.locator("main img, .bubble b, td b")).to_have_count(0)


def test_a_refused_message_is_kept_until_the_key_is_right(open_runtime, visit):
    page = visit(open_runtime(api_key="widget-key"))
    page.keyboard.type("hello")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-notice")).to_contain_text("Enter the API key")
    enter_key(page, "API key", "widget-key")
    button(page, "Send").click()
    expect(page.locator(".user")).to_have_text("hello")
    expect(say(page, "again")).to_contain_text("Turn 2")
    button(page, "New chat").click()
    expect(say(page, "afresh")).to_contain_text("Turn 1")


def test_a_message_whose_answer_was_lost_runs_once(bikes, visit):
    page = visit(bikes)
    say(page, "first")
    page.route("**/turn", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.type("second")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-notice")).to_contain_text("did not answer")
    expect(say(page, "second")).to_contain_text("Turn 2")


def test_switches_work_by_keyboard_and_keep_the_focus(cache, bikes):
    expect(cache.get_by_text(MARKUP)).to_have_count(2)
    switch = cache.get_by_role("switch", name="Bikes_1 town")
    switch.press("Space")
    expect(cache.locator("#cache-notice")).to_contain_text("FindBike is out of service")
    assert not bikes.editor.get("Bikes_1").schema.slot["town"].enabled
    expect(switch).to_be_focused()
    cache.keyboard.press("Space")
    expect(cache.locator("#cache-notice")).to_have_text("Bikes_1 town is enabled.")


def test_the_editor_keeps_a_refused_edit_and_never_overwrites_a_newer_one(cache, bikes):
    text, notice = cache.get_by_label("Schema as JSON"), cache.locator("#editor-notice")

    def save(**changes):
        expect(text).to_be_visible()
        text.fill(json.dumps(json.loads(text.input_value()) | changes))
        button(cache, "Save").click()

    before = bikes.editor.get("Bikes_1").schema
    button(cache, "Edit schema").click()
    save(description="Tandems", enabled="perhaps")
    expect(notice).to_contain_text("enabled")
    save(enabled=True)
    expect(cache.locator("#cache-notice")).to_have_text("Bikes_1 is saved.")
    assert bikes.editor.get("Bikes_1").schema == before.model_copy(update={"description": "Tandems"})

    button(cache, "Edit schema").click()
    expect(text).to_be_visible()
    bikes.editor.edit("Bikes_1", lambda service: switch_service(service, False))
    save(description="Unicycles")
    expect(notice).to_contain_text("has changed")
    button(cache, "Cancel").click()

    button(cache, "New service").click()
    save(service_name="Bikes_1")
    expect(notice).to_contain_text("already a service")
    save(service_name="Bikes & co?")
    expect(cache.get_by_role("heading", name="Bikes & co?")).to_be_visible()
    assert bikes.editor.get("Bikes_1").schema.description == "Tandems"


@pytest.mark.parametrize(
    ("name", "content", "kind", "service", "report"),
    [
        ("more.json", '[{"shop": "Hub", "bell": 1}]', "append", "Bikes_1", "now has 5 rows"),
        ("all.CSV", "shop,town\nHub,Derby\n", "replace", "Bikes_1", "now has 1 row"),
        ("schema.json", json.dumps([BIKES | {"service_name": "Bikes_2"}]), "import", "", "Imported Bikes_2"),
        ("tools.json", json.dumps([TOOL]), "import", "Tides", "Not mapped: get_tide.beaches"),
        ("bad.json", '[{"bell": 1}]', "replace", "Bikes_1", "no column"),
        ("photo.png", "", "append", "Bikes_1", "not a CSV"),
    ],
    ids=["append", "replace", "import", "tools", "refused", "other-type"],
)
def test_a_dropped_file_is_loaded_or_refused(cache, name, content, kind, service, report):
    expect(drop(cache, name, content, kind, service)).to_contain_text(report)


def test_an_ambiguous_table_loads_once_its_date_order_is_given(cache, bikes):
    notice = drop(cache, "days.csv", "shop,date\nHub,03/04/2031\n", "replace", "Bikes_1")
    expect(notice).to_contain_text("date_order")
    cache.get_by_text("If a table is ambiguous").click()
    cache.get_by_label("Date order").select_option("dmy")
    button(cache, "Load").click()
    expect(notice).to_contain_text("now has 1 row")
    expect(cache.get_by_role("cell", name="2031-04-03")).to_be_visible()
    expect(cache.get_by_label("Date order")).to_have_value("")


def test_deleting_asks_first(cache, bikes):
    button(cache, "Delete").click()
    assert bikes.editor.records()
    cache.once("dialog", lambda question: question.accept())
    button(cache, "Delete").click()
    expect(cache.get_by_text("No services.")).to_be_visible()


def test_nothing_overflows_a_phone(bikes, settings, visit):
    page = visit(bikes, token=settings.ensure_admin_token(), viewport=PHONE, is_mobile=True)
    turn = say(page, call("FindBike", town="Bramford"))
    turn.get_by_text("Turn 1").click()
    turn.get_by_text("2 rows").click()
    say(page, "w" * 300)
    expect(button(page, "Send")).to_be_in_viewport(ratio=1)
    assert page.evaluate(WIDEST_OVERFLOW) == 0
    page.get_by_role("link", name="Cache").click()
    button(page, "Details of Bikes_1").click()
    expect(button(page, "Edit schema")).to_be_visible()
    assert page.evaluate(WIDEST_OVERFLOW) == 0


def test_the_page_has_a_strict_policy_and_serves_only_its_own_files(scripted_client):
    policy = scripted_client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert scripted_client.get("/console/main.js").headers["content-type"].startswith("text/javascript")
    assert scripted_client.get("/console/settings.py").status_code == 404
