"""Tells a person's name, a postal address and the user's own words from other text."""

import re
from collections.abc import Sequence
from statistics import fmean

from app.language.values.words import identifier_words, noun_phrase, singular, words
from cache_store.schema import Slot, SlotType

TEXT_TYPES = (SlotType.TEXT, SlotType.PERSON, SlotType.ADDRESS, SlotType.PROSE)
MIN_PROSE_WORDS = 4
"""Cells that are shorter on average are names or categories, whatever their column is called."""

_PEOPLE = (
    "person people customer client guest patient passenger traveler traveller recipient receiver payee payer sender "
    "beneficiary member employee colleague caller driver rider owner holder cardholder policyholder attendee applicant "
    "student pupil friend visitor tenant resident buyer child parent guardian manager teacher tutor instructor trainer "
    "coach doctor dentist physician therapist stylist barber vet nurse director actor author requester requestor "
    "reporter assignee host donor volunteer participant subscriber borrower candidate claimant diner individual "
    "technician engineer inspector musician player sitter babysitter rep"
)
_ROLES = frozenset(_PEOPLE.split())
_OF_A_PERSON = _ROLES | {"full", "first", "last", "given", "family", "middle", "maiden", "legal", "your", "contact"}
_OF_A_PERSON |= {"booking", "reservation"}
_PROSE_HEADS = (
    "description note comment message reason detail instruction feedback complaint problem issue question request "
    "remark memo summary explanation symptom body text review enquiry inquiry justification concern"
)
_HEADS = dict.fromkeys(_PROSE_HEADS.split(), SlotType.PROSE) | {"address": SlotType.ADDRESS}
_HEADS |= dict.fromkeys((*_ROLES, "surname", "forename", "firstname", "lastname", "fullname"), SlotType.PERSON)
_NOT_FREE = "type kind category status id number code email phone account method level option city url username date"
_HEADS |= dict.fromkeys(_NOT_FREE.split(), SlotType.TEXT)
_NOT_POSTAL = re.compile(r"\b(?:e ?mail|ip|ipv[46]|mac|web|website|url|wallet|server|network)\b")
_NOT_PROSE = re.compile(r"\b(?:contact|bank|account|card|payment|login|security|pull|magazine)$")
_OWN_WORDS = re.compile(
    r"^(?:describ\w+|why|anything)\b|\b(?:free (?:form )?text|freeform)\b"
    r"|^subject (?:line|of .*(?:mail|ticket|message))"
    r"|^what(?:s| is| has| went)? (?:gone )?(?:wrong|happened|broken|needed|the (?:problem|matter))"
    r"|^what (?:needs|to (?:say|write|tell))\b"
    r"|^what (?:(?:the|an?) (?:\w+ ){1,2}|(?:they|you|it|user) )(?:says?|should say|is about|reports?"
    r"|(?:wants?|needs?|would like|asks? for|is asking for)(?: help with| done| to (?:say|ask|report|discuss))?)$"
)
# "Person who pays", "person paying", "address line 1"
_AFTERTHOUGHT = re.compile(r"(?: (?:who|whom|whose)\b.*|(?<=person) \w+ing\b.*| (?:line )?[0-9])$")
_WHOSE_NAME = re.compile(
    r"(?:on|for) (?:the |a )?(?:booking|reservation|order|card|account|ticket|table|appointment)|.*\bunder$"
)


def text_type(slot: Slot, samples: Sequence[str]) -> SlotType:
    if slot.is_categorical:
        return SlotType.TEXT
    name, description = identifier_words(slot.name), words(slot.description)
    # A description's first clause says what the slot is. The rest may be about anything.
    opening = words(re.split(r"[,;:(]|\. ", slot.description)[0])
    by_name, by_description = _named(name), _named(opening)
    if name[:1] in (["is"], ["has"]) or description[:1] == ["whether"]:
        return SlotType.TEXT
    if _OWN_WORDS.search(" ".join(opening)) or {"own", "words"} <= set(description):
        by_description = SlotType.PROSE
    values = samples or slot.possible_values
    if name == ["name"] and opening in ([], name) and not values:
        return SlotType.PERSON
    if SlotType.TEXT in (by_name, by_description):
        return SlotType.TEXT
    kind = by_name or by_description or SlotType.TEXT
    if kind is SlotType.ADDRESS and _NOT_POSTAL.search(" ".join([*name, *opening])):
        return SlotType.TEXT
    is_listed = slot.multiple or slot.synonyms or (values and fmean(len(v.split()) for v in values) < MIN_PROSE_WORDS)
    return SlotType.TEXT if kind is SlotType.PROSE and is_listed else kind


def _named(phrase: list[str]) -> SlotType | None:
    """What a slot's name or description calls it. Text means that it is called something else."""
    if phrase[:1] in (["who"], ["whom"], ["whose"]) and "account" not in phrase[:2]:
        return SlotType.PERSON
    if phrase[:1] == ["what"]:
        return None
    phrase, rest = noun_phrase(phrase)
    phrase = _AFTERTHOUGHT.sub("", " ".join(phrase)).split()
    if not phrase:
        return None
    *modifiers, head = map(singular, phrase)
    if head == "name":
        return _whose_name(modifiers, rest)
    if _HEADS.get(head) is SlotType.PROSE and _NOT_PROSE.search(" ".join(modifiers)):
        return SlotType.TEXT
    if _HEADS.get(head) is SlotType.PERSON and head != phrase[-1]:
        return None  # "guests" are counted
    return None if head == "body" and rest[:1] == ["that"] else _HEADS.get(head)


def _whose_name(modifiers: list[str], rest: list[str]) -> SlotType | None:
    if rest[:1] == ["of"]:
        owner = [singular(word) for word in noun_phrase(rest[1:])[0]]
        # "The guest staying" is a person, and "the guest house" is not.
        while len(owner) > 1 and (owner[-1].endswith(("ing", "ed")) or {"who", "whose"} & set(owner[1:])):
            owner.pop()
        return SlotType.PERSON if owner and owner[-1] in _ROLES | {"user", "contact"} else None
    is_personal = (modifiers and modifiers[-1] in _OF_A_PERSON) or _WHOSE_NAME.match(" ".join(rest))
    return SlotType.PERSON if is_personal else None
