"""Reads numbers and amounts of money."""

from decimal import Decimal

from text_to_num import text2num  # type: ignore[import-untyped]

from app.language.values import grammar
from app.language.values.grammar import Match

CENT = Decimal("0.01")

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
    *tens, unit = word.replace("-", " ").split()
    return sum(int(count(ten)) for ten in tens) + (30 if unit == "thirtieth" else grammar.ORDINALS.index(unit) + 1)


def read_number(text: str) -> Decimal | None:
    match = grammar.NUMBER.fullmatch(text) or grammar.MULTIPLIED.fullmatch(text)
    return _quantity(match) if match and text != "a" else None


def read_amounts(text: str) -> list[Decimal]:
    """What `text` may mean: "twelve fifty" is 12.50 or 1250. Nothing is zero or finer than a cent."""
    if pair := grammar.SPOKEN_PAIR.fullmatch(text):
        whole = count(pair["high"]) * 100 + count(pair["low"])
        return [whole / 100, whole]
    match = grammar.AMOUNT.fullmatch(text)
    amount = _quantity(match) if match else read_number(text)
    return [amount] if amount and amount * 100 == int(amount * 100) else []


def number_text(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"


def amount_text(amount: Decimal) -> str:
    return f"{amount:.0f}" if amount == int(amount) else f"{amount:.2f}"


def _quantity(match: Match) -> Decimal | None:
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
    value *= grammar.MULTIPLIERS[parts["times"]] if parts["times"] else 1
    return value + count(parts["cents"]) * CENT if parts.get("cents") else value
