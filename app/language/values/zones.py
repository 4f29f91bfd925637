"""Time zones that a message names. The user's clock comes without one, so none can be converted."""

from functools import cache
from zoneinfo import available_timezones

from app.language.values.grammar import compiled
from app.language.values.places import NICKNAMES, REGIONS
from app.language.values.words import FUNCTION_WORDS, name_key

_ABBREVIATION = r"(?:[ecmp][sd]t|ak[sd]t|hst|gmt|utc|bst|ces?t|ees?t|ist|jst|kst|sgt|hkt|a[ecw][sd]t|nz[sd]t)"
_REGION = r"(?:eastern|pacific|central|mountain|atlantic|greenwich|central european)"
_ZONE = compiled(
    rf"\b(?P<zone>{_ABBREVIATION}(?: ?[+-] ?[0-9]{{1,2}}(?::?[0-9]{{2}})?)?"
    rf"|{_REGION}(?: (?:standard|daylight|mean))? time)\b"
    rf"|^[\s(]*+(?P<zone>[ecmp]t\b|{_REGION}(?=[.,;!?)]|\s*$| (?:on|at|for|please|tomorrow|today)\b))"
    r"|\b(?P<place>(?:[a-z]+ )?[a-z]+) time\b"
)
_SENTENCE_END = compiled(r"(?<![ap]\.m)[.;!?](?:\s|$)")
_REACH_CHARS = 50


def stated_zone(tail: str) -> str | None:
    """The zone that the words after a time put it in."""
    sentence = _SENTENCE_END.split(tail[:_REACH_CHARS], maxsplit=1)[0]
    for match in _ZONE.finditer(sentence, overlapped=True):
        if zone := match["zone"]:
            return zone.upper() if len(zone) < len("pacific") or not zone[-1].isalpha() else zone.title()
        if (place := name_key(match["place"])) in _places():
            return f"{place.upper() if len(place) <= 3 else place.title()} time"
    return None


@cache
def _places() -> frozenset[str]:
    cities = {name_key(zone.rpartition("/")[2]) for zone in available_timezones() if "/" in zone}
    coasts = {"east coast", "west coast", "british", "indian", "european", "australian"}
    return (
        (REGIONS | NICKNAMES | cities | coasts) - (FUNCTION_WORDS - {"us"}) - {"christmas", "easter", "wake", "center"}
    )
