"""A hurried customer of services that were drafted from sheets, with the shipped models."""

from datetime import datetime
from itertools import product

import pytest

from app.importing.tables import TableOptions, open_for
from app.importing.tables.drafting import draft_from
from app.service.messages import TurnRequest
from app.service.runtime import Runtime

NOW = datetime(2027, 3, 10, 9)
LANES = ("Lane 1,Tenpin", "Lane 2,Tenpin", "Old Alley,Skittles")
TIMES = product(LANES, ("2027-03-11", "2027-03-12", "2027-03-13"), ("14:00", "19:00"))
SHEETS = {
    "Lanes": ["Lane,Game,Date,Start", *map(",".join, TIMES)],
    "Snacks": ["Snack,Price", "Curly fries,£4", "Loaded nachos,£6", "Hot dog,£5"],
}


@pytest.fixture(scope="module")
def runtime(retriever, engine, tmp_path_factory):
    with Runtime.scratch(retriever, engine) as opened:
        for name, lines in SHEETS.items():
            sheet = tmp_path_factory.mktemp("sheets") / "sheet.csv"
            sheet.write_text("\n".join(lines), encoding="utf-8")
            service = draft_from(sheet, TableOptions(), name).service
            opened.editor.put_service(service)
            opened.editor.replace_rows(name, open_for(service, sheet, TableOptions()))
        yield opened


def chat(runtime, *texts):
    reply = None
    for text in texts:
        reply = runtime.turns.take(TurnRequest(text=text, session_id=reply and reply.session_id, now=NOW)).reply
    return reply


def read_back(reply):
    return {act.slot: act.values[0] for act in reply.acts if act.kind == "confirm"}


def test_a_name_with_a_number_in_it_is_kept(runtime):
    assert read_back(chat(runtime, "book lane 2 tomorrow 7pm", "Ines Brandt"))["lane"] == "Lane 2"


@pytest.mark.parametrize(("text", "name"), [("I'm Ines", "Ines"), ("ines brandt", "ines brandt")])
def test_a_name_takes_up_the_offer_to_book_what_was_found(runtime, text, name):
    found = read_back(chat(runtime, "what's free for skittles tomorrow at 7pm?", "ok", text))
    assert (found["lane"], found["customer_name"]) == ("Old Alley", name)


@pytest.mark.parametrize("text", ["wait no saturday", "oh no saturday"])
def test_a_no_without_its_comma_corrects_a_day(runtime, text):
    assert read_back(chat(runtime, "book Old Alley on Friday at 2pm", "Ines Brandt", text))["date"] == "2027-03-13"


def test_a_denial_is_no_name(runtime):
    assert "customer_name" not in chat(runtime, "book Old Alley on Friday at 2pm", "not really").state.slots


def test_one_word_of_a_title_finds_it_in_a_short_list(runtime):
    assert "£6" in chat(runtime, "how much are the nachos?").response
