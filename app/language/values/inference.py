"""Infers a slot's type. A wrong strict type refuses good values, so doubt means text."""

import re
from collections.abc import Sequence

from app.language.values import grammar
from app.language.values.text_types import text_type
from app.language.values.unit_inference import MAX_SAMPLES, described_unit
from app.language.values.units import CURRENCIES, MEASURES
from app.language.values.words import identifier_words, noun_phrase, singular, words
from cache_store.schema import DONTCARE, Slot, SlotType

_NUMERIC = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]+)?")
_SHAPES = (
    (SlotType.DATE, re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")),
    (SlotType.TIME, re.compile(r"[0-2]?[0-9]:[0-5][0-9](?::00)?(?: ?[ap]m)?")),
    (SlotType.EMAIL, grammar.EMAIL),
    (SlotType.AMOUNT, re.compile(r"[$€£][0-9,.]+")),
)
_CODE_SHAPE = re.compile(r"(?=.*[0-9])#?[a-z0-9]+(?:[-_/][a-z0-9]+)*")

_HEADS = {
    SlotType.DATE: "date day dob birthday birthdate dt deadline",
    SlotType.TIME: "time hour eta timing",
    SlotType.AMOUNT: "amount amt price cost fare fee balance rent budget salary payment money fund charge tip sum "
    "deposit subtotal premium income expense pricing",
    SlotType.NUMBER: "count qty quantity rating score age duration length percent percentage pct temperature temp "
    "humidity speed minute min headcount pax year weight precipitation distance mileage",
    SlotType.EMAIL: "email",
    SlotType.PHONE: "phone telephone tel mobile cellphone fax",
    SlotType.CODE: "id code ref reference sku pin zip zipcode postcode iban isbn vin identifier pnr plate uuid otp "
    "cvv cvc",
    SlotType.TEXT: "name title type kind category city location address place station airport description note reason "
    "method status message comment text genre zone range unit currency destination origin venue area account "
    "recipient subject body format preference mode plan level tier option frequency query person town site spot label",
}
_TYPE_OF_HEAD = {word: kind for kind, heads in _HEADS.items() for word in heads.split()}
_COUNTED = (
    "guest people person passenger traveler traveller seat ticket room bed bedroom bath bathroom night day adult "
)
_COUNTED += "child children kid star stop rider item bag week month hour attendee diner unit"
_COUNTED_WORDS = frozenset(_COUNTED.split())
_UNIT_HEADS = dict.fromkeys(("pence", "cents", "dollars", "euros", "usd", "eur", "gbp"), SlotType.AMOUNT)
_UNIT_HEADS |= dict.fromkeys(
    ("kg", "grams", "lbs", "km", "miles", "cm", "mm", "ml", "seconds", "years"), SlotType.NUMBER
)
_NUMBER_WORDS = frozenset({"number", "num", "no", "nbr", "nr"})
_PHONE_CUE = re.compile(r"\b(?:phone|telephone|tel|mobile|cell|contact|call|callback|fax|whatsapp|reach)\b")
_DURATION_CUE = re.compile(
    r"\b(?:how long|how many|number of|duration|length of|(?:amount|period) of time|time (?:it takes|taken|needed|"
    r"required|spent)|in (?:minutes|mins|hours|seconds|days)"
    r"|wait(?:ing)?|(?:lead|prep|travel|run|ride|trip|cook) time)\b"
)
_NOT_ONE_VALUE = re.compile(
    r"\b(?:whether|(?<!date or )day of (?:the )?week|weekday|time ?zone|date ?time|date and time|timestamp"
    r"|opening hours"
    r"|(?:time|date) (?:window|range|frame|period)|(?:e ?mail|phone|id|number|code) or|or (?:e ?mail|phone|name))\b"
)


def infer_type(slot: Slot, samples: Sequence[str] = ()) -> SlotType:
    """The declared type, else what the values show, else what the name and description say.

    Text, declared or not, is narrowed to a person, an address or prose.
    """
    kind = slot.type or _undeclared(slot, samples)
    return text_type(slot, samples[:MAX_SAMPLES]) if kind is SlotType.TEXT else kind


def _undeclared(slot: Slot, samples: Sequence[str]) -> SlotType:
    values = slot.possible_values if slot.is_categorical else (samples[:MAX_SAMPLES] or slot.possible_values)
    values = [value.strip().lower() for value in values if value.strip() and value != DONTCARE]
    numeric = all(_NUMERIC.fullmatch(value) for value in values)
    if slot.is_categorical and values:
        return SlotType.NUMBER if numeric else SlotType.TEXT
    described = _described(slot)
    if not values:
        return described or SlotType.TEXT
    for kind, shape in _SHAPES:
        fitting = sum(bool(shape.fullmatch(value)) for value in values)
        # A few odd cells, such as "TBD", do not overturn what the name and the other cells agree on.
        if fitting == len(values) or (kind is described and 2 * fitting > len(values)):
            return kind
    if described in (SlotType.NUMBER, SlotType.AMOUNT):
        numeric = 2 * sum(bool(_NUMERIC.fullmatch(value.strip("$€£%").replace(",", ""))) for value in values) > len(
            values
        )
    if described is SlotType.PHONE or all(grammar.PHONE.fullmatch(value) for value in values):
        return SlotType.CODE if described is SlotType.CODE else SlotType.PHONE
    if described is SlotType.CODE or (numeric and any(re.match("0[0-9]", value) for value in values)):
        return SlotType.CODE
    if numeric:
        return described if described in (SlotType.AMOUNT, SlotType.TEXT) else SlotType.NUMBER
    is_code = described is not SlotType.TEXT and all(_CODE_SHAPE.fullmatch(value) for value in values)
    return SlotType.CODE if is_code else SlotType.TEXT


def _described(slot: Slot) -> SlotType | None:
    name, description = identifier_words(slot.name), words(slot.description)
    whole = " ".join([*name, ".", *description])
    if _NOT_ONE_VALUE.search(whole) or name[:1] in (["is"], ["has"]):
        return SlotType.TEXT
    by_name, by_description = _phrase_type(name), _phrase_type(description)
    kind = by_name or by_description
    if kind is SlotType.AMOUNT and by_description is SlotType.TEXT and name[-1] in ("payment", "fare", "fund"):
        return SlotType.TEXT  # "payment" may be the way to pay, and "fare" its class
    if kind in (SlotType.TIME, SlotType.DATE, SlotType.AMOUNT) and by_description is SlotType.NUMBER:
        return SlotType.NUMBER if kind is not SlotType.AMOUNT else kind
    if kind is SlotType.TIME and _DURATION_CUE.search(whole):
        return SlotType.NUMBER
    if kind is SlotType.TIME and by_description is SlotType.DATE:
        return SlotType.DATE if "time" not in description else SlotType.TEXT
    if kind is SlotType.CODE and _NUMBER_WORDS & {*name, *description} and _PHONE_CUE.search(whole):
        return SlotType.PHONE if _PHONE_CUE.search(whole[:60]) else kind
    if kind is SlotType.CODE and by_description is SlotType.NUMBER and name[-1] in _NUMBER_WORDS:
        return SlotType.NUMBER
    if kind is None and description[:1] == ["date"]:
        return SlotType.DATE
    if kind is None and described_unit(slot.description, MEASURES):
        return SlotType.NUMBER
    if kind is None and (described_unit(slot.description, CURRENCIES) or name in (["total"], ["amount", "due"])):
        return SlotType.AMOUNT
    return kind


def _phrase_type(phrase: list[str]) -> SlotType | None:
    """Goes by the head noun: "departure date", "date of birth"."""
    phrase, rest = noun_phrase(phrase)
    text = " ".join([*phrase, *rest])
    if re.match(r"how (?:many|long)\b|(?:\w+ ){0,2}(?:number|num|no) of\b|(?:num|n|nb|number) |amount of time", text):
        return SlotType.PHONE if _PHONE_CUE.search(text.partition(" of")[0]) else _counted(text)
    if text.startswith("how much"):
        return SlotType.AMOUNT if re.search(r"money|cost|pay|price|send|transfer|charge", text) else None
    if re.match(r"(?:how|where|who|why)\b(?! (?:old|far|early|late|soon|hot|cold|fast|humid|well|highly)\b)", text):
        return SlotType.TEXT
    if not phrase:
        return None
    written = phrase[-1]
    head, modifiers = singular(written), " ".join(phrase[:-1])
    if head in _NUMBER_WORDS:
        return SlotType.PHONE if _PHONE_CUE.search(text) else SlotType.CODE if modifiers else None
    if head in ("address", "id") and modifiers.endswith("email"):
        return SlotType.EMAIL
    if written in _UNIT_HEADS:
        return _UNIT_HEADS[written]
    if (head in _COUNTED_WORDS and head != written) or (head == "size" and re.search("party|group|table", modifiers)):
        return SlotType.NUMBER
    if head == "amount" and re.match(r"of (?!money|fund|cash|the)", " ".join(rest)):
        return None
    return _TYPE_OF_HEAD.get(head)


def _counted(text: str) -> SlotType | None:
    """ "Number of the flight" counts nothing."""
    return None if re.search(r"number (?:of the \w+(?<!s)\b|to )", text) else SlotType.NUMBER
