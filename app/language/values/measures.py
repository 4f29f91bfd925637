"""Quantities with a unit of measure, in one part or several: "2 kg", "an hour and a half", "1 hour 20"."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from app.language.values import grammar
from app.language.values.grammar import Match, compiled
from app.language.values.numbers import count, quantity
from app.language.values.units import MEASURES, Unit

_FRACTIONS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4), "three quarters": Fraction(3, 4)}
_PART = compiled(
    rf"(?<![\w$£€]|[0-9][.,:/])(?:(?:an? )?(?P<fraction>half|quarter|three[\s-]quarters?)(?: of)?(?: an?)?[\s-]"
    rf"|(?:(?P<whole>[0-9]{{1,3}}) )?(?P<over>[13])/(?P<under>[24]) ?(?:an? )?"
    rf"|{grammar.QUANTITY}(?: of| (?:more|extra|additional|fewer|less))?(?: |-|(?<=[0-9]))"
    rf"|(?P<one>an?|another)(?: (?:extra|additional|whole|full))? )"
    rf"(?P<unit>{grammar.any_of(MEASURES)})(?![a-z])(?P<rest> and a (?:half|quarter)\b)?"
)
# The smaller part may be glued on, as in "1h30m", or go without its unit.
_SMALLER = compiled(
    rf"(?:,? and |,? | ?)(?P<number>[0-9]{{1,2}}|{grammar.SMALL})(?:(?P<short>m(?:ins?)?\b)|(?={grammar.CLAUSE_END}))"
)
_JOINT = compiled(r",? and |,? ")
_SUBUNITS = {"hours": "minutes", "minutes": "seconds", "feet": "inches"}
_NO_MEASURE = compiled(r"an? (?:second|[a-z]{1,2})\b|.* second (?:class|hand|floor)\b")


@dataclass(frozen=True, slots=True)
class Measure:
    start: int
    end: int
    number: Fraction
    unit: Unit
    """The smallest that was named."""


@lru_cache(maxsize=128)
def find_measures(text: str) -> tuple[Measure, ...]:
    """`text` is in lower case."""
    found: list[Measure] = []
    for match in _PART.finditer(text):
        if not (part := _part(match)) or (found and part.start < found[-1].end):
            continue
        last = found[-1] if found else None
        is_smaller = last and last.unit.size > part.unit.size and last.unit.scales & part.unit.scales
        if last and is_smaller and not match["one"] and _JOINT.fullmatch(text, last.end, part.start):
            found[-1] = _sum(last, part)
        else:
            found.append(_with_remainder(text, part))
    return tuple(found)


def whole_measure(text: str) -> Measure | None:
    return next((found for found in find_measures(text) if (found.start, found.end) == (0, len(text))), None)


def _part(match: Match) -> Measure | None:
    if _NO_MEASURE.match(match.string, match.start(), match.end() + len(" floor ")):
        return None
    if match["fraction"]:
        number = _FRACTIONS["three quarters" if match["fraction"].startswith("three") else match["fraction"]]
    elif match["over"]:
        number = int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    elif (spelled := 1 if match["one"] else quantity(match)) is None:
        return None
    else:
        number = Fraction(spelled)
    number += _FRACTIONS[match["rest"].split()[-1]] if match["rest"] else 0
    return Measure(*match.span(), number, MEASURES[" ".join(match["unit"].split())])


def _with_remainder(text: str, part: Measure) -> Measure:
    rest = _SMALLER.match(text, part.end) if part.unit.name in _SUBUNITS else None
    if not rest or (not rest["short"] and (rest[0][0] == "," or "and" in rest[0])):
        return part
    smaller = Measure(*rest.span(), Fraction(count(rest["number"])), MEASURES[_SUBUNITS[part.unit.name]])
    return _sum(part, smaller) if smaller.number * smaller.unit.size < part.unit.size else part


def _sum(larger: Measure, smaller: Measure) -> Measure:
    number = larger.number * larger.unit.size / smaller.unit.size + smaller.number
    return replace(smaller, start=larger.start, number=number)
