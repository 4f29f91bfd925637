"""Labelled text that is put together from templates and then mistyped, keeping track of its spans."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from models.types import Update

_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_LONG_WORD = re.compile(r"[A-Za-z]{4,}")
_SHORTHAND = {
    **{"please": "pls", "you": "u", "thanks": "thx", "are": "r", "want to": "wanna", "with": "w/", "at": "@"},
    **{"people": "ppl", "appointment": "appt", "number": "no.", "and": "&", "okay": "ok", "about": "abt"},
}
_SHORTENED = re.compile(rf"\b({'|'.join(_SHORTHAND)})\b")


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    update: Update | None = None
    exact: bool = False
    """A typo would make it another value, or none."""


Text = list[Piece]


def plain(text: str) -> Text:
    return [Piece(text)]


def fill(template: str, parts: Mapping[str, Text]) -> Text:
    split = _PLACEHOLDER.split(template)
    return [piece for i, part in enumerate(split) for piece in (parts[part] if i % 2 else plain(part))]


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def unlabelled(text: Text) -> Text:
    return [replace(piece, update=None) for piece in text]


def excluded(text: Text) -> Text:
    return [replace(piece, update=piece.update and replace(piece.update, excluded=True)) for piece in text]


def join(parts: Sequence[Text], separators: Sequence[str], rng: Random) -> Text:
    joined = list(parts[0])
    for part in parts[1:]:
        joined += [Piece(rng.choice(separators)), *part]
    return joined


def _typo(rng: Random, word: str) -> str:
    i = rng.randrange(1, len(word) - 1)
    head, tail = word[:i], word[i + 1 :]
    return rng.choice(
        [head + tail, head + word[i] * 2 + tail, head + tail[0] + word[i] + tail[1:], head + rng.choice("aeist") + tail]
    )


def type_out(rng: Random, text: Text) -> tuple[str, list[Update]]:
    """The text in one person's style of typing, and its updates with their spans."""
    typo_rate = rng.choice([0, 0, 0, 0, 0, 0, 0.06, 0.15])
    cases: list[Callable[[str], str]] = [str, str.lower, str.upper]
    case = rng.choices(cases, [60, 38, 2])[0]
    hurried = rng.random() < 0.25
    written, updates = "", []
    for piece in text:
        part = piece.text
        if typo_rate and not piece.exact:
            part = _LONG_WORD.sub(lambda m: _typo(rng, m[0]) if rng.random() < typo_rate else m[0], part)
        if hurried and not piece.exact and piece.update is None:
            part = _SHORTENED.sub(lambda m: _SHORTHAND[m[0]] if rng.random() < 0.5 else m[0], part)
            part = re.sub(r"[,.?!'](?=\s|$|[a-z])", "", part) or part
        part = case(part)
        if piece.update is not None:
            span = (len(written), len(written) + len(part)) if part else None
            updates.append(replace(piece.update, span=span))
        written += part
    if not hurried and written[-1:].isalnum():
        written += rng.choice(["", "", "", ".", ".", "!"])
    return written, updates
