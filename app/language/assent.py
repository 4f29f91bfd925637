"""Whether words say yes and nothing else. No model has a part in this."""

from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz.distance import OSA

from app.language import assent_phrases as phrases
from app.language.values import find_mentions
from app.language.values.words import singular, words

MAX_WORDS = 60
MAX_UNKNOWN_WORDS = 3


class Assent(IntEnum):
    NONE = 0
    WITH_REMARK = 1
    """An explicit yes and no reservation, but with a few words that are not known to be harmless."""
    PLAIN = 2


@dataclass(frozen=True, slots=True)
class _Parts:
    statement: str
    question: str
    pause: str
    """The punctuation between the two."""


def assent(text: str, allowed: frozenset[str] = frozenset()) -> Assent:
    """`allowed` are further words that the text may hold, such as those of what is being agreed to."""
    text = text.translate(phrases.EMOJI)
    if phrases.OTHER_SIGN.search(text) or len(words(text)) > MAX_WORDS:
        return Assent.NONE
    parts = _split(text)
    statement = parts.statement
    is_explicit = bool(phrases.EXPLICIT.search(statement))
    if parts.question:
        stands_alone = phrases.WHOLE_SENTENCE.fullmatch(statement) and parts.pause in (".", "!")
        runs_on = phrases.CASUAL.fullmatch(statement) and (not parts.pause or statement.endswith(" so"))
        if not (is_explicit or stands_alone) or runs_on or phrases.RESERVED_QUESTION.search(parts.question):
            return Assent.NONE
    elif not (is_explicit or phrases.FILLER.match(phrases.LEAD_IN.sub("", statement)) or statement in phrases.ALONE):
        return Assent.NONE
    if _gives_a_value(statement, allowed) or _gives_a_value(phrases.COUNTED_FACT.sub("", parts.question), allowed):
        return Assent.NONE
    if any(set(map(singular, match[0].split())) - allowed for match in phrases.RESERVATION.finditer(statement)):
        return Assent.NONE
    said = statement.split()
    unknown = [place for place, word in enumerate(said) if not _is_known(word, allowed)]
    if not unknown:
        return Assent.PLAIN
    leads = phrases.EXPLICIT.match(statement) or phrases.EXPLICIT.search(" ".join(said[: unknown[0]]))
    names_something = any(said[place - 1] in phrases.GIVES_A_VALUE or said[place].isdigit() for place in unknown)
    is_remark = leads and len(unknown) <= MAX_UNKNOWN_WORDS and not names_something
    return Assent.WITH_REMARK if is_remark else Assent.NONE


def is_explicit(text: str) -> bool:
    """Whether it says yes in so many words, and is no mere "ok"."""
    return bool(phrases.EXPLICIT.search(plain_words(text)))


def plain_words(text: str) -> str:
    """The text's words, with idioms such as "no problem" put plainly."""
    return phrases.IDIOM.sub("thats fine", " ".join(map(_respelled, words(text))))


def _gives_a_value(text: str, allowed: frozenset[str]) -> bool:
    return any(set(map(singular, text[found.start : found.end].split())) - allowed for found in find_mentions(text))


def _is_known(word: str, allowed: frozenset[str]) -> bool:
    is_listed = word in phrases.HARMLESS or singular(word) in phrases.HARMLESS or singular(word) in allowed
    return is_listed or bool(phrases.EXPLICIT.fullmatch(word) or phrases.FILLER.fullmatch(word))


def _respelled(word: str) -> str:
    """Mends slips in the few long words that carry a yes. None of them is one slip away from a no."""
    return next((right for right in phrases.SLIPS_OF if len(word) >= 5 and OSA.distance(word, right) == 1), word)


def _split(text: str) -> _Parts:
    clauses = [(plain_words(clause), mark) for clause, mark in phrases.CLAUSE.findall(text)]
    for place, (clause, mark) in enumerate(clauses):
        openings = [
            match.start() for pattern in (phrases.QUESTION, phrases.INVERTED) if (match := pattern.search(clause))
        ]
        if openings or "?" in mark:
            at = min(openings, default=0)
            before = " ".join([*(earlier for earlier, _ in clauses[:place]), clause[:at]])
            after = " ".join([clause[at:], *(later for later, _ in clauses[place + 1 :])])
            pause = clauses[place - 1][1][:1] if place and not at else ""
            return _Parts(" ".join(before.split()), after or "?", pause)
    return _Parts(" ".join(" ".join(clause for clause, _ in clauses).split()), "", "")
