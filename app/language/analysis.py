"""Reads the English of a message once, with no schema and no model."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from app.dialog.commands import Move
from app.language import negation, phrases
from app.language.assent import plain_words
from app.language.assent_phrases import INVERTED, QUESTION
from app.language.phrases import Cue
from app.language.values import find_mentions, ordinal
from app.language.values.free_text import PICTURES
from app.language.values.grammar import lowered
from app.language.values.words import FUNCTION_WORDS, SHORT_TURN_WORDS, singular, words
from cache_store.schema import SlotType
from models.types import Mention

Span = tuple[int, int]

MAX_CUTS = 4

_CLAUSE = re.compile(r"(?:[^.,;!?\n]|(?<=\d)[.,](?=\d)|(?<=\b[dm]r)\.|\.(?=\w))+")
_LEAD_IN = re.compile(rf"\s*(?:(?:{phrases.FILLER}|it'?s),? +)*")
_COURTESY = re.compile(rf",? {phrases.COURTESY}$")
_CUT = re.compile(r"(?:[,.;] +|,? +(?=and |also |plus |then ))(?:(?:and|also|plus|then|after that),? +)*")
_UP_TO = re.compile(r"\s*(?:-|\u2013|to|till?|until|through|thru)\s*(?:the\s+)?")
_BETWEEN = re.compile(r"\bbetween (?:the )?$")
_INTRODUCTION = re.compile(r"\b(?:i['\u2019]?m|i am|name(?:['\u2019]?s| is|:)?|this is|it['\u2019]?s|under|for|me) $")
_OWN_NAME = re.compile(r"\b(?:(?P<outright>my name(?:['\u2019]?s| is))|i['\u2019]?m|i am|this is) (?P<name>[^\W\d_]+)")
_COUNTED = re.compile(r" [a-z]+s\b| people")
_HALVES_OF_DAY = (re.compile(r"\b(?:a ?m|morning)\b"), re.compile(r"\b(?:p ?m|afternoon|evening|night|tonight)\b"))


@dataclass(frozen=True, slots=True)
class Prohibition:
    """A clause that asks for something not to be done."""

    span: Span
    verb: str
    words: frozenset[str]

    @property
    def is_outright(self) -> bool:
        return self.verb not in phrases.NO_PROHIBITION


@dataclass(frozen=True)
class Analysis:
    """Each finding is worked out when first needed."""

    text: str

    @cached_property
    def lowered(self) -> str:
        return lowered(self.text)

    @cached_property
    def readable(self) -> str:
        """With a space for each picture, which would make a word that it is stuck to unknown to a model."""
        return PICTURES.sub(lambda found: " " * len(found[0]), self.text) if self.words else self.text

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @cached_property
    def plain(self) -> str:
        return plain_words(self.text)

    @property
    def is_short(self) -> bool:
        return len(self.words) <= SHORT_TURN_WORDS

    @cached_property
    def content(self) -> frozenset[str]:
        """Its words that are neither grammar nor noise, in the singular."""
        return frozenset(map(singular, set(self.words) - FUNCTION_WORDS - phrases.NOISES))

    @cached_property
    def describing(self) -> frozenset[str]:
        """Those that could describe what is wanted, as opposed to the wanting."""
        return self.content - phrases.CORRECTING - phrases.ASKING

    @cached_property
    def core(self) -> Span:
        """The message less the words and marks that only ease into it or out of it."""
        lead, kept = _LEAD_IN.match(self.lowered), self.lowered.rstrip(" .!\n")
        start, courtesy = lead.end() if lead else 0, _COURTESY.search(kept[-20:])
        return start, max(start, len(kept) - (len(courtesy[0]) if courtesy else 0))

    @cached_property
    def clauses(self) -> list[Span]:
        return [match.span() for match in _CLAUSE.finditer(self.lowered) if match[0].strip()]

    @cached_property
    def is_question(self) -> bool:
        openings = (" ".join(words(self.text[max(start, self.core[0]) : end])) for start, end in self.clauses)
        return "?" in self.text or any(QUESTION.match(clause) or INVERTED.match(clause) for clause in openings)

    @cached_property
    def position(self) -> int | None:
        return ordinal(self.text)

    @cached_property
    def formula(self) -> Move | None:
        said = " ".join(self.words)
        if phrases.REFUSING_SIGNS.intersection(self.text) and not said:
            return Move.DENY
        is_bare = said == self.lowered.strip(" .!")
        found = (move for move, pattern in phrases.FORMULAE.items() if len(said) < 80 and pattern.fullmatch(said))
        return next((move for move in found if is_bare or move is not Move.AFFIRM), None)

    def has(self, *cues: Cue) -> bool:
        return any(phrases.CUES[cue].search(self.plain) for cue in cues)

    @cached_property
    def prohibition(self) -> Prohibition | None:
        if phrases.RETRACTION.search(self.plain):
            return Prohibition((0, len(self.text)), "", frozenset())
        for start, end in self.clauses:
            if match := phrases.PROHIBITION.fullmatch(" ".join(words(self.text[start:end]))):
                return Prohibition((start, end), match["verb"], frozenset(match["rest"].split()))
        return None

    @cached_property
    def cuts(self) -> list[Span]:
        """The joints at which a second request could begin."""
        inside = {at for found in find_mentions(self.text) for at in range(found.start, found.end)}
        joints = [match.span() for match in _CUT.finditer(self.lowered) if match.start() not in inside]
        return [(start, end) for start, end in joints if start > self.core[0] and end < self.core[1]][-MAX_CUTS:]

    def is_joined_at(self, cut: Span) -> bool:
        """Whether a word such as "and" or "also" says that something more follows."""
        return bool(self.lowered[slice(*cut)].strip(" ,.;")) or self.only((cut[1], len(self.text))).has(Cue.ADDING)

    @property
    def half_of_day(self) -> int | None:
        """0 for the morning and 1 for the rest, if it says which and gives no hour."""
        halves = [half for half, pattern in enumerate(_HALVES_OF_DAY) if pattern.search(self.plain)]
        return halves[0] if len(halves) == 1 and not any(map(str.isdigit, self.plain)) else None

    @property
    def denies(self) -> bool:
        return negation.has_negation(self.lowered)

    def is_negated(self, start: int) -> bool:
        return negation.is_negated(self.lowered, start)

    def is_ruled_out(self, start: int) -> bool:
        return negation.is_ruled_out(self.lowered, start) and not self.follows_no(start)

    def follows_no(self, start: int) -> bool:
        """Whether a day, a time or a number starts here, put forward by a "no" that lacks its comma: "wait no 8pm"."""
        is_after_no = self.lowered.endswith(" no ", 0, start) or self.lowered[:start] == "no "
        return is_after_no and any(found.start == start for found in find_mentions(self.text))

    @cached_property
    def own_name(self) -> Span | None:
        """The word with which the speaker says who they are."""
        found = (match for match in _OWN_NAME.finditer(self.lowered) if singular(match["name"]) in self.describing)
        return next(
            (m.span("name") for m in found if m["outright"] or self.text[slice(*m.span("name"))].istitle()), None
        )

    def introduces(self, span: Span) -> bool:
        """Whether the words before a name say that it is the speaker's, or that of whoever the booking is for."""
        return bool(_INTRODUCTION.search(self.lowered, max(0, span[0] - 20), span[0]))

    def only(self, span: Span) -> "Analysis":
        """A part of the message, with every character where it was."""
        return Analysis(" " * span[0] + self.text[slice(*span)])

    def without(self, *spans: Span) -> "Analysis":
        text = self.text
        for start, end in spans:
            text = text[:start] + " " * (end - start) + text[end:]
        return Analysis(text)

    def range_of(self, kind: SlotType) -> tuple[Mention, Mention] | None:
        """Two dates or times that are said as the ends of one stretch: "from 2 to 3pm"."""
        for first, second in pairwise(find_mentions(self.text)):
            joint, types = self.lowered[first.end : second.start], {first.type, second.type}
            is_joined = _UP_TO.fullmatch(joint) or (joint == " and " and _BETWEEN.search(self.lowered[: first.start]))
            is_hours = (kind, types) == (SlotType.TIME, {SlotType.NUMBER})
            if is_joined and (
                types - {SlotType.NUMBER} == {kind} or (is_hours and not _COUNTED.match(self.lowered, second.end))
            ):
                return first, second
        return None

    def strays(self, span: Span, values: Collection[Span], known: Collection[str]) -> list[str]:
        """The words around a value that neither correct anything nor belong to the task."""
        start, end = next((clause for clause in self.clauses if clause[0] <= span[0] < clause[1]), span)
        said = words(self.without(*values).text[start : max(end, span[1])])
        return [word for word in said if word not in phrases.CORRECTING and singular(word) not in known]


def overlaps(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
