"""What the name of an API's parameter says about it."""

from app.language.english import word_set
from app.language.values.words import identifier_words

_UPPER = word_set("to until till before end ends max lte latest")


def is_upper_limit(name: str) -> bool:
    return not _UPPER.isdisjoint(identifier_words(name))
