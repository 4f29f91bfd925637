"""Readers of Restaurants-8k, MultiDoGO, SNIPS, NLU++ and CLINC150. Only their training parts are opened."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from training.people.said import Moment, Said, Span, marked
from training.people.schemas import IntentWords, ServiceWords, Wordings
from training.synthetic.utterance import plain
from training.synthetic.values import NUMBER_WORDS

_COUNT = re.compile(rf"\b(?:\d+|{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)
_IN_PARTS = re.compile(r"\b(?:and|plus|with|me|my|myself|i|others?|more|friends?)\b|[+&]", re.IGNORECASE)
_HALF_OF_DAY = re.compile(r" ?[ap]\.?m\b", re.IGNORECASE)
_NEAR_DAY = re.compile(r"today|tomorrow|tonight", re.IGNORECASE)
_COFFEE = re.compile(r"cof+e|latte|espresso|cappuc|mocha|americano|macchiato")
_MULTIDOGO_SLOTS = {
    **{"name": "name", "username": "name", "email_address": "email", "phone_number": "phone", "phonenumber": "phone"},
    **{"departure_city": "origin", "arrival_city": "arrival", "booking_confirmation_number": "confirmation"},
    **{"seat_type": "seat", "address": "address", "ssn": "ssn", "card_number": "card", "account_number": "account"},
    **{"transferamount": "amount", "charge_amount": "amount", "cost": "amount", "charge_date": "date"},
    **{"claimid": "claim", "policyid": "policy", "car_brand": "make", "car_year": "year", "current_city": "city"},
    **{"current_zipcode": "zip", "company_name": "company", "software_name": "software"},
}
_SNIPS_SLOTS = {
    **{"restaurant_name": "restaurant", "served_dish": "dish", "party_size_number": "people", "timeRange": "when"},
    **{"geographic_poi": "landmark", "entity_name": "track", "service": "player", "object_name": "title"},
    **{"rating_value": "rating", "movie_name": "film", "location_name": "cinema", "party_size_description": "people"},
}
_NLUPP_SLOTS = {"person_name": "payee", "amount_of_money": "amount", "company_name": "company"}
_NLUPP_TIMES = ("date", "time", "date_from", "date_to", "time_from", "time_to")
_CODES = ("confirmation", "claim", "policy")
_LAST_OPENING_TURN = 3


def read_restaurants(path: Path) -> Iterator[Said]:
    for number, item in enumerate(json.loads(path.read_bytes())):
        text, spans = item["userInput"].get("text", ""), []
        for label in item.get("labels", ()):
            start = label["valueSpan"].get("startIndex", 0)
            words = text[start : label["valueSpan"]["endIndex"]].rstrip(" ,!?.")
            half = _HALF_OF_DAY.match(text, start + len(words)) if label["slot"] == "time" else None
            words += half[0] if half else ""
            counts = list(_COUNT.finditer(words))
            is_plain = label["slot"] == "people" and len(counts) == 1 and not _IN_PARTS.search(words)
            low, high = counts[0].span() if is_plain else (0, len(words))
            spans.append((start + low, start + high, label["slot"]))
        if _NEAR_DAY.search(text) and not any(slot == "date" for _, _, slot in spans):
            continue
        asked = next(iter(item.get("context", {}).get("requestedSlots", ())), None)
        moment = Moment.LATER if asked else Moment.UNKNOWN
        names = sorted(span for span in spans if span[2].endswith("_name"))
        is_whole = len(names) == 1 or (len(names) == 2 and names[1][0] - names[0][1] == 1)
        if names and (not is_whole or (len(names) == 2 and number % 3 == 0)):
            yield Said("Bistro", "ReserveTable", moment, marked(text, spans), asked)
        elif text and (spans or number % 4 == 0):
            spans = [span for span in spans if span not in names] + [(n[0], names[-1][1], "name") for n in names[:1]]
            asked = "name" if asked and asked.endswith("_name") else asked
            yield Said(
                "Restaurants", "ReserveTable", moment, marked(text, spans), asked, unsure=frozenset({"restaurant"})
            )


def _runs(words: Sequence[str], labels: Sequence[str]) -> Iterator[Span]:
    at = 0
    for label, run in groupby(zip(words, labels, strict=True), lambda pair: pair[1]):
        length = len(" ".join(word for word, _ in run))
        if label in _MULTIDOGO_SLOTS:
            yield at, at + length, _MULTIDOGO_SLOTS[label]
        at += length + 1


def read_multidogo(folder: Path, wordings: Wordings) -> Iterator[Said]:
    """Its labels miss values, so a request's other slots are not scored, and an answer must have a label."""
    for path in sorted(folder.glob("*_train.tsv")):
        service = path.name.partition("_")[0]
        intents = wordings.services[service].intents
        with path.open(encoding="utf-8", newline="") as file:
            rows = {row["utterance"]: row for row in csv.DictReader(file, delimiter="\t") if row["intent"]}
        for number, (text, row) in enumerate(rows.items()):
            words, labels = text.split(), row["slot-labels"].split()
            if len(words) != len(labels) or len(words) < 3 or _COFFEE.search(text):
                continue
            spans = list(_runs(words, labels))
            given, said = {slot for _, _, slot in spans}, marked(" ".join(words), spans)
            # Its text has lost its punctuation, and has a space wherever letters and digits meet.
            said = [
                replace(p, text=p.text.replace(" ", "")) if p.update and p.update.slot in _CODES else p for p in said
            ]
            takers = [key for key, intent in intents.items() if given <= set(intent.slots)]
            if len(given) < len(spans) or "email" in given or "mail" in words[-1][1:]:
                continue
            if row["intent"] in takers and float(row["turnNumber"]) <= _LAST_OPENING_TURN:
                unsure = frozenset(intents[row["intent"]].slots) - given - {"name"}
                yield Said(service, row["intent"], Moment.REQUEST, said, unsure=unsure)
            elif row["intent"] == "contentonly" and spans and takers:
                yield Said(service, takers[number % len(takers)], Moment.LATER, said, spans[0][2])


def read_snips(folder: Path, wordings: Wordings) -> Iterator[Said]:
    for service in ("music", "works", "outings"):
        for key, intent in wordings.services[service].intents.items():
            # One of the files holds half of a surrogate pair.
            file = (folder / f"train_{key}_full.json").read_text(encoding="utf-8", errors="replace")
            for item in json.loads(file)[key]:
                text, spans = "", []
                for part in item["data"]:
                    slot = _SNIPS_SLOTS.get(part.get("entity"), part.get("entity"))
                    if slot in intent.slots:
                        spans.append((len(text), len(text) + len(part["text"].rstrip()), slot))
                    text += part["text"]
                yield Said(service, key, Moment.REQUEST, marked(text, spans))


def banking_service(wordings: Wordings) -> ServiceWords:
    """NLU++'s intents: each action on each thing."""
    intents = {}
    for action, template in wordings.actions.items():
        for key, thing in wordings.things.items():
            noun = thing.partition(" ")[2]
            forms = {"a thing": thing, "thing": noun.replace(" ", "_"), "Thing": noun.title().replace(" ", "")}
            slots = list(_NLUPP_TIMES) if key == "appointment" else [*_NLUPP_SLOTS.values(), "date"]
            intents[f"{action} {key}"] = IntentWords(words=template.format_map(forms), slots=slots)
    return ServiceWords(words=wordings.services["finance"].words, intents=intents)


def read_nlupp(folder: Path, wordings: Wordings) -> Iterator[Said]:
    for item in (item for path in sorted(folder.glob("fold*.json")) for item in json.loads(path.read_bytes())):
        labels, slots = item.get("intents", ()), item.get("slots", {})
        actions, things = ([label for label in labels if label in some] for some in (wordings.actions, wordings.things))
        spans = [(slot["span"][0], slot["span"][1], _NLUPP_SLOTS.get(name, name)) for name, slot in slots.items()]
        if len(actions) == len(things) == 1:
            own = [span for span in spans if span[2] in (*_NLUPP_SLOTS.values(), "date")]
            unsure = frozenset(_NLUPP_TIMES) if len(own) < len(spans) else frozenset()
            yield Said("banking", f"{actions[0]} {things[0]}", Moment.REQUEST, marked(item["text"], own), unsure=unsure)
        elif slots and not things and slots.keys() <= set(_NLUPP_TIMES):
            yield Said("banking", "change appointment", Moment.LATER, marked(item["text"], spans), spans[0][2])


def read_clinc_requests(texts: Sequence[tuple[str, str]], wordings: Wordings) -> Iterator[Said]:
    services = {
        label: key for key, words in wordings.services.items() for label, i in words.intents.items() if not i.slots
    }
    return (Said(services[label], label, Moment.REQUEST, plain(text)) for text, label in texts if label in services)
