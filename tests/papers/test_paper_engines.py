"""What every engine has to do, tried on tiny models that know one conversation by heart."""

from dataclasses import replace

import pytest

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService
from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from app.understanding.engines import load_engine
from app.understanding.paper_engine import PaperEngine
from app.wording.speech import Speech
from cache_store.embedded import EmbeddedCache
from cache_store.errors import SlotwiseError
from cache_store.schema import Service
from models.papers.generator import PaperGenerator
from models.papers.replies import Reply
from tests.papers.paper_sample import KAYAKS, ROWS

SERVICE = Service.model_validate(KAYAKS)
TO_READ_BACK = ("Find a kayak club", "In Oban please", "What is their phone?", "Hire one with 2 seats")


@pytest.fixture(scope="module", params=["fid", "stacked", "schematod"])
def paper_engine(request, learnt, retriever):
    return PaperEngine(PaperGenerator.load(learnt(request.param), "cpu", embed=retriever.embed))


@pytest.fixture
def served(paper_engine, retriever):
    with Runtime.scratch(retriever=retriever, engine=paper_engine) as runtime:
        runtime.editor.put_service(SERVICE)
        runtime.editor.replace_rows("Kayaks_1", ROWS)
        yield runtime


def talk(runtime, *texts, after=None):
    replies = []
    for text in texts:
        after = runtime.turns.take(TurnRequest(text=text, session_id=after and after.session_id)).reply
        replies.append(after)
    return replies


def test_a_search_a_question_and_a_transaction(served):
    asked, offered, told, read_back, done = talk(served, *TO_READ_BACK, "Yes")
    assert asked.response == "Which town would you like?"
    assert offered.api_call.parameters == {"town": "Oban"}
    assert "Puffin" in offered.response
    assert "555-0101" in told.response
    assert read_back.api_call is None
    assert (done.api_call.intent, done.api_call.parameters) == ("HireKayak", {"club_name": "Puffin", "seats": "2"})


@pytest.mark.parametrize("answer", ["No", "Yes but not yet", "ok dont", "Yes?"])
def test_nothing_runs_without_consent(served, answer):
    *_, reply = talk(served, *TO_READ_BACK, answer)
    assert reply.api_call is None or reply.api_call.intent != "HireKayak"


def test_an_intent_disabled_at_its_read_back_is_never_called(served):
    *_, read_back = talk(served, *TO_READ_BACK)
    find, hire = SERVICE.intents
    served.editor.put_service(
        SERVICE.model_copy(update={"intents": (find, hire.model_copy(update={"enabled": False}))})
    )
    for reply in talk(served, "Yes", TO_READ_BACK[-1], "Yes", after=read_back):
        assert reply.state.intent != "HireKayak"
        assert reply.api_call is None or reply.api_call.intent != "HireKayak"


def test_a_value_learnt_by_heart_is_never_stated(served):
    served.editor.replace_rows("Kayaks_1", [{"town": "Oban", "club_name": "Gannet", "phone_number": "555-0199"}])
    _, offered, told = talk(served, *TO_READ_BACK[:3])
    assert "Gannet" in offered.response
    assert "555-0199" in told.response
    assert not any(value in offered.response + told.response for value in ("Puffin", "Skua", "0101", "0102"))


class Says:
    def __init__(self, response):
        self.response, self.asked = response, 0

    def reply(self, *_):
        self.asked += 1
        return Reply(self.response)


TELL = Speech(
    (Act(ActKind.INFORM, "phone_number", ("555-0101",)),), LiveService.build(SERVICE), "FindClub", history=("phone?",)
)


@pytest.mark.parametrize(
    ("response", "is_used"),
    [
        ("Sure. Their phone number is [phone_number].", True),
        ("Their phone number is 555-0101.", True),
        ("Their phone number is 555-0999.", False),
        ("Their phone number is not [phone_number].", False),
        ("", False),
    ],
)
def test_a_response_is_used_only_if_it_passes_the_checks(response, is_used):
    wording = PaperEngine(Says(response)).word(TELL)
    assert "555-0101" in wording.text
    assert (wording.text == "Their phone number is 555-0101.", wording.plain) == (is_used, not is_used)


def test_a_read_back_is_never_generated():
    generator = Says("Shall I?")
    wording = PaperEngine(generator).word(replace(TELL, acts=(Act(ActKind.CONFIRM, "seats", ("2",)),)))
    assert "2" in wording.text
    assert generator.asked == 0


def test_an_engine_is_loaded_by_name_with_its_own_weights_only(learnt):
    assert isinstance(load_engine("schematod", "cpu", EmbeddedCache(), weights=learnt("schematod")), PaperEngine)
    for name, weights, message in [
        ("baseline", None, "slotwise-train paper baseline"),
        ("fid", learnt("schematod"), "for the schematod engine"),
        ("gpt", None, "pointer, baseline, stacked, fid, schematod"),
    ]:
        with pytest.raises(SlotwiseError, match=message):
            load_engine(name, "cpu", EmbeddedCache(), weights=weights)
