"""Units and currencies, as they are written beside a number."""

import re

from app.language.phrasing.lexicon import singular

_NAMED = (
    r"(?:miles|km|kilomet\w+) per hour|(?:square )?(?:miles|km|kilomet\w+|met(?:re|er)s|feet)|seconds|minutes|hours"
    r"|days|nights|weeks|months|years|cm|mm|inches|kg|kilos|kilograms|grams|tonnes|pounds|lbs|lit(?:re|er)s|ml|[MGT]B"
    r"|kWh|mph|(?:degrees )?(?:Celsius|Fahrenheit)|(?:US )?dollars|euros|pence|cents|USD|EUR|GBP|percent(?:age)?"
)
_IN_A_UNIT = re.compile(rf",? (?:in|as a) ({_NAMED})\b", re.IGNORECASE)
_SYMBOLS = {
    "usd": "$", "dollars": "$", "us dollars": "$", "gbp": "£", "eur": "€", "euros": "€", "jpy": "¥", "inr": "₹",
    "$": "$", "£": "£", "€": "€", "¥": "¥", "₹": "₹",
}  # fmt: skip
_SPOKEN = {"usd": "dollars", "gbp": "pounds", "eur": "euros", "$": "dollars", "£": "pounds", "€": "euros"}
_NUMBER = re.compile(r"(-?)(\d[\d,]*)(?:\.(\d+))?")


def without_unit(phrase: str) -> str:
    return _IN_A_UNIT.sub("", phrase)


def unit_name(unit: str) -> str:
    if unit.lower() in ("celsius", "fahrenheit"):
        return f"degrees {unit.title()}"
    return _SPOKEN.get(unit.lower(), unit)


def with_unit(value: str, unit: str, is_money: bool = False) -> str:
    """A value that is not a bare number is left as it is. No digit is ever dropped or rounded."""
    number = _NUMBER.fullmatch(value)
    if not number:
        return value
    sign, whole, fraction = number.groups()
    symbol = "£" if is_money and unit == "pounds" else _SYMBOLS.get(unit.lower(), "")
    if (symbol or is_money) and fraction and len(fraction) == 1:
        value += "0"
    if symbol:
        grouped = f"{int(whole):,}" if whole.isdecimal() and len(whole) < 16 else whole
        return f"{sign}{symbol}{grouped}{value.removeprefix(sign + whole)}"
    if unit.lower() in ("%", "percent", "percentage"):
        return f"{value}%"
    first, space, rest = unit_name(unit).partition(" ")
    return f"{value} {singular(first) if value == '1' else first}{space}{rest}".strip()
