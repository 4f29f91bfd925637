"""What a slot is called in a sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache

from app.language.english import word_set
from app.language.phrasing import lexicon
from app.language.phrasing.gist import gist
from app.language.phrasing.identifiers import WHOLE_NAMES, name_in_words
from app.language.phrasing.lexicon import CLOSED, core, head
from app.language.phrasing.nouns import noun_for
from app.language.phrasing.units import without_suffix, without_unit
from cache_store.schema import Slot, SlotType

_CUSTOMERS = re.compile(
    r"^(?:your|my|customer|user|caller|requester|shopper|subscriber|renter|student|member|resident) "
    r"| of (?:the )?(?:customer|user)$"
)
_ONESELF = re.compile(
    r"(?:name of (?:the )?)?(?:(?:person|who)(?: who)?(?: is)? (?:making|placing|ordering|booking|calling|asking"
    r"|writing|reporting)\b.*|customer|user|caller|requester)"
)
_PERSONAL = re.compile(
    r"(?:(?:full|first|last|family|contact|home|work|mobile|login|new|current|old) )?"
    r"(?:name|surname|email(?: address)?|(?:phone|telephone|mobile|contact)(?: number)?|date of birth|postcode|ZIP code"
    r"|username|password|PIN)|(?:home )?address"
    r"|(?:account|member|membership|customer|user|employee|student|staff|policy|card|passport) (?:number|ID)"
)
_ANOTHERS = re.compile(r" (?:of|for|to)\b(?! (?:birth|contact|reach|call you|confirm|updates|receipts?))|'s\b")
_OF_A_THING = re.compile(
    r"\b((?!type|kind|sort|level|piece|item|unit|cut|size)[a-z]+ (?:of|for|(?<=name )on)) ((?:[a-z]+ )?[a-z]+)$"
)
_ENVELOPE = re.compile(r"^(?:body|data|params|input|payload|query)\.")
_PLAIN_CITY = re.compile(r"^(city|town|city or town|town or city) (?:of the .*|where .* (?:is|located|based|works))$")
_CALLED = re.compile(r"name of (?:the |an? )?([a-z ]+)|(?!first|last|full|user|display|common|short)([a-z ]+) name")
_OF_A_BEING = re.compile(
    r"^(patient|guest|recipient|child|pupil|passenger|driver|owner|tenant|applicant|pet|dog|cat) (name|age|email)\b"
)
_EVENTS = word_set("return delivery payment hire stay origin destination")


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    """A noun phrase that can follow "the"."""
    is_yours: bool = False

    @property
    def definite(self) -> str:
        return f"{'your' if self.is_yours else 'the'} {self.text}"

    @property
    def be(self) -> str:
        is_a_moment = self.text.startswith(("date ", "day ", "time ")) and len(self.text.split()) > 2
        return "are" if lexicon.is_plural(head(self.text)) and not (self.counted or is_a_moment) else "is"

    @property
    def thing(self) -> str:
        """What it names or identifies: "hotel" for "hotel name", "order" for "order ID"."""
        bare = re.sub(
            r"^(?:name|title|ID) of (?:the |an? |your )?|(?:'s)? (?:name|title|ID|number|reference)$", "", self.text
        )
        return core(bare) if bare != self.text else bare

    @property
    def counted(self) -> str:
        """ "bags" for "number of bags"."""
        things = self.text.removeprefix("number of ")
        return things if things != self.text and lexicon.is_plural(head(things)) else ""


def slot_label(slot: Slot, kind: SlotType, is_given: bool = False) -> Label:
    """`is_given` says that the value comes from the customer, and not from the operator's data."""
    if slot.label:
        text = re.sub("[{}]", "", slot.label)
        return Label(text.removeprefix("your "), text.startswith("your "))
    return _label(slot.name, slot.description, kind, is_given)


@lru_cache(maxsize=20_000)
def _label(name: str, description: str, kind: SlotType, is_given: bool) -> Label:
    about, named = without_unit(gist(description)), name_in_words(_ENVELOPE.sub("", name))
    if kind in (SlotType.PERSON, SlotType.TEXT) and is_given and _ONESELF.fullmatch(about or named):
        return Label(named if named in ("full name", "first name", "last name") else "name", True)
    text = noun_for(without_suffix(without_unit(named)), about, kind)
    text = _OF_A_THING.sub(_with_the, WHOLE_NAMES.get(text, text))
    text = _PLAIN_CITY.sub(r"\1", re.sub(r"^(type|kind) of the ", r"\1 of ", text))
    if not is_given and (called := _CALLED.fullmatch(text)):
        text = called[1] or called[2]
    text = _OF_A_BEING.sub(r"\1's \2", text)
    own = text if _PERSONAL.fullmatch(text) else _CUSTOMERS.sub("", text)
    if own != text and _PERSONAL.fullmatch(own) and (is_given or not text.startswith(("student", "member"))):
        return Label(WHOLE_NAMES.get(own, own), True)
    is_personal = _PERSONAL.fullmatch(text) and text != "address" and not _ANOTHERS.search(about)
    is_said_so = is_given and about.startswith("your ") and "'s" not in about
    return Label(text, is_said_so or bool(is_given and is_personal and (text != "name" or about in ("", "name"))))


def name_label(slot: Slot, kind: SlotType) -> Label:
    """From the name alone, for slots whose descriptions do not tell them apart."""
    return _label(slot.name, "", kind, False)


def _with_the(found: re.Match[str]) -> str:
    tokens = found[2].split()
    is_bare = tokens[0] not in (*CLOSED, "one") and lexicon.is_countable(tokens[-1]) and tokens[-1] not in _EVENTS
    return f"{found[1]} the {found[2]}" if is_bare else found[0]
