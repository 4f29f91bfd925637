"""Reads a schema's names and descriptions as phrases that fit inside a sentence."""

import re
from functools import lru_cache

from app.language.english import stem, stems, uncapitalised, word_set
from app.language.values import TEXT_TYPES
from app.language.values.words import singular
from cache_store.entries import spaced
from cache_store.schema import Intent, Slot, SlotType

SEARCH_VERBS = word_set("find search browse discover list look explore recommend suggest query")
_VERBS = SEARCH_VERBS | word_set(
    "accept activate add adjust apply approve arrange ask assign begin block book borrow buy calculate call cancel "
    "change check choose claim close compare confirm connect convert create delete deliver deposit destroy disable "
    "dispute donate download edit enable end enrol enroll estimate exchange extend fetch file follow freeze generate "
    "get give hire hold invite issue join leave locate lock log lookup make modify move open order pause pay pick "
    "place plan play post print purchase put raise read record redeem refill refund register remove renew rent reorder "
    "replace report request reschedule reserve reset restart resume retrieve return run save schedule see sell send "
    "set share show sign start stop submit subscribe swap switch take top track transfer turn unlock update upgrade "
    "upload verify view watch withdraw"
)
_AFTER_A_VERB = word_set("a an the your my some up out all from against into")
_NOUN_ENDINGS = ("ing", "ment", "tion", "al", "ance", "ts")
_SHORT_FORMS = {
    "acct": "account", "addr": "address", "amt": "amount", "appt": "appointment", "arr": "arrival", "cnt": "count",
    "dep": "departure", "desc": "description", "dest": "destination", "dob": "date of birth", "dt": "date", "id": "ID",
    "loc": "location", "max": "maximum", "min": "minimum", "msg": "message", "n": "number of", "no": "number",
    "num": "number", "qty": "quantity", "ref": "reference", "src": "source", "tel": "phone number", "url": "URL",
    "dropoff": "drop-off", "checkin": "check-in", "checkout": "check-out", "eta": "ETA",
}  # fmt: skip
_NOT_A_NOUN = word_set("from to where when who what which how by at on until back per for is with")
_SHORT_WORDS = word_set("of in out off up new old end day fee age car bus job pet bed bag tax key box gas pay due the")
_DURATIONS = word_set("seconds minutes hours days weeks months years")
_TYPE_NOUNS = {
    SlotType.DATE: ("date", "day", "deadline", "birthday"),
    SlotType.TIME: ("time", "hour", "deadline", "ETA"),
}
_ASIDE = re.compile(r"\s*(?:\(.*?\)|[,;]? ?\b(?:e\.g|i\.e|such as|for example|one of)\b.*|[.;:!?](?:\s.*|$)| - .*)")
_PREAMBLE = re.compile(r"^(?:a |the )?(?:boolean|flag|true|indicat\w+)\b(?: \w+){0,3}? (?:if|whether|when)\b", re.I)
_QUALIFIER = re.compile(r",.*| (?:where|which|that|who|when|to|for|in|at|on|from|being|used|if|as)\b.*")
_QUESTION_WORD = re.compile(r"(?:how|what|when|where|whether|which|who|why|if)\b", re.IGNORECASE)
_AUXILIARY = re.compile(r"\b(is|are|was|were|can|will|may|should|must|(?:has|have)(?= been))\b")
_IN_THE_SECOND_PERSON = (
    (r"\b(?:the |a )?(?:user|customer)['\u2019]s\b", "your"),
    (r"(?<!another )\b(?:the )?user has\b", "you have"),
    (r"(?<!another )\b(?:the )?user is\b", "you are"),
    (r"(?<!another )\b(?:the )?user (want|wishe|need|like|prefer)s\b", r"you \1"),
    (r"\bwishe\b", "wish"),
    (r"\bthe user\b(?! \w)", "you"),
    (r"\b(?:an? |the )?(?:given|selected|specified|particular|certain|chosen) ", "the "),
    (r" of (?:your )?choice\b", ""),
)
_PARTICULARS = re.compile(
    r"(\S \S+?)(?: based on| according to| and, optionally|,? (?:with )?optional"
    r"|(?<! search)(?<! look) (?:for|at|in|on) (?:an? |the )?(?:given|selected|specified|particular|certain) ).*"
)
_UNIT = re.compile(
    r"\bin ((?:miles|km|kilomet\w+) per hour|seconds|minutes|hours|days|weeks|months|years|miles|km|kilomet\w+|"
    r"met(?:re|er)s|cm|kg|kilos|grams|pounds|lbs|lit(?:re|er)s|GB|kWh|mph|Celsius|Fahrenheit|dollars|euros|USD|EUR|GBP)\b|\b(percent)"
    r"|^number of (minutes|hours|days|nights|weeks|months|years)\b",
    re.IGNORECASE,
)
_MAX_WORDS = 16


@lru_cache(maxsize=20_000)
def gist(description: str) -> str:
    """The first sentence of a description, without asides or examples, as said to the user."""
    text = _ASIDE.sub("", re.sub(r"[\s{}]+", " ", description[:400]).replace("_", " ")).strip()
    text = _PREAMBLE.sub("whether", text).replace("hether or not", "hether")
    for pattern, replacement in _IN_THE_SECOND_PERSON:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if len(text.split()) > _MAX_WORDS:
        text = _QUALIFIER.sub("", text)
    return uncapitalised(text) if len(text.split()) <= _MAX_WORDS else ""


def slot_label(slot: Slot, kind: SlotType) -> str:
    """A noun phrase that can follow "the"."""
    if slot.label:
        return re.sub("[{}]", "", slot.label)
    about = re.sub(r"^(?:the|an?|your) ", "", gist(slot.description))
    parts = spaced(slot.name).split() or ["value"]
    if slot.is_boolean and parts[0] in ("is", "has", "with", "needs", "wants") and parts[1:]:
        parts = parts[1:]
    if parts[0] in ("num", "number", "no") and parts[1:] and parts[1] != "of":
        parts.insert(1, "of")
    named = " ".join(_SHORT_FORMS.get(part, part) for part in parts).replace("of of", "of")
    named = re.sub(r"\b(check|drop|pick) (in|out|off|up)\b", r"\1-\2", named)
    if slot.is_boolean:
        return named
    counted = re.match(r"(?:number of|how many) (.+)", _QUALIFIER.sub("", about))
    if counted and kind is SlotType.NUMBER and not named.startswith("number of"):
        is_counted_noun = len(parts) == 1 or stem(parts[-1]) in stems(counted[1]) or parts[-1] in ("count", "qty")
        if is_counted_noun or not _reads_well(parts, about):
            return f"number of {counted[1]}"
    if kind is SlotType.NUMBER and named in _DURATIONS and about and not _QUESTION_WORD.match(about):
        return _QUALIFIER.sub("", about)
    if named.endswith("ing") and (doer := re.match(rf"name of (?:the |an? )?(\w+) {re.escape(named)}\b", about)):
        return doer[1]
    if kind in TEXT_TYPES and singular(named) in about.split() and named not in about.split():
        return singular(named)
    nouns = _TYPE_NOUNS.get(kind, ())
    lacks_noun = bool(nouns) and not set(nouns) & set(named.split())
    if (lacks_noun or not _reads_well(parts, about)) and about and not _QUESTION_WORD.match(about):
        for phrase in (about, _QUALIFIER.sub("", about)):
            if len(phrase.split()) <= 6:
                return phrase
    if nouns and lacks_noun:
        return f"{singular(named)} {nouns[0]}"
    return {"phone": "phone number", "email": "email address", "where to": "destination"}.get(named, named)


def _reads_well(parts: list[str], about: str) -> bool:
    if parts[0] in _NOT_A_NOUN or parts[-1] in _NOT_A_NOUN or (len(parts) == 1 and parts[0].endswith("ly")):
        return False
    known = stems(about)
    return all(
        part in _SHORT_FORMS
        or part in _SHORT_WORDS
        or stem(part) in known
        or (re.search("[aeiouy]", part[1:]) and part[3:])
        for part in parts
    )


def indirect_question(slot: Slot) -> str:
    """The description, if it is a clause such as "where the van collects you"."""
    about = "" if slot.label else gist(slot.description)
    return about if _QUESTION_WORD.match(about) and " " in about else ""


def unit(slot: Slot) -> str:
    found = _UNIT.search(slot.description)
    if not found:
        return slot.name if slot.name in _DURATIONS else ""
    name = found[1] or (found[2] or found[3]).lower()
    return f"degrees {name.title()}" if name.lower() in ("celsius", "fahrenheit") else name


def statement(clause: str, true: bool) -> str | None:
    """ "whether pets are allowed" as "pets are not allowed", or None for a clause that cannot be turned safely."""
    found = re.fullmatch(r"(?:whether|if) (?!to )(.+)", clause)
    if not found or re.search(r"\b(?:not|no|or|never)\b", found[1]):
        return None
    if true:
        return found[1]
    for pattern, negative in (
        (_AUXILIARY, r"\1 not"),
        (r"\bhas\b", "does not have"),
        (r"^(you|we) ", r"\1 do not "),
        (r"^(the \w+) (\w+[^s])s (?=\w)", r"\1 does not \2 "),
    ):
        if re.search(pattern, found[1]):
            return re.sub(pattern, negative, found[1], count=1).replace("can not", "cannot")
    return None


def direct_question(clause: str) -> str | None:
    """ "whether a helmet is wanted" as "is a helmet wanted"."""
    found = re.fullmatch(rf"(?:whether|if) ((?:\S+ ){{1,4}}?){_AUXILIARY.pattern} (.+)", clause)
    return f"{found[2]} {found[1]}{found[3]}" if found else None


def verb_phrase(description: str) -> str | None:
    """ "Books a table for the user" as "book a table for you", or None if it does not start with a verb."""
    text = gist(_PARTICULARS.sub(r"\1", description[:400]))
    text = re.sub(
        r"^(?:use this(?: \w+)? to|this (?:tool|function|intent)|(?:allows|lets) \w+(?: user)?(?: to)?) ", "", text
    )
    first, _, rest = text.partition(" ")
    verb = first if first in _VERBS else singular(first)
    if verb in _VERBS or (rest.partition(" ")[0] in _AFTER_A_VERB and not first.endswith(_NOUN_ENDINGS)):
        return f"{verb} {rest}".strip()
    return None


def task_phrase(intent: Intent) -> str:
    """A phrase that can follow "Would you like to"."""
    if phrase := verb_phrase(intent.description) or verb_phrase(spaced(intent.name)):
        return phrase
    subject = re.sub(r"^(?:the|an?) ", "", gist(intent.description)) or spaced(intent.name)
    return f"go ahead with the {subject}" if intent.is_transactional else f"look up the {subject}"
