import threading
from dataclasses import dataclass, field

from app.dialog.acts import Act, ActKind
from app.wording.scribe import Scribe
from app.wording.speech import Speech, Wording
from cache_store.embedded import EmbeddedCache
from models.generator import Generator
from tests.wording.cafe import LIVE, cafe

PLAIN, WRITTEN = "What's the order ID?", "What's your order ID?"


@dataclass
class Parrot:
    """A generator that has one sentence for everything, and writes nothing until it is let."""

    fingerprint = "parrot"
    let: threading.Event = field(default_factory=threading.Event)
    prompts: list = field(default_factory=list)

    def write(self, prompts):
        assert self.let.wait(60)
        self.prompts += prompts
        return [WRITTEN] * len(prompts)


def ask(slot, service=LIVE):
    return Speech((Act(ActKind.REQUEST, slot),), service, "Redo")


def test_neither_an_edit_nor_a_turn_waits_for_the_generator():
    parrot = Parrot()
    scribe = Scribe(parrot, EmbeddedCache(), {"ask what"})
    scribe.prepare(LIVE)
    early = scribe.word(ask("order_id"))
    parrot.let.set()
    scribe.wait()
    assert (early, scribe.word(ask("order_id"))) == (Wording(PLAIN, True), Wording(WRITTEN, False))


def test_a_sentence_is_written_once_even_if_the_checks_refuse_it():
    parrot = Parrot()
    parrot.let.set()
    scribe = Scribe(parrot, EmbeddedCache(), {"ask what"})
    for _ in range(2):
        scribe.prepare(LIVE)
        scribe.wait()
        assert scribe.word(ask("pin")) == Wording("What's the card PIN?", True)
    assert len(parrot.prompts) == len(set(parrot.prompts))


def test_a_sentence_that_the_cache_lost_is_written_again_and_an_edit_is_not_hidden():
    parrot = Parrot()
    parrot.let.set()
    scribe = Scribe(parrot, EmbeddedCache(), {"ask what"})
    assert scribe.word(ask("order_id")).text == PLAIN
    scribe.wait()
    assert scribe.word(ask("order_id")).text == WRITTEN
    assert "docket" in scribe.word(ask("order_id", cafe(order_id={"label": "docket"}))).text
    scribe.wait()


def test_a_failing_generator_leaves_plain_sentences(caplog):
    scribe = Scribe(Parrot(let=None), EmbeddedCache(), {"ask what"})
    scribe.prepare(LIVE)
    scribe.wait()
    assert "the generator failed" in caplog.text
    assert scribe.word(ask("order_id")).text == PLAIN
    scribe.wait()


def test_the_shipped_generator_rewrites_a_stiff_question():
    service = cafe(order_id={"label": "text to print", "type": "text"})
    scribe = Scribe(Generator.load("cpu"), EmbeddedCache(), {"ask what"})
    assert scribe.word_when_written(ask("order_id", service)).text.endswith("text would you like to print?")
