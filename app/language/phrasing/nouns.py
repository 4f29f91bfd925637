"""Chooses the noun phrase for a slot, from its name or its description."""

import re

from app.language.english import word_set
from app.language.phrasing import lexicon
from app.language.phrasing.clauses import read_clause
from app.language.phrasing.identifiers import WHOLE_NAMES, as_number_of, reads_as_a_noun
from app.language.phrasing.lexicon import CLOSED, DETERMINERS, QUESTION_WORDS, core, head
from cache_store.schema import SlotType

_FIELDS = word_set(
    "balance fare origin destination recipient cuisine status priority quantity colour color brand category rating "
    "subject message comment note notes details description amount total postcode username password "
    "summary assignee"
)
"""Names that read better than any description of them."""
_VAGUE = word_set("name number type kind reason title length level part area method point end start")
_TYPE_NOUNS = {
    SlotType.DATE: ("date", "day", "deadline", "birthday", "birthdate", "night", "expiry"),
    SlotType.TIME: ("time", "hour", "deadline", "ETA", "slot"),
    SlotType.EMAIL: ("email address", "email", "address"),
    SlotType.ADDRESS: ("address", "location", "place", "point", "destination", "origin", "office", "street"),
    SlotType.PHONE: ("phone number", "number", "mobile"),
}
_CLAUSE_NOUNS = {"where": "place", "who": "person", "why": "reason", "when": "time"}
_DURATIONS = word_set("seconds minutes hours days weeks months years")
_MAX_WORDS = 6


def noun_for(named: str, about: str, kind: SlotType) -> str:
    nouns = _TYPE_NOUNS.get(kind, ())
    described = _noun_phrase(about, kind)
    if kind is SlotType.NUMBER and (things := _counted(named, about, described)):
        is_a_length = things in _DURATIONS and head(named) in ("time", "length", "duration")
        return named if is_a_length else f"number of {things}"
    is_sound = reads_as_a_noun(named, about) and (not nouns or head(named) in nouns or named in WHOLE_NAMES)
    if kind is SlotType.NUMBER and named in ("count", "n", "number") and about.startswith("how many"):
        return "quantity"
    if not described:
        return named if is_sound else _from_a_clause(about, nouns) or _mended(named, nouns)
    size = len(described.split())
    for thing in (named, lexicon.singular(named)):
        if re.fullmatch(rf"(?:name|title) of (?:the |an? )?{re.escape(thing)}\b.*", described):
            return thing
    if kind is SlotType.AMOUNT and is_sound and " " not in named and (rate := re.search(r" per \w+", described)):
        return named + rate[0]
    if named in ("price", "cost", "fee") and re.match(r"\w+ (?:of|for) \w+ing\b", described):
        return named
    if is_sound and (named in _FIELDS or " " in named) and not (1 < size <= 3 and core(described) == described):
        return named
    if lexicon.singular(head(described)) == lexicon.singular(named):
        described = _shortened(described, kind)
    elif size > _MAX_WORDS and (is_sound or core(described) not in nouns):
        described = named if is_sound else _shortened(described, kind)
    lacks_noun = nouns and not set(nouns) & set(described.split())
    if lacks_noun and (is_sound or core(described) == described):
        return named if is_sound else f"{described} {nouns[0]}".replace("phone phone", "phone")
    return described


def _noun_phrase(about: str, kind: SlotType) -> str:
    text = re.sub(r"^(?:the|an?|your|their|its) ", "", about).partition(",")[0]
    text = as_number_of(text)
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


def _counted(named: str, about: str, described: str) -> str:
    found = re.match(r"(?:the )?(?:total )?(?:number of|count of|how many) (.+)", described or about)
    if found and re.fullmatch(rf"number of \w+ {re.escape(head(found[1]))}", named):
        return named.removeprefix("number of ")
    for phrase in (found and found[1], described or named.removeprefix("number of ")):
        if phrase and lexicon.is_plural(head(phrase)) and not phrase.startswith(("max", "min")):
            left = re.match(
                rf"{re.escape(core(phrase))} (?:currently )?(?:in stock|left|available|remaining|per \w+)\b", phrase
            )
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
    if word == "which" and lexicon.is_noun(rest.partition(" ")[0]) and rest:
        return core(rest)
    if word in _CLAUSE_NOUNS and rest and (read_clause(rest) or word == "who"):
        return f"{nouns[0] if nouns else _CLAUSE_NOUNS[word]} {about}"
    clause = read_clause(about) if nouns and word not in QUESTION_WORDS else None
    return f"{nouns[0]} when {clause.text}" if clause else ""


def _mended(named: str, nouns: tuple[str, ...]) -> str:
    """A name that is no noun phrase, with nothing better to go by."""
    if named in WHOLE_NAMES:
        return named
    if re.fullmatch(r"\w+ing (?:from|to)", named):
        return f"place you're {named}"
    if " or " in named and not nouns:
        return f"choice of {named}"
    text = re.sub(r"^to ", "destination ", re.sub(r"^from ", "starting ", named))
    if not nouns or set(nouns) & set(text.split()):
        return text
    start = re.sub(r"(?:^| )(?:on|at|by|when|to)$", "", text.replace("from", "start").replace("until", "end"))
    return f"{lexicon.singular(start)} {nouns[0]}".strip()
