"""Whether a date that names no year or week lies behind us."""

from app.language.values.grammar import compiled
from app.language.values.words import identifier_words, words
from cache_store.schema import Slot

_BIRTH = compiled(r"\b(?:birth|birthdate|dob|born)\b")
_PAST_SLOT = compiled(
    r"\b(?:was|were|did|happened|occurred|took place|incident|accident|purchased?|bought|spent|expense|incurred|lost"
    r"|stolen|loss|receipt|noticed|began|onset)\b"
)
_PLANNED = compiled(
    r"\b(?:will|scheduled|planned|booked for|due|expected|preferred|desired|wanted|should|to be|until)\b"
)
_PAST_VERB = (
    r"paid|spent|bought|purchased|happened|occurred|lost|stolen|broke|noticed|began|crashed|went|came|saw|took|sent"
    r"|charged|received|arrived|started|stopped|ordered|placed|visited|stayed|flew|travell?ed|drove|returned|incurred"
    r"|did|since|(?:was|were)(?! (?:\w+ing|told|just|supposed|meant)\b)"
)
_FUTURE_WORD = (
    r"need|want|like|can|could|will|would|ll|shall|should|book|reserve|schedule|make|change|move|send|please|let"
    r"|have to|going|hoping|(?:for|to)(?= (?:the |this )?$)|by|until|till|due|is|are|am|if|but|so"
)
_PAST_CLAUSE = compiled(rf"\b(?:{_PAST_VERB})\b(?:(?!\b(?:{_FUTURE_WORD})\b)(?:[^.,;!?]|(?<=[0-9])[.,][0-9]))*$")
_CLAUSE_CHARS = 80


def is_birth(slot: Slot) -> bool:
    return bool(_BIRTH.search(_about(slot))) and not _PLANNED.search(_about(slot))


def looks_back(slot: Slot) -> bool:
    """Whether the slot's name or description speaks of the past."""
    return is_birth(slot) or (bool(_PAST_SLOT.search(_about(slot))) and not _PLANNED.search(_about(slot)))


def is_past_tense(head: str) -> bool:
    """Whether the clause that leads up to a date does: "I paid on", but not "I paid for"."""
    return bool(_PAST_CLAUSE.search(head[-_CLAUSE_CHARS:]))


def _about(slot: Slot) -> str:
    return " ".join([*identifier_words(slot.name), *words(slot.description)])
