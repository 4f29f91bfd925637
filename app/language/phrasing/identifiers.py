"""A slot's or an intent's name, in words."""

import re

from app.language.english import stem, word_set
from app.language.phrasing import lexicon
from app.language.phrasing.lexicon import CLOSED, head
from cache_store.entries import spaced

_SHORT_FORMS = {
    "acct": "account", "addr": "address", "amt": "amount", "appt": "appointment", "arr": "arrival", "cnt": "count",
    "dep": "departure", "dept": "department", "desc": "description", "dest": "destination", "dob": "date of birth",
    "dt": "date", "id": "ID", "ids": "IDs", "loc": "location", "max": "maximum", "min": "minimum", "msg": "message",
    "nr": "number", "num": "number", "qty": "quantity", "ref": "reference", "src": "source", "tel": "phone number",
    "url": "URL", "eta": "ETA", "sku": "SKU", "pin": "PIN", "cvv": "CVV", "iban": "IBAN", "isbn": "ISBN", "vin": "VIN",
    "vat": "VAT", "sms": "SMS", "wifi": "Wi-Fi", "dropoff": "drop-off", "checkin": "check-in", "hrs": "hours",
    "mins": "minutes", "cust": "customer", "pax": "passengers", "zip": "ZIP", "ip": "IP",
    "lang": "language", "org": "organisation", "pwd": "password", "prio": "priority", "os": "OS", "uuid": "ID",
}  # fmt: skip
WHOLE_NAMES = {
    "phone": "phone number", "mobile": "mobile number", "email": "email address", "e mail": "email address",
    "where to": "destination", "to": "destination", "from": "starting point", "ZIP": "ZIP code", "q": "search term",
}  # fmt: skip
_NO_MODIFIER = word_set("keep get board drop leave go put take run play fit fill send give clean sit consult")


def name_in_words(name: str) -> str:
    parts = spaced(re.sub(r"(?<=[a-z]{3})(?=\d)", " ", name)).removeprefix("tentative ").split() or ["value"]
    if parts[0] in ("n", "nb", "num", "number", "no") and parts[1:] and lexicon.is_plural(parts[-1]):
        parts[: 1 + (parts[1] == "of")] = ["number", "of"]
    elif parts[1:] and parts[-1] == "no":
        parts[-1] = "number"
    text = " ".join(_SHORT_FORMS.get(part, part) for part in parts).replace("number number", "number")
    text = re.sub(r"^(maximum|minimum) (?=\w+[^s]s$|people$)", r"\1 number of ", as_number_of(text))
    return re.sub(r"\b(check|drop|pick|move|sign|top|follow) (in|out|off|up)\b", r"\1-\2", text)


def as_number_of(phrase: str) -> str:
    """ "share count" as "number of shares"."""
    found = re.fullmatch(r"([a-z ]+) count", phrase)
    return f"number of {lexicon.with_head(found[1], lexicon.plural(head(found[1])))}" if found else phrase


def reads_as_a_noun(named: str, about: str) -> bool:
    parts = named.split()
    if lexicon.is_gerund(named) and about and named not in about.split():
        return False
    if "or" in parts or parts[-1] in ("two", "three", "four"):
        return False
    if parts[0] in CLOSED or parts[-1] in CLOSED or not lexicon.is_noun(head(named)):
        return False
    is_only_a_verb = lexicon.is_verb(parts[0]) and not (lexicon.is_noun(parts[0]) or lexicon.is_adjective(parts[0]))
    if parts[1:] and (is_only_a_verb or (about and parts[0] in _NO_MODIFIER)):
        return False
    if any(word.startswith(part) and stem(word) != stem(part) for part in parts if part[2:] for word in about.split()):
        return False  # "prop" is short for "property"
    known = {*about.lower().split(), *" ".join(_SHORT_FORMS.values()).split()}
    return all(
        part in known or "-" in part or (part[2:] and lexicon.is_known(part)) or part in CLOSED for part in parts
    )
