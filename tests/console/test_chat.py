from dataclasses import replace

import pytest
from playwright.sync_api import expect

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.commands import Reject, Set
from app.service.messages import TurnRequest
from cache_store.schema import Service
from tests.conftest import ADMIN_TOKEN
from tests.console.driving import MARKUP, button, dialog, follow, lose_next_reply, press, say, turns, type_in
from tests.scripted import call, scripted_turn

PAY = Service(
    service_name="Pay",
    slots=[{"name": "amount"}, {"name": "pin", "sensitive": True}],
    intents=[{"name": "Send", "is_transactional": True, "required_slots": ["amount"]}],
)


class Teller:
    """Offers to pay 30, reads back any amount, and pays it on a yes."""

    def __init__(self):
        self.amount = None

    def __call__(self, state, message, catalog, engine, backend):
        turn, word = scripted_turn(state, message, catalog, engine, backend), message.text.split()[-1]
        if word == "Yes" and self.amount:
            made = ApiCall(service="Pay", intent="Send", parameters={"amount": self.amount})
            self.amount = None
            return replace(turn, call=made, result=backend(made), response="Paid.")
        self.amount = word if word.isdigit() else "30" if word == "Yes" else None
        acts = (Act(ActKind.CONFIRM if self.amount else ActKind.OFFER_INTENT),)
        response = f"Pay {self.amount}?" if self.amount else "Would you like to pay?"
        return replace(turn, response=response, acts=acts, suggestions=("Yes", "No"))


@pytest.fixture
def till(open_runtime):
    runtime = open_runtime(turn_function=Teller())
    runtime.editor.put_service(PAY)
    return runtime


def paid(runtime):
    return [entry.parameters["amount"] for entry in runtime.ledger.page(None, 0, 10).items]


def test_nothing_is_confirmed_that_was_not_on_the_screen(till, visit):
    page = visit(till)
    say(page, "hello")
    place = button(page, "Yes").bounding_box()
    page.mouse.click(place["x"] + 9, place["y"] + 9)
    expect(turns(page).last).to_contain_text("Pay 30?")
    expect(button(page, "Yes")).to_be_enabled()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    lose_next_reply(page)
    type_in(page, "make it 300")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(button(page, "Yes")).to_have_count(0)
    expect(say(page, "Yes")).to_contain_text("Pay 300?")
    expect(page.get_by_label("Message")).to_have_value("Yes")

    session_id = page.evaluate("JSON.parse(sessionStorage.conversation).turns[0].reply.session_id")
    till.turns.take(TurnRequest(text="make it 900", session_id=session_id))
    expect(say(page, "Yes")).to_contain_text("Pay 900?")
    expect(page.get_by_role("alert")).to_contain_text("not sent")
    assert paid(till) == []

    lose_next_reply(page)
    press(page, "Yes")
    expect(button(page, "Retry")).to_be_visible()
    page.reload()
    expect(page.locator(".assistant")).to_have_text(
        ["Would you like to pay?", "Pay 30?", "Pay 300?", "Pay 900?", "Paid."]
    )
    assert paid(till) == ["900"]


def test_a_hung_server_is_noticed_and_no_text_is_lost(till, visit):
    page = visit(till)
    say(page, "hello")
    page.clock.install()
    page.route("**/turn", lambda route: None, times=1)
    type_in(page, "pay 30")
    page.keyboard.type("and then")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("alert")).to_contain_text("Still waiting")
    press(page, "New chat", "Stay", "Retry")
    expect(page.locator(".user")).to_have_text(["hello", "pay 30"])
    expect(turns(page)).to_have_count(2)
    expect(page.get_by_label("Message")).to_have_value("and then")

    page.route("**/turn", lambda route: None, times=1)
    page.keyboard.press("Enter")
    press(page, "New chat", "Leave")
    expect(turns(page)).to_have_count(0)
    expect(say(page, "afresh")).to_contain_text("Turn 1")


def test_signing_in_sends_a_waiting_message_and_signing_out_clears_the_screen(open_bikes, visit):
    page = visit(open_bikes(api_key="widget-key"), signed_in=False)
    type_in(page, "a private matter")
    dialog(page).get_by_text("I only want to chat").click()
    page.get_by_label("API key").fill("widget-key")
    page.keyboard.press("Enter")
    expect(turns(page)).to_contain_text(["a private matter"])

    follow(page, "Services")
    for token, shown in [("a guess", "not this server's admin token"), (ADMIN_TOKEN, "Bikes_1")]:
        page.get_by_label("Admin token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_role("main")).to_contain_text(shown)
    press(page, "Sign out")
    expect(button(page, "Sign in")).to_be_visible()
    expect(page.get_by_text("Talk to your assistant")).to_be_visible()
    assert (turns(page).count(), page.evaluate("sessionStorage.length")) == (0, 0)


def inspected(state, message, *parts):
    """Takes the text's last word as a kind, or after "PIN" as a secret, and turns a date down."""
    turn, start = scripted_turn(state, message, *parts), message.text.rfind(" ") + 1
    span = (start, len(message.text))
    if message.text.startswith("PIN"):
        pin = Set("pin", message.text[start:], span=span)
        return replace(turn, service="Pay", slots={"pin": pin.value}, commands=(pin,), response="Noted.")
    problem = Act(ActKind.PAST_DATE, "date", ("2001-01-01",))
    commands = (Set("kind", "cargo", span=span), Reject(problem, source="rule"))
    acts = (problem, Act(ActKind.OUT_OF_SCOPE), Act(ActKind.REQUEST, "town", ("Derby", "Bath")))
    return (
        turn if turn.call else replace(turn, response=message.text, commands=commands, acts=acts, suggestions=(MARKUP,))
    )


def test_the_inspector_explains_a_turn_and_keeps_markup_and_secrets_harmless(open_bikes, visit):
    runtime = open_bikes(inspected)
    runtime.editor.put_service(PAY)
    page = visit(runtime)
    turn = say(page, f"🚲🚲 {MARKUP} something 𝔣or-boxes")  # noqa: RUF001
    expect(turn.locator("mark")).to_have_text("𝔣or-boxes")  # noqa: RUF001
    expect(turn.locator("dt")).to_have_text(["Understood", "Rejected", "Why not", "Said", "Time"])
    facts = ["kind cargo𝔣or-boxesby the model", "date 2001-01-01in the past", "No live service", "town Derby, Bath"]  # noqa: RUF001
    expect(turn.locator("dd")).to_contain_text(facts)
    press(page, MARKUP)
    expect(page.locator("li .user").nth(1)).to_have_text(MARKUP)
    say(page, call("FindBike", town="Bramford")).get_by_text("2 rows").click()
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    expect(page.locator("main img, .bubble b, td b")).to_have_count(0)

    expect(say(page, "PIN zq93x")).not_to_contain_text("zq93x")
    assert "zq93x" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_the_page_has_a_strict_policy_and_serves_only_its_own_files(scripted_client):
    policy = scripted_client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert scripted_client.get("/console/main.js").headers["content-type"].startswith("text/javascript")
    assert scripted_client.get("/console/settings.py").status_code == 404
