"""Reads numbers and amounts of money."""

from decimal import Decimal

from text_to_num import text2num  # type: ignore[import-untyped]

from app.language.values import grammar
from app.language.values.grammar import Match, compiled
from app.language.values.units import CURRENCIES, Unit

CENT = Decimal("0.01")

_YEAR = compiled(rf"[0-9]{{4}}|{grammar.SPOKEN_YEAR}")
_SHORT_YEAR = compiled(rf"'?([0-9]{{2}}|(?=[a-z]+ty){grammar.SMALL})")
_IDIOMS = {"half a dozen": 6, "half a": 0.5, "half an": 0.5, "a dozen": 12, "a couple": 2}
_IDIOMS |= {"a couple of": 2, "a pair": 2, "a": 1, "an": 1}


def count(text: str) -> Decimal:
    """The value of digits, number words or an idiom that the grammar matched. Raises ValueError on nonsense."""
    text = " ".join(text.split())
    if text[0].isdigit() or text[0] == ".":
        return Decimal(text.replace(",", ""))
    if text in _IDIOMS:
        return Decimal(_IDIOMS[text])
    words = ["one" if word == "a" else word for word in text.replace("-", " ").split() if word != "oh"]
    return Decimal(text2num(" ".join(words), "en"))


def ordinal_value(word: str) -> int:
    """Reads "5", "5th", "fifth" and "twenty-first"."""
    if word[0].isdigit():
        return int(word.rstrip("stndrh"))
    if not word.endswith(("st", "nd", "rd", "th")):
        return int(count(word))
    *tens, unit = word.replace("-", " ").split()
    return sum(int(count(ten)) for ten in tens) + (30 if unit == "thirtieth" else grammar.ORDINALS.index(unit) + 1)


def read_number(text: str) -> Decimal | None:
    match = grammar.NUMBER.fullmatch(text) or grammar.MULTIPLIED.fullmatch(text)
    return quantity(match) if match and text != "a" else None


def read_amounts(text: str) -> tuple[list[Decimal], Unit | None]:
    """What `text` may mean, and in what currency: "twelve fifty" is 12.50 or 1250."""
    if pair := grammar.SPOKEN_PAIR.fullmatch(text):
        whole = count(pair["high"]) * 100 + count(pair["low"])
        return [whole / 100, whole], _currency(pair["currency"])
    match = grammar.AMOUNT.fullmatch(text)
    amount = quantity(match) if match else read_number(text)
    named = [unit for part in ("currency", "sign", "minor") if match and (unit := _currency(match[part]))]
    if not amount or any(unit.scales.isdisjoint(named[0].scales) for unit in named):
        return [], None
    # "$50 CAD" is in the narrower of the two.
    return [amount], min(named, key=lambda unit: (-unit.size, len(unit.scales)), default=None)


def read_year(text: str, latest: int) -> int | None:
    """Reads "1984", "nineteen eighty-four" and "'84", which is in the century that ends with `latest`."""
    if short := _SHORT_YEAR.fullmatch(text):
        return latest - (latest - int(count(short[1]))) % 100
    if not _YEAR.fullmatch(text):
        return None
    century, _, rest = text.replace("-", " ").partition(" ")
    return int(count(century) * 100 + count(rest)) if century in ("nineteen", "twenty") else int(count(text))


def number_text(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"


def amount_text(amount: Decimal) -> str:
    return f"{amount:.0f}" if amount == int(amount) else f"{amount:.2f}"


def _currency(spelling: str | None) -> Unit | None:
    return CURRENCIES[" ".join(spelling.split())] if spelling else None


def quantity(match: Match) -> Decimal | None:
    parts = match.groupdict()
    spelled = parts["digits"] or parts["idiom"] or parts["words"] or parts["single"]
    try:
        value = count(spelled) if spelled else Decimal(0)
    except ValueError:
        return None
    if parts["tenths"]:
        value += count(parts["tenths"]) / 10
    if parts["half"]:
        # "A million and a half" adds half a million.
        value += Decimal(grammar.MULTIPLIERS.get(spelled.split()[-1], 1)) / 2
    value *= grammar.MULTIPLIERS[parts["times"]] if parts.get("times") else 1
    return value + count(parts["cents"]) * CENT if parts.get("cents") else value
