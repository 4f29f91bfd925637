"""Hides sensitive values, and payment card numbers wherever they are typed."""

import re
from collections.abc import Iterator

MASK = "\u2022"
SHOWN_DIGITS = 4
CARD_DIGITS = range(13, 20)

_GROUP = re.compile(r"\d+")
_RUN = re.compile(r"(?<!\d)\d+(?:[\s.\u2010-\u2015-]{1,3}\d+)*")
# Cards start with 2 to 6, and only Visa has had 13 digits. This spares most barcodes and timestamps.
_ISSUED = re.compile(r"[2-6]\d{13,18}|4\d{12}")


def masked(value: str) -> str:
    """A card number keeps its last four digits. Nothing else shows a character, or its length."""
    digits = "".join(_GROUP.findall(value))
    is_card = _RUN.fullmatch(value.strip()) and len(digits) in CARD_DIGITS
    return f"{MASK * 4} {digits[-SHOWN_DIGITS:]}" if is_card else MASK * 4


def without_cards(text: str) -> str:
    """Masks all but the last four digits of each card number. Every character stays at its offset."""
    characters = list(text)
    for start, end in _cards(text):
        for at in [at for at in range(start, end) if text[at].isdecimal()][:-SHOWN_DIGITS]:
            characters[at] = MASK
    return "".join(characters)


def _cards(text: str) -> Iterator[tuple[int, int]]:
    """A card may stand in a longer run of digits, as when its expiry date or security code follows."""
    for run in _RUN.finditer(text):
        groups = list(_GROUP.finditer(text, *run.span()))
        is_phone = text[run.start() - 1 : run.start()] == "+" and sum(len(group[0]) for group in groups) <= 15
        for first in range(0 if is_phone else len(groups)):
            digits, sizes = "", set[int]()
            for group in groups[first : first + CARD_DIGITS[-1]]:
                digits += group[0]
                # Digits come in blocks, or evenly one or two at a time. Dates side by side do neither.
                if len(digits) > CARD_DIGITS[-1] or (len(sizes) > 1 and min(sizes) < 3):
                    break
                if len(digits) in CARD_DIGITS and _is_card([int(digit) for digit in digits]):
                    yield groups[first].start(), group.end()
                sizes.add(len(group[0]))


def _is_card(digits: list[int]) -> bool:
    luhn = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return luhn % 10 == 0 and bool(_ISSUED.fullmatch("".join(map(str, digits))))
