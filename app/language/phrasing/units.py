"""Units and currencies, as they are written beside a number."""

import re

from app.language.values import display
from cache_store.schema import SlotType

_NAMED = (
    r"(?:miles|km|kilomet\w+) per hour|(?:square )?(?:miles|km|kilomet\w+|met(?:re|er)s|feet)|seconds|minutes|hours"
    r"|days|nights|weeks|months|years|cm|mm|(?:centi|milli)met\w+"
    r"|inches|kg|kilos|kilograms|grams|tonnes|pounds|lbs|lit(?:re|er)s|ml|[MGT]B"
    r"|kWh|mph|(?:degrees )?(?:Celsius|Fahrenheit)|(?:US )?dollars|euros|pence|cents|USD|EUR|GBP|percent(?:age)?"
)
_IN_A_UNIT = re.compile(rf",? (?:in|as a) ({_NAMED})\b", re.IGNORECASE)
_SUFFIX = re.compile(rf"\b(amount|price|cost|fee|total|duration|length|weight|distance|age) (?:{_NAMED})$", re.I)
_DEGREES = ("Celsius", "Fahrenheit")


def without_unit(phrase: str) -> str:
    return _IN_A_UNIT.sub("", phrase)


def without_suffix(name: str) -> str:
    """ "price usd" as "price"."""
    return _SUFFIX.sub(r"\1", name)


def unit_name(unit: str) -> str:
    return f"degrees {unit}" if unit in _DEGREES else unit


def with_unit(kind: SlotType, canonical: str, unit: str) -> str:
    """A price of 9.5 is read as 9.50."""
    if kind is SlotType.AMOUNT and re.fullmatch(r"-?[0-9]+\.[0-9]", canonical):
        canonical += "0"
    return display(kind, canonical, unit_name(unit) or None)
