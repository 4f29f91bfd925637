"""What a slot is called in a sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache

from app.language.english import word_set
from app.language.phrasing import lexicon
from app.language.phrasing.clauses import read_clause
from app.language.phrasing.gist import gist
from app.language.phrasing.lexicon import CLOSED, DETERMINERS, QUESTION_WORDS, core, head
from app.language.phrasing.units import without_unit
from cache_store.entries import spaced
from cache_store.schema import Slot, SlotType

_SHORT_FORMS = {
    "acct": "account", "addr": "address", "amt": "amount", "appt": "appointment", "arr": "arrival", "cnt": "count",
    "dep": "departure", "dept": "department", "desc": "description", "dest": "destination", "dob": "date of birth",
    "dt": "date", "id": "ID", "ids": "IDs", "loc": "location", "max": "maximum", "min": "minimum", "msg": "message",
    "nr": "number", "num": "number", "qty": "quantity", "ref": "reference", "src": "source", "tel": "phone number",
    "url": "URL", "eta": "ETA", "sku": "SKU", "pin": "PIN", "cvv": "CVV", "iban": "IBAN", "isbn": "ISBN", "vin": "VIN",
    "vat": "VAT", "sms": "SMS", "wifi": "Wi-Fi", "dropoff": "drop-off", "checkin": "check-in", "hrs": "hours",
    "mins": "minutes", "cust": "customer", "pax": "passengers", "zip": "ZIP", "ip": "IP", "os": "OS", "uuid": "ID",
}  # fmt: skip
_WHOLE_NAMES = {
    "phone": "phone number", "mobile": "mobile number", "email": "email address", "e mail": "email address",
    "where to": "destination", "to": "destination", "from": "starting point", "ZIP": "ZIP code", "q": "search term",
}  # fmt: skip
_FIELDS = word_set(
    "balance fare origin destination recipient cuisine status priority quantity colour color brand category rating "
    "subject message comment note notes details description amount total postcode username password"
)
"""Names that read better than any description of them."""
_VAGUE = word_set("name number type kind reason title length level part area method point end start")
_TYPE_NOUNS = {
    SlotType.DATE: ("date", "day", "deadline", "birthday", "birthdate", "night", "expiry"),
    SlotType.TIME: ("time", "hour", "deadline", "ETA", "slot"),
    SlotType.EMAIL: ("email address", "email", "address"),
    SlotType.PHONE: ("phone number", "number", "phone", "mobile", "telephone"),
}
_CLAUSE_NOUNS = {"where": "place", "who": "person", "why": "reason", "when": "time"}
_CUSTOMERS = re.compile(r"^(?:your|my|customer|user|caller|client|requester|shopper) | of (?:the )?(?:customer|user)$")
_ONESELF = re.compile(
    r"(?:name of (?:the )?)?(?:(?:person|who)(?: who)?(?: is)? (?:making|placing|ordering|booking|calling|asking)\b.*"
    r"|customer|user|caller|client|requester)"
)
_PERSONAL = re.compile(
    r"(?:(?:full|first|last|family|contact|home|work|mobile|login|new|current|old) )?"
    r"(?:name|surname|email(?: address)?|(?:phone|telephone|mobile|contact)(?: number)?|date of birth|postcode|ZIP code"
    r"|username|password|PIN)|(?:home )?address"
    r"|(?:account|member|membership|customer|user|employee|student|staff|policy|card|passport) (?:number|ID)"
)
_ANOTHERS = re.compile(r" (?:of|for|to)\b(?! (?:birth|contact|reach|call you|confirm|updates|receipts?))|'s\b")
_OF_A_THING = re.compile(r"\b((?:name|title|address|date|time|city|number|price) (?:of|for)) ((?:new )?[a-z]+)$")
_MAX_WORDS = 6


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
        return "are" if lexicon.is_plural(head(self.text)) and not self.counted else "is"

    @property
    def thing(self) -> str:
        """What it names or identifies: "hotel" for "hotel name", "order" for "order ID"."""
        bare = re.sub(r"^(?:name|title|ID) of (?:the |an? |your )?|(?:'s)? (?:name|title|ID|number)$", "", self.text)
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
    about, named = without_unit(gist(description)), name_in_words(name)
    if kind in (SlotType.PERSON, SlotType.TEXT) and is_given and _ONESELF.fullmatch(about or named):
        return Label(named if named in ("full name", "first name", "last name") else "name", True)
    text = _chosen(without_unit(named), about, kind)
    text = _OF_A_THING.sub(_with_the, _WHOLE_NAMES.get(text, text))
    own = _CUSTOMERS.sub("", text)
    if own != text and _PERSONAL.fullmatch(own):
        return Label(_WHOLE_NAMES.get(own, own), True)
    is_personal = _PERSONAL.fullmatch(text) and text != "address" and not _ANOTHERS.search(about)
    is_said_so = about.startswith("your ") and "'s" not in about
    return Label(text, is_said_so or bool(is_given and is_personal and (text != "name" or about in ("", "name"))))


def _with_the(found: re.Match[str]) -> str:
    return f"{found[1]} the {found[2]}" if lexicon.is_countable(found[2].rpartition(" ")[2]) else found[0]


def name_in_words(name: str) -> str:
    parts = spaced(re.sub(r"(?<=[a-z]{3})(?=\d)", " ", name)).split() or ["value"]
    if parts[0] in ("n", "nb", "num", "number", "no") and parts[1:] and lexicon.is_plural(parts[-1]):
        parts[: 1 + (parts[1] == "of")] = ["number", "of"]
    elif parts[1:] and parts[-1] == "no":
        parts[-1] = "number"
    text = " ".join(_SHORT_FORMS.get(part, part) for part in parts).replace("number number", "number")
    text = re.sub(r"^(.+) count$", lambda found: f"number of {_in_plural(found[1])}", text)
    return re.sub(r"\b(check|drop|pick|move|sign|top|follow) (in|out|off|up)\b", r"\1-\2", text)


def _in_plural(phrase: str) -> str:
    return lexicon.with_head(phrase, lexicon.plural(head(phrase)))


def _chosen(named: str, about: str, kind: SlotType) -> str:
    nouns = _TYPE_NOUNS.get(kind, ())
    described = _noun_phrase(about, kind)
    if kind is SlotType.NUMBER and (things := _counted(named, about, described)):
        return f"number of {things}"
    is_sound = _is_noun_phrase(named, about) and (not nouns or bool(set(nouns) & set(named.split())))
    if not described:
        return named if is_sound else _from_a_clause(about, nouns) or _mended(named, nouns)
    size = len(described.split())
    for thing in (named, lexicon.singular(named)):
        if re.fullmatch(rf"(?:name|title) of (?:the |an? )?{re.escape(thing)}\b.*", described):
            return thing
    if is_sound and (named in _FIELDS or " " in named) and not (1 < size <= 3 and core(described) == described):
        return named
    if lexicon.singular(head(described)) == lexicon.singular(named):
        described = _shortened(described, kind)
    elif size > _MAX_WORDS and (is_sound or core(described) not in nouns):
        described = named if is_sound else _shortened(described, kind)
    lacks_noun = nouns and not set(nouns) & set(described.split())
    if lacks_noun and (is_sound or core(described) == described):
        return named if is_sound else f"{described} {nouns[0]}"
    return described


def _noun_phrase(about: str, kind: SlotType) -> str:
    text = re.sub(r"^(?:the|an?|your) ", "", about).partition(",")[0]
    first, second = (*text.split(), "", "")[:2]
    if not first or first in CLOSED or (second in DETERMINERS and not _is_only_a_noun(first)):
        return ""
    if not lexicon.is_noun(head(text)) and not (lexicon.is_verb(head(text)) and not second):
        return ""
    is_timed = kind in (SlotType.DATE, SlotType.TIME)
    if first not in _TYPE_NOUNS.get(kind, ()) and read_clause(text, sure=is_timed and core(text) == text):
        return ""
    return "" if lexicon.is_participle(first) and second in CLOSED else text


def _is_only_a_noun(word: str) -> bool:
    """ "Date the hire ends" names something, and "Add the note" does not."""
    return not lexicon.is_verb(word) or word in _VAGUE or word in ("date", "time", "address", "email", "floor", "place")


def _is_noun_phrase(named: str, about: str) -> bool:
    parts = named.split()
    if parts[0] in CLOSED or parts[-1] in CLOSED or not lexicon.is_noun(head(named)):
        return False
    if parts[1:] and lexicon.is_verb(parts[0]) and not (lexicon.is_noun(parts[0]) or lexicon.is_adjective(parts[0])):
        return False
    known = {*about.lower().split(), *" ".join(_SHORT_FORMS.values()).split()}
    return all(
        part in known or "-" in part or (part[2:] and lexicon.is_known(part)) or part in CLOSED for part in parts
    )


def _counted(named: str, about: str, described: str) -> str:
    found = re.match(r"(?:the )?(?:total )?(?:number of|count of|how many) (.+)", about)
    for phrase in (found and found[1], described or named.removeprefix("number of ")):
        if phrase and lexicon.is_plural(head(phrase)):
            left = re.match(rf"{re.escape(core(phrase))} (?:in stock|left|available|remaining|per \w+)\b", phrase)
            if core(phrase) == "people" != phrase and lexicon.is_plural(named) and " " not in named:
                return named
            return left[0] if left else core(phrase)
    return ""


def _shortened(described: str, kind: SlotType) -> str:
    """Keeps what tells a price or a vague noun from others."""
    start = re.escape(core(described))
    if rate := re.search(r" per \w+|(?<=price) an? \w+$", described):
        return core(described) + rate[0]
    if kind is SlotType.AMOUNT and re.fullmatch(rf"{start} (?:of|for) (?:an?|one|each) \w+", described):
        return described
    whose = re.match(rf"{start} (?:of|for|on) (.+)", described)
    if whose and head(described) in _VAGUE:
        return described.removesuffix(whose[1]) + core(whose[1])
    return described if head(described) in _VAGUE and len(described.split()) <= _MAX_WORDS else core(described)


def _from_a_clause(about: str, nouns: tuple[str, ...]) -> str:
    """ "time when the hire ends"."""
    word, _, rest = about.partition(" ")
    if word in _CLAUSE_NOUNS and rest and (read_clause(rest) or word == "who"):
        return f"{nouns[0] if nouns else _CLAUSE_NOUNS[word]} {about}"
    clause = read_clause(about) if nouns and word not in QUESTION_WORDS else None
    return f"{nouns[0]} when {clause.text}" if clause else ""


def _mended(named: str, nouns: tuple[str, ...]) -> str:
    """A name that is no noun phrase, with nothing better to go by."""
    if named in _WHOLE_NAMES:
        return named
    text = re.sub(r"^to ", "destination ", re.sub(r"^from ", "starting ", named))
    if not nouns or set(nouns) & set(text.split()):
        return text
    start = re.sub(r"(?:^| )(?:on|at|by|when|to)$", "", text.replace("from", "start").replace("until", "end"))
    return f"{lexicon.singular(start)} {nouns[0]}".strip()
