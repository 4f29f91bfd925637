"""References to a listed result by its position."""

from app.language.negation import is_ruled_out
from app.language.values import grammar
from app.language.values.grammar import compiled
from app.language.values.mentions import find_mentions, preceding
from app.language.values.numbers import count, ordinal_value
from cache_store.schema import SlotType

MAX_POSITION = 10

_POSITION = compiled(
    rf"\b(?:(?P<penultimate>(?:second|2nd|next)(?:[\s-]to)?[\s-]last)|(?P<last>last|final|latter)|(?P<former>former)"
    rf"|(?P<ordinal>{grammar.ORDINAL}))\b"
    r"|(?:\b(?:number|option|choice|result) |\bno\. ?|# ?)"
    r"(?P<cardinal>[0-9]{1,2}|one|two|three|four|five|six|seven|eight|nine|ten)\b(?![:./-][0-9])"
)
_LISTED = compiled(r" (?:one|option|choice|result|listing|suggestion|offer|match)\b")
_OTHER_THING = compiled(
    r"[\s-](?:class|time|name|floor|row|street|st|avenue|ave|day|night|week|weekend|month|year|minute|thing|thought"
    r"|of all|off|opinion|hand|aid|available|digits?|four|question|birthday|anniversary|half|person|guest|grade)s?\b"
)
_DETERMINER = compiled(r"\b(?:the|that) (?:very )?$")
_DATE_CUE = compiled(r"\b(?:on|for|until|till?|from|by|before|after|to|make it|it's) (?:the )?$")
_OWNER = compiled(r"\b(?:order|room|phone|flight|account|seat|table|ticket|house|apartment|my|gate|route|bus) $")
_ALONE = compiled(r"\W*(?:(?:ok|okay|yes|um|uh)\W+)?$")
_ENDING = compiled(r"\W*(?:(?:please|thanks)\W*)?$")


def ordinal(text: str) -> int | None:
    """The position meant, from 0. "The last one" is -1."""
    text = grammar.lowered(text)
    matches = list(_POSITION.finditer(text))
    mentions = find_mentions(text) if matches else ()
    dated = {at: found for found in mentions if found.type is SlotType.DATE for at in range(found.start, found.end)}
    for match in matches:
        before, end = preceding(text, match.start()), match.end()
        date = dated.get(match.start())
        is_date = date and (text[date.start : date.end].removeprefix("the ") != match[0] or _DATE_CUE.search(before))
        if is_date or is_ruled_out(text, match.start()) or _OTHER_THING.match(text, end):
            continue
        if match["cardinal"]:
            position = 0 if _OWNER.search(before) else int(count(match["cardinal"]))
        elif not (
            _LISTED.match(text, end)
            or _DETERMINER.search(before)
            or (_ALONE.fullmatch(before) and _ENDING.match(text, end))
        ):
            continue
        elif match["last"] or match["penultimate"]:
            return -1 if match["last"] else -2
        else:
            position = ordinal_value(match["ordinal"] or "first")
        if 1 <= position <= MAX_POSITION:
            return position - 1
    return None
