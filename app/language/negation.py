"""Negation, defined once. The patterns match lower-case text, with or without its apostrophes."""

import re

_AUXILIARY = "do|does|did|is|are|was|were|has|have|had|ca|could|wo|would|should|must|need|ai"
NEGATOR = rf"(?:no|not|never|neither|nor|none|nothing|cannot|(?:{_AUXILIARY})n['\u2019]?t)"

_REACH_CHARS = 40
_ANY = re.compile(rf"\b{NEGATOR}\b")
_IN_SCOPE = re.compile(rf"\b(?:{NEGATOR}|except|without|than|instead of)\b(?!,)(?:(?!\bbut\b)[^,.;!?])*$")
_RULES_OUT = re.compile(
    rf"(?:(?<!why )\bnot|(?<!^)\bno|\b(?:any\w+|all|every\w+) but|\bexcept(?: for)?|\b(?:other|rather) than|\bwithout"
    rf"|\b(?:instead of|apart from|besides|excluding|avoid|forget|hate|neither|nor|non-?)"
    rf"|\b{NEGATOR} (?:really )?(?:want|like|fancy|need|do|eat|make))"
    r" ?(?:(?:in|on|at|with|from|to|for|the|an?|any|that) ){0,2}$"
)


def has_negation(text: str) -> bool:
    return bool(_ANY.search(text))


def is_negated(text: str, start: int) -> bool:
    """Whether what starts here lies anywhere in the scope of a negation."""
    return bool(_IN_SCOPE.search(text, max(0, start - _REACH_CHARS), start))


def is_ruled_out(text: str, start: int) -> bool:
    """Whether the words just before say that what starts here is not wanted."""
    return bool(_RULES_OUT.search(text, max(0, start - _REACH_CHARS), start))
