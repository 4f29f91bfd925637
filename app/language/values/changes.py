"""Changes of a value by an amount: "an hour later", "two more people", "double it"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from app.language.negation import NEGATOR
from app.language.values import grammar
from app.language.values.grammar import CLAUSE_END, compiled
from app.language.values.measures import find_measures, whole_measure
from app.language.values.mentions import mentions_at, preceding
from app.language.values.spelling import normalised
from app.language.values.words import FUNCTION_WORDS, singular
from cache_store.schema import SlotType

MAX_ADJUSTMENTS = 8

_OBJECT = r"(?: (?!by\b|to\b|for\b|and\b)[a-z-]+){0,3}?"
_BY = r"(?: by)?(?: about| another)? $"
# Each has a sign, and whether it moves a date or time rather than making more or less of something.
_BEHIND = [
    (compiled(rf"\b(?:{source})"), sign, moves)
    for source, sign, moves in (
        (
            rf"(?:(?:push|put|move|shift|set|bump){_OBJECT} (?:back|out|later)|push(?: it| that)?){_BY}",
            1,
            True,
        ),
        (rf"(?:delay|postpone){_OBJECT}{_BY}|later by $", 1, True),
        (rf"(?:(?:bring|pull|move|shift){_OBJECT} (?:forward|up|earlier)|earlier(?= by)){_BY}", -1, True),
        (rf"(?:increase|raise|up|bump|top){_OBJECT} by $|extend{_OBJECT}{_BY}|(?:bump|top) it up $", 1, False),
        (r"(?:add(?: on)?|plus|another|an? (?:extra|additional|further)) (?:another |an extra )?$", 1, False),
        (rf"(?:reduce|decrease|lower|cut|shorten|drop|down){_OBJECT} by $", -1, False),
        (r"(?:remove|subtract|deduct|minus|drop|(?:take|knock) (?:off|away)) $", -1, False),
    )
]
_UP, _DOWN = "more|extra|additional|longer|higher", "less|fewer|shorter|lower|off(?! (?!it|that|the)[a-z])"
_AHEAD = compiled(
    rf"(?: (?P<noun>(?!or\b|and\b)[a-z]+))?? (?:(?P<later>later|after(?={CLAUSE_END}| that))"
    rf"|(?P<earlier>earlier|sooner|before(?={CLAUSE_END}| that))|(?P<up>{_UP})|{_DOWN})\b"
    r"(?! than (?!that|planned|before))"
)
_WITHIN = compiled(rf" ?\b(?:(?P<up>{_UP}|another)|{_DOWN})\b")
_NOUN = compiled(r" (?:(?P<noun>of us|[a-z]+)\b)")
_ONE = compiled(r"\b(?:another|an (?:extra|additional)|(?<=\b(?:add|remove|drop) )an?)(?= [a-z])")
_NEIGHBOUR = compiled(
    rf"\bthe (?:(?:(?P<later>next|following)|previous) (?P<unit>day|week)\b(?! or)"
    rf"|(?P<unit>day|night|week) (?:(?P<later>after)|before)(?: that\b|(?={CLAUSE_END}| (?:then|works|would|is)\b)))"
)
_FACTOR = compiled(
    r"\b(?:(?P<factor>double|triple|halve) (?:it|that|this|the (?P<noun>[a-z]+))|(?P<factor>half) (?:of )?that"
    r"|(?P<factor>twice|half|three times) (?:that|as (?:much|many|long))|(?<=make (?:it|that) )(?P<factor>double|half)"
    rf"(?={CLAUSE_END}))\b(?! (?:room|bed))"
)
_FACTORS = {"double": "2", "twice": "2", "triple": "3", "three times": "3", "half": "1/2", "halve": "1/2"}
_NOT_COUNTED = frozenset({"thing", "time", "question", "option", "result", "try", "moment", "one"})
_NEGATED = compiled(rf"\b(?!no\b){NEGATOR}(?: want| need)?(?: (?:make )?it)? $")


@dataclass(frozen=True, slots=True)
class Adjustment:
    start: int
    end: int
    size: str = ""
    """A number, an amount or a measure, as the grammar reads it."""
    sign: int = 1
    moves: bool = False
    """Later or earlier, rather than more or less."""
    noun: str = ""
    """What is counted."""
    factor: Fraction | None = None
    lead: str = ""
    """The words before it, which may name the slot."""


def adjustments(text: str) -> tuple[Adjustment, ...]:
    """In order of position. None overlap."""
    text, kept = normalised(text), list[Adjustment]()
    for found in sorted(_candidates(text), key=lambda found: (found.start, -found.end)):
        is_new = not kept or found.start >= kept[-1].end
        if is_new and found.noun not in _NOT_COUNTED and not _NEGATED.search(preceding(text, found.start)):
            kept.append(replace(found, lead=preceding(text, found.start) + text[found.start : found.end]))
    return tuple(kept[:MAX_ADJUSTMENTS])


def _candidates(text: str) -> Iterator[Adjustment]:
    for match in _NEIGHBOUR.finditer(text):
        if all(found.end <= match.end() for found in mentions_at(text, match.span())):
            yield Adjustment(*match.span(), f"1 {match['unit']}", 1 if match["later"] else -1, moves=True)
    for match in _FACTOR.finditer(text):
        yield Adjustment(*match.span(), factor=Fraction(_FACTORS[" ".join(match["factor"].split())]))
    taken = bytearray(len(text))
    spans = [(measure.start, measure.end) for measure in find_measures(text)]
    spans += [match.span() for pattern in (grammar.AMOUNT, grammar.NUMBER, _ONE) for match in pattern.finditer(text)]
    for start, end in spans:
        is_clock = any(found.type is SlotType.TIME or found.start < start for found in mentions_at(text, (start, end)))
        if not any(taken[start:end]) and not is_clock and (found := _sized(text, start, end)):
            yield found
        taken[start:end] = b"\1" * (end - start)


def _sized(text: str, start: int, end: int) -> Adjustment | None:
    size, before = text[start:end], preceding(text, start)
    if size.startswith(("another", "an extra", "an additional")) and mentions_at(text, (end + 1, end + 2)):
        return None  # "another 15": the number after it is the size
    within, ahead = _WITHIN.search(size), _AHEAD.match(text, end)
    behind = next(((m, sign, moves) for pattern, sign, moves in _BEHIND if (m := pattern.search(before))), None)
    if ahead:
        sign, moves, end = (
            1 if ahead["later"] or ahead["up"] else -1,
            bool(ahead["later"] or ahead["earlier"]),
            ahead.end(),
        )
    elif behind or within:
        sign, moves = behind[1:] if behind else (1 if within and within["up"] else -1, False)
    else:
        return None
    noun = ahead["noun"] if ahead else None
    is_plain = not whole_measure(size) and not grammar.AMOUNT.fullmatch(size)
    following = _NOUN.match(text, end) if is_plain and not noun else None
    if following and following["noun"] not in FUNCTION_WORDS | {"instead"}:
        noun, end = following["noun"], following.end()
    start -= len(behind[0][0]) if behind else 0
    return Adjustment(
        start, end, "1" if is_plain and (within or size in ("a", "an")) else size, sign, moves, singular(noun or "")
    )
