"""Digits, codes and e-mail addresses as they are read aloud."""

import regex

from app.language.values import grammar
from app.language.values.grammar import compiled
from app.language.values.numbers import count
from app.language.values.words import FUNCTION_WORDS

_ZEROS = ("oh", "o", "nought", "naught")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_MARKS = {"dot": ".", "period": ".", "dash": "-", "hyphen": "-", "underscore": "_", "slash": "/", "plus": "+"}
_DIGIT = rf"(?:(?:{'|'.join(_REPEATS)}) )?(?:{grammar.UNIT}|zero|{'|'.join(_ZEROS)}|[0-9])\b(?!['.:/][0-9a-z])"
DIGITS = compiled(rf"(?<![\w.:/$£€-])(?!oh?,){_DIGIT}(?:(?:(?<=[a-z]),? |-| ){_DIGIT}){{1,39}}+")

_PIECE = r"(?:[a-z0-9](?: [a-z0-9]\b){1,30}+|[a-z0-9][a-z0-9._-]{0,40}+)"
_LOCAL = rf"{_PIECE}(?: (?:{'|'.join(_MARKS)}) {_PIECE}| (?:[0-9]{{1,6}}|{grammar.SMALL})){{0,8}}"
_LABEL = r"[a-z0-9-]{1,40}+(?: (?:dash|hyphen) [a-z0-9]{1,40}+){0,3}"
EMAIL = compiled(
    rf"(?<![\w.'-])(?!(?:{'|'.join(sorted(FUNCTION_WORDS))}) (?:at|[0-9]|{grammar.SMALL})){_LOCAL} at"
    rf" (?:{_LABEL}(?: dot {_LABEL}){{1,4}}|(?:gmail|hotmail|outlook|yahoo|icloud)(?:\.[a-z]{{2,3}}){{1,2}})\b"
)

_TOKEN = regex.compile(rf"(?P<number>{grammar.SMALL}(?: (?:hundred|thousand)\b)?)|[^\W_]+|[^\s,]", regex.IGNORECASE)
_AT = regex.compile(r" at (?!.* at )| ?[(\[]at[)\]] ?", regex.IGNORECASE)


def written(text: str) -> str:
    """ "Double oh seven" is 007, and "K T 4 8" is KT48. Text with nothing spelled out in it is unchanged."""
    tokens = list(_TOKEN.finditer(text))
    plain = [token[0] for token in tokens if not (token["number"] or token[0].lower() in (*_ZEROS, *_REPEATS, *_MARKS))]
    groups = [piece for piece in plain if len(piece) > 1]
    if len(plain) == len(tokens):
        is_spelled = not groups or (len(groups) == 1 and groups[0].isalpha() and len(tokens) > 3)
    else:
        is_spelled = " " in text or not any(map(str.isdigit, text))  # "TEN-4" is a code as it stands
    if not is_spelled or any(piece.isalpha() and (len(piece) > 4 or piece in FUNCTION_WORDS) for piece in groups):
        return text
    if DIGITS.fullmatch(text.lower()):
        tokens = [token for token in tokens if token[0] != "-"]
    pieces, repeat = [], 1
    for token in tokens:
        word = token[0].lower()
        if word not in _REPEATS:
            piece = str(count(word)) if token["number"] else "0" if word in _ZEROS else _MARKS.get(word, token[0])
            pieces.append(piece * repeat)
        repeat = _REPEATS.get(word, 1)
    return "".join(pieces)


def written_email(text: str) -> str:
    parts = _AT.sub(" @ ", text).split() if "@" not in text else text.split()
    is_sentence = any(part in FUNCTION_WORDS and len(part) > 1 and part != "one" for part in parts)
    if len(parts) == 1 or is_sentence or (grammar.EMAIL.search(text) and _MARKS.keys().isdisjoint(parts)):
        return text
    marked = " ".join(_MARKS.get(part.lower(), part) for part in parts)
    spelled = regex.sub(rf"(?i)\b{grammar.SMALL}", lambda number: str(count(number[0].lower())), marked)
    return spelled.replace(" ", "")
