"""People's names, addresses and passwords: where each starts and ends, and the words that only lead up to it."""

import regex

from app.language.phrases import COURTESY, FILLER
from app.language.values import grammar
from app.language.values.context import Span
from app.language.values.mentions import mentions_at, preceding
from app.language.values.words import FUNCTION_WORDS, name_key
from cache_store.schema import SlotType

MAX_ADDED_WORDS = 12


def _pattern(source: str) -> regex.Pattern[str]:
    return regex.compile(source.replace("'", "['\u2019]"), regex.IGNORECASE)


# "Oh" and "So" with a capital and no comma may start a name.
_EASING = rf"(?:(?:hi|hello|ok|okay|sure|yes|yeah|actually|(?-i:{FILLER})|{FILLER}(?=[,.!]))[,.!]? )*"
_IT_IS = r"it'?s|it is|that'?s|that is|(?:that|it)(?:'d|'ll| would| will) be|make it|use"
_LEAD_INS = {
    SlotType.PERSON: _pattern(
        rf"{_EASING}(?:(?:{_IT_IS}|i'?m|i am|this is|(?:you can |they |just )?call me|i go by"
        r"|(?:put|book) (?:it|me)(?: down)?(?= (?:under|as|in|for) )"
        r"|(?:(?:my|the|his|her|their|our) )?(?:(?:full|first|last) )?(?:sur)?name(?: is|'?s|:)"
        r"|(?:under|in) (?:the|my) name(?: of)?|under|as|for|(?-i:to)|with|from|by) )*"
    ),
    SlotType.ADDRESS: _pattern(
        rf"{_EASING}(?:(?:{_IT_IS}|(?:i|we)(?:'m|'re| am| are| live)(?= (?:at|in|on) )"
        r"|(?:send|deliver|ship|bring|change)(?: it| them)?(?= to )"
        r"|(?:(?:my|the|our) )?(?:\w+ ){0,2}address(?: is|'s|:)|at|to|in|on|from) )*"
    ),
}
_SIGN_OFF = _pattern(rf"(?:,? (?:{COURTESY}|here|speaking|instead)){{1,3}}$")
_NEXT_CLAUSE = _pattern(r"(?:,| and|, and) (?:i|we)(?:'[a-z]{1,2})? (?-i:[a-z]).*")
PICTURES = regex.compile(
    r"(?:(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]\u200d?|\ufe0f\u200d?)+"
)
_NO_ANSWER = grammar.compiled(
    r"skip(?: (?:it|this|that))?|pass|n a|(?:not|isnt) (?:relevant|applicable|sure|needed|important|telling)|irrelevant"
    r"|(?:i )?(?:dont|do not) (?:know|remember|have one|want to say)|idk|dunno|no (?:idea|comment)|never ?mind|go back"
    r"|(?:id |i would )?(?:rather|prefer) not(?: to)?(?: say)?|none of your business"
)

_TITLE = r"(?:mr|mrs|ms|miss|mx|dr|prof|sir|rev)\.?"
_PARTICLE = r"(?-i:van|von|der|den|de|del|della|di|da|dos|du|la|le|bin|binti|ibn|al|el|ter)"
_CAPITALISED = r"(?-i:\p{Lu})[\p{L}\p{M}]*+(?:(?:-|'(?!s\b))[\p{L}\p{M}]++)*+"
_NAME_AHEAD = _pattern(
    rf"(?:(?:-|'(?!s\b))?[\p{{L}}\p{{M}}]++|,? (?:jr|sr)\b"
    rf"|(?:(?<=\b(?-i:\p{{Lu}})|\b{_TITLE})\.)?(?: {_PARTICLE}){{0,2}} (?P<word>{_CAPITALISED}))(?![\w@])"
)
# The capital that opens a sentence, as in "Pay Ann", shows nothing.
_NAME_BEHIND = _pattern(
    rf"(?:\p{{L}}++(?:-|')|\b{_TITLE} |(?<=[\p{{L}},] |\b{_TITLE} )(?P<word>{_CAPITALISED})(?:(?<=\b\p{{L}})\.)?"
    rf"(?: {_PARTICLE}){{0,2}} )$"
)

_INTRODUCTION = _pattern(r"\b(?:name(?: is|'?s|:)?|i'?m|i am|this is) $")
_LAST_WORD = _pattern(r" (?P<word>\p{L}++(?:(?:-|')\p{L}++)*+)(?=[,.!]|$| and\b)")

_STREET = (
    r"(?:street|st|road|rd|avenue|ave|lane|ln|drive|close|way|boulevard|blvd|court|ct|place|square|terrace|crescent"
    r"|row|highway|hwy|parkway|gardens|mews|grove|circle)"
)
_DWELLING = r"(?:(?:flat|apt\.?|apartment|suite|ste\.?|unit|room|floor|block|building|level|p\.?o\.? box) #?|#)"
_PREMISES = rf"(?:{_DWELLING}(?:[a-z]?[0-9]{{1,5}}[a-z]?|[a-z])|(?:[0-9]{{1,2}}(?:st|nd|rd|th)|ground|top) floor)\b"
_HOUSE = r"(?P<house>(?<![\w:$£€.-])[0-9]{1,5}[a-z]?(?:[-/][0-9]{1,5})?)"
_ORDINAL = r"\b[0-9]{1,3}(?:st|nd|rd|th)"
_STREET_BEHIND = _pattern(rf"(?:\b{_PREMISES},?|{_HOUSE}|{_ORDINAL}(?: and| &)?) $")
_ADDRESS_BEHIND = _pattern(
    rf"(?:\b{_PREMISES},?|{_HOUSE}(?: (?P<word>\p{{L}}+))?|{_ORDINAL}(?: and| &)?"
    rf"|(?:[0-9] (?:\p{{L}}+ ){{1,3}}{_STREET}\.?,?)|(?<=[\w,] )(?P<word>{_CAPITALISED})) $"
)
_STREET_AHEAD = (
    rf" (?:(?P<word>\p{{L}}+) )?{_STREET}\b|,? {_PREMISES}| (?:and|&) {_ORDINAL}\b| (?P<word>{_CAPITALISED})"
)
_TOWN_AHEAD = (
    rf", {_PREMISES}|,? (?:{grammar.POSTCODE}|[0-9]{{5}}(?:-[0-9]{{4}})?)\b"
    rf"|, [0-9]{{1,5}}[a-z]? (?:\p{{L}}+ ){{1,3}}{_STREET}\b"
    rf"|, (?-i:[A-Z]{{2}})\b|, (?P<word>{_CAPITALISED})"
    rf"|, (?P<word>\p{{L}}+)(?: (?P<word>\p{{L}}+))?(?=[,.!]|$| (?:{grammar.POSTCODE}|[0-9]{{5}})\b)"
)
_ADDRESS_AHEAD = {False: _pattern(_STREET_AHEAD), True: _pattern(f"{_TOWN_AHEAD}|{_STREET_AHEAD}")}
_ON_A_STREET = _pattern(rf"\b{_STREET}\b")
_CORNER_BEHIND = _pattern(rf"(?<!\bthe ){_ORDINAL} (?:and|&) $")
_OTHER_VALUES = (SlotType.DATE, SlotType.TIME, SlotType.AMOUNT, SlotType.EMAIL, SlotType.PHONE)
_OTHER_WORDS = FUNCTION_WORDS | {"im", "ill", "id", "ive", "thank", "cheers", "asap", "pls", "instead", "thx", "cash"}
_PASSWORD_LEAD_IN = _pattern(rf"{_EASING}(?:{_IT_IS}|(?:(?:my|the) )?(?:new )?pass\w+(?: is|:)) (?=\S+$)")


def without_pictures(text: str) -> str:
    return text if text.isascii() else " ".join(PICTURES.sub(" ", text).split())


def without_lead_in(kind: SlotType, text: str) -> str:
    """ "It's under the name of Ann Lee, thanks" is "Ann Lee"."""
    lead_in = _LEAD_INS[kind].match(text) if kind in _LEAD_INS else None
    return _SIGN_OFF.sub("", _NEXT_CLAUSE.sub("", text[lead_in.end() :])) if lead_in else text


def is_no_answer(text: str) -> bool:
    return bool(_NO_ANSWER.fullmatch(name_key(text)))


def whole_name(text: str, span: Span) -> Span:
    """A person's name goes on for as long as its capitals do. Without any, an introduction takes one more word."""
    if text.isupper() or (text.istitle() and text.count(" ") > 3):
        return span
    is_introduced = text[slice(*span)].islower() and _INTRODUCTION.search(preceding(text, span[0]))
    return _grown(text, span, _NAME_BEHIND, _LAST_WORD if is_introduced else _NAME_AHEAD)


def whole_address(text: str, span: Span, *, with_town: bool) -> Span:
    """`with_town` is false where another slot takes the town or the postcode."""
    return _grown(text, span, _ADDRESS_BEHIND, _ADDRESS_AHEAD[with_town])


def whole_place(text: str, span: Span) -> Span:
    """Any text that is a street takes its house number, or the street that crosses it."""
    is_street = _ON_A_STREET.search(text, *span)
    return _grown(text, span, _STREET_BEHIND if is_street else _CORNER_BEHIND, None)


def password(text: str, span: Span) -> Span:
    """Every mark counts, so a password runs from one space to the next."""
    start, end = span
    if lead_in := _PASSWORD_LEAD_IN.match(text, start, end):
        start = lead_in.end()
    while start and not text[start - 1].isspace() and text[start - 1] not in ':="':
        start -= 1
    rest = regex.match(r'[^\s"]*?(?=[,.]\s|\.?(?:[\s"]|$))', text, pos=end)
    return start, rest.end() if rest else end


def _grown(text: str, span: Span, behind: regex.Pattern[str], ahead: regex.Pattern[str] | None) -> Span:
    start, end = span

    def belongs(match: regex.Match[str], offset: int) -> bool:
        parts = [(name, at) for name in ("word", "house") if name in match.re.groupindex for at in match.spans(name)]
        return not any(
            mentions_at(text, (low + offset, high + offset), *_OTHER_VALUES)
            or (name == "word" and _is_other_word(match.string[low:high]))
            for name, (low, high) in parts
        )

    for _ in range(MAX_ADDED_WORDS):
        before = preceding(text, start)
        if (match := behind.search(before)) and belongs(match, start - len(before)):
            # The whole of a house number, of which a street's pattern sees only the last digit.
            start -= len(before) - len(before[: match.start()].rstrip("0123456789"))
        elif ahead and (match := ahead.match(text, end)) and belongs(match, 0):
            end = match.end()
        else:
            break
    return start, end


def _is_other_word(word: str) -> bool:
    is_initial = len(word) == 1 and word.isupper() and word != "I"
    return not is_initial and name_key(word) in _OTHER_WORDS
