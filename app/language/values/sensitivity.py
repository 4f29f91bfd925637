"""Infers which slots hold a PIN, a password, a card's security code or a payment card's number."""

import re

from app.language.values.words import identifier_words, noun_phrase, words
from cache_store.schema import Service, Slot

_SECRET = re.compile(
    r"\b(?:pin|pass ?(?:word|code|phrase)|passwd|pwd|cv[vc] ?2?|csc|security code|card verification"
    r"|personal identification number)(?: (?:number|code|value|confirmation|again|digits))?$"
)
_CARD = re.compile(
    r"\b(?:(?:credit|debit|payment|bank) ?card(?: details)?|(?:card|cc) ?(?:number|num|no)|pan number)$"
    r"|\b(?:number|digits) (?:of|on) (?:\w+ ){0,5}card\b"
)
_PAYMENT = re.compile(r"\b(?:credit|debit|payment|bank|visa|mastercard|pay)\b")
_OTHER_CARD = re.compile(
    r"\b(?:library|loyalty|member|membership|id|identity|insurance|health|medical|student|sim|travel|rewards?|club"
    r"|access|key|staff|employee|gym)\b"
)
_HARMLESS = re.compile(r"\b(?:last ?(?:4|four)|ending|postal|postcode|zip|map|whether)\b")


def is_sensitive(slot: Slot, service: Service) -> bool:
    if slot.sensitive is not None:
        return slot.sensitive
    name, description = identifier_words(slot.name), words(re.split(r"[,;:(]|\. ", slot.description)[0])
    about = " ".join([*name, *description])
    if slot.is_categorical or _HARMLESS.search(about):
        return False
    heads = [" ".join(noun_phrase(phrase)[0]) for phrase in (name, description)]
    if any(map(_SECRET.search, heads)):
        return True
    if not any(map(_CARD.search, (*heads, " ".join(description)))):
        return False
    # A library's "card number" pays for nothing.
    for context in (about, " ".join([*identifier_words(service.service_name), *words(service.description)])):
        if _PAYMENT.search(context) or _OTHER_CARD.search(context):
            return bool(_PAYMENT.search(context))
    return True
