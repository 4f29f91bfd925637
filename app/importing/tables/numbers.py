"""Numbers and amounts as they are spelled in cells."""

import re
from decimal import Decimal

from app.importing.tables.grid import Exact

_CODES = "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|SGD|HKD"
CURRENCY = re.compile(rf"(?:US|[ACR]|NZ|HK)?\$|[€£¥₹₩₽₺₪]|(?<![A-Za-z])(?:{_CODES}|kr\.?|zł|Kč)(?![A-Za-z])")
_SIGNED = re.compile(r"([-+]?) ?([0-9.,][0-9.,' ]*?)(?:[eE]([-+][0-9]{1,2}))? ?(%?)(-?)")
_LOOKALIKES = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2019": "'"})


def _layout(mark: str, group: str) -> re.Pattern[str]:
    # Groups of two are India's lakhs and crores.
    grouped = rf"[1-9][0-9]{{0,2}}(?P<by>[{group}' ])(?:[0-9]{{2,3}}(?P=by))*[0-9]{{3}}"
    return re.compile(rf"(?P<whole>[0-9]*|{grouped})(?:[{mark}](?P<part>[0-9]+))?")


_LAYOUTS = {"point": _layout(".", ","), "comma": _layout(",", ".")}


def number_readings(cell: str) -> dict[str, str]:
    """The number that the cell spells under each decimal mark. The key is empty where the mark is not in question."""
    if isinstance(cell, Exact):
        return {"": str(cell)}
    text = " ".join(CURRENCY.sub("", cell, 1).translate(_LOOKALIKES).split())
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1].strip()
    found = _SIGNED.fullmatch(re.sub(r"[.,]-$", "", text)) if len(text) < 60 else None
    if not found:
        return {}
    sign, digits, exponent, percent, trailing_minus = found.groups()
    readings = {}
    for mark, layout in _LAYOUTS.items():
        if parts := layout.fullmatch(digits):
            number = re.sub(r"\D", "", parts["whole"]).lstrip("0") or "0"
            number += f".{parts['part']}" if (parts["part"] or "").strip("0") else ""
            number = f"{Decimal(f'{number}e{exponent}').normalize():f}" if exponent else number
            readings[mark] = "-" * ("-" in (sign, trailing_minus) and number != "0") + number + percent
    # Nobody who puts these signs first writes a price with a decimal comma and three places.
    if len(readings) > 1 and "," in digits and cell.lstrip("-(").startswith(("$", "£")):
        del readings["comma"]
    return readings


def as_money(number: str) -> str:
    """`12.5` and `12.500` as `12.50`."""
    whole, point, part = number.partition(".")
    return f"{whole}.{part.rstrip('0'):0<2}" if point and part.isdigit() else number
