"""Decides whether a generated sentence may be said. Training references are held to the same checks."""

import re

from app.language.english import stem, stems
from app.language.phrasing import lexicon
from app.language.phrasing.cues import MARK, Cue, Purpose, Subject, content, widened
from app.language.phrasing.labels import Label
from app.language.phrasing.roles import Role
from app.language.values.words import words

CHECKS_VERSION = 4
"""Part of the key of cached wording. Raise it when a change here would refuse a sentence that once passed."""

_ANYWHERE = "a an the is are it its be of to for in on at and with that this you your there theres"
_ASKING = "what whats which would like do does want will should i use prefer need looking please tell me can could"
_ASKING_MORE = "we us did was were have has been being from any search"
_TELLING = "has have will from by"
_OUTCOME = "i ive have has was were been request complete completed made make"
_NEUTRAL = {
    Purpose.ASK: f"{_ANYWHERE} {_ASKING} {_ASKING_MORE} how",
    Purpose.PROPOSE: f"{_ANYWHERE} {_ASKING}",
    Purpose.TELL: f"{_ANYWHERE} {_TELLING} their",
    Purpose.AFFIRM: f"{_ANYWHERE} {_TELLING} do does",
    Purpose.DENY: f"{_ANYWHERE} {_TELLING} do does not no doesnt dont isnt arent cannot",
    Purpose.SUGGEST: f"{_ANYWHERE} {_TELLING} how what about called",
    Purpose.PRESENT: f"{_ANYWHERE} {_TELLING} called",
    Purpose.COUNT: "i ive have found there are results options matches for you",
    Purpose.INVITE: f"{_ANYWHERE} would like do want shall should i me make",
    Purpose.SUCCEED: f"{_ANYWHERE} {_OUTCOME} successful successfully confirmed done gone through",
    Purpose.FAIL: f"{_ANYWHERE} {_OUTCOME} sorry im but unable not able could couldnt wasnt unfortunately",
    Purpose.MORE: "is there anything else i can help you with do for need would like",
    Purpose.FAREWELL: "have a great good nice day goodbye bye",
}
_NEUTRAL_STEMS = {purpose: stems(text) for purpose, text in _NEUTRAL.items()}
_ASKED_WITH = {
    Role.NUMBER: stems("many big long"),
    Role.AMOUNT: stems("much"),
    Role.TEXT: stems("name where"),
    Role.PHONE: stems("number"),
    Role.PERSON: stems("name who"),
    Role.PROSE: stems("describe"),
}
_PREPOSITIONS = {Role.DATE: "on", Role.TIME: "at", Role.CITY: "in", Role.ADDRESS: "at"}
_QUESTIONS = (Purpose.ASK, Purpose.PROPOSE, Purpose.INVITE, Purpose.MORE)
_OFFERS = (Purpose.SUGGEST, Purpose.PRESENT)

_SHAPE = re.compile(r"(?:[A-Z]|\{\d\})(?:[A-Za-z ,.?'-]|(?<= )\{\d\}(?=[ ,.?]))*[.?!]")
_NEGATION = re.compile(r"\b(?:no|not|never|cannot|unable|without)\b|n't", re.IGNORECASE)
_DONE = re.compile(r"\b(?:been|successful(?:ly)?|confirmed|complete|done|through|I have|I've)\b")
_AFTER_BE = re.compile(r"\b(?:is|are) (?:the \w+|you|it) (\w+)")
_ENDS_WHICH = lexicon.PREPOSITIONS | {"like", "it"}
_AFTER_MODAL = re.compile(r"\b(?:should|will|would|does|can) (\w+) (?:from|to|at|in)\?")
_DIRECTION = re.compile(r"\b(?:destination|origin|arrival|departure|return|new|old|source|target)\b")
_PAST = re.compile(r"\b(?:was|were|did)\b", re.IGNORECASE)
_DERIVED_NOUN = re.compile(r"\b(?!location)[a-z]+(?:tion|ment)\b")
_OPEN_QUESTION = re.compile(r"(?:\w+ )?(?:what|which|when|where|who|why|how|you describe)\b", re.IGNORECASE)
_CLUMSY = re.compile(
    r"""
    \b([a-z]+(?:\ [a-z]+){0,3})\ \1\b                # a stutter
    | \b(?:a|an|the|your|and|of|can\ help)[,.?!]     # a phrase cut short
    | \b(?:the|your|their)\ \{\d\}(?:[,.?]|\ and)    # a value in place of a noun
    | (?:^|[.?]\ )\{\d\}[.?]                         # a value alone
    | \band\b[^.?]*\}\ and\b
    | \bhow\ many\ (?!would|are|[^?]*(?:s|people|children)\b)
    | \bwhat(?:\ is|'s)\ the\ (?:time|date|day|city)\?
    | \bwhen\ (?:date|day|time)\b | \bwhat's\ the\ person\b | \breference\ to\b
    | \byou\ located\b                               # asks about the user, not the slot
    """,
    re.IGNORECASE | re.VERBOSE,
)


def fault(cue: Cue, sentence: str) -> str | None:
    """Why the sentence may not be used, or None if it may."""
    if sentence == cue.plain:
        return None
    if not _SHAPE.fullmatch(sentence) or _CLUMSY.search(sentence):
        return "clumsy"
    if sorted(map(int, MARK.findall(sentence))) != list(range(cue.marks)):
        return "placeholders"
    if not _has_mood(cue, sentence):
        return "mood"
    if not _has_polarity(cue, sentence):
        return "polarity"
    if cue.purpose is Purpose.ASK and _strays(cue, sentence):
        return "clumsy"
    used = _stems(sentence)
    asked_with = (_ASKED_WITH.get(subject.role, ()) for subject in cue.subjects)
    if used - cue.vocabulary.union(_NEUTRAL_STEMS[cue.purpose], *asked_with):
        return "foreign word"
    # Stems alone would let a slot called "reserve" be told as "the reservation".
    if cue.purpose is Purpose.TELL and any(noun not in cue.prompt for noun in _DERIVED_NOUN.findall(sentence)):
        return "foreign word"
    if any(used & subject.values - cue.verbs for subject in cue.subjects):
        return "states a value"
    return None if _names_its_subjects(cue, sentence) else "subject"


def _stems(text: str) -> frozenset[str]:
    return stems(MARK.sub(" ", text))


def _strays(cue: Cue, sentence: str) -> bool:
    """Whether a question repeats a word, drops a direction, has a verb that does not fit, or assumes a past."""
    said = [stem(word) for word in words(sentence) if content(word)]
    is_past = _PAST.search(sentence) and not _PAST.search(cue.prompt)
    is_mismatched = any(lexicon.is_verb(verb) and not lexicon.is_noun(verb) for verb in _AFTER_BE.findall(sentence))
    is_mismatched |= sentence.startswith("What's") and Label(sentence[11:-1]).be == "are"
    is_mismatched |= any(map(lexicon.is_verb, _AFTER_MODAL.findall(sentence)))
    directions = [widened(stems(word)) for word in _DIRECTION.findall(cue.subjects[0].label)]
    if not all(direction & stems(sentence) for direction in directions):
        return True
    drops_where = " where " in cue.prompt and sentence.startswith("Which") and words(sentence)[-1] not in _ENDS_WHICH
    return len(said) > len(set(said)) or bool(is_past) or is_mismatched or drops_where


def _has_mood(cue: Cue, sentence: str) -> bool:
    ends = re.findall(r"[.?!]", sentence)
    if cue.purpose is Purpose.SUGGEST:
        return "?" not in ends[1:] and (ends[0] == "?") == sentence.startswith(("How about", "What about"))
    if cue.purpose is Purpose.PRESENT:
        return "?" not in ends
    if cue.purpose not in _QUESTIONS:
        return ends in (["."], ["!"])
    is_open = cue.purpose is Purpose.ASK and cue.subjects[0].role is not Role.BOOLEAN
    return ends == ["?"] and bool(_OPEN_QUESTION.match(sentence)) == is_open


def _has_polarity(cue: Cue, sentence: str) -> bool:
    negations = len(_NEGATION.findall(sentence))
    if cue.purpose is Purpose.SUCCEED:
        return not negations and bool(_DONE.search(sentence))
    if cue.purpose in (Purpose.AFFIRM, Purpose.DENY) and _NEGATION.search(cue.prompt):
        return False
    return negations == (cue.purpose in (Purpose.DENY, Purpose.FAIL)) and not sentence.startswith("No")


def _names_its_subjects(cue: Cue, sentence: str) -> bool:
    if cue.purpose in (Purpose.INVITE, Purpose.SUCCEED, Purpose.FAIL):
        uses = sum(stem(word) in cue.verbs for word in words(sentence))
        return not cue.task or uses == 1 or (uses > 1 and cue.task in sentence)
    if cue.subjects and cue.subjects[0].role is Role.BOOLEAN:
        # "The restaurant is outdoor" is not "the restaurant has outdoor seating".
        wordings = filter(None, (content(cue.subjects[0].label), content(cue.subjects[0].about)))
        return any(wording <= _stems(sentence) for wording in wordings)
    if cue.purpose is Purpose.COUNT:
        return bool(re.search(r" \{0\}(?: [a-z-]+){0,2} (?:[a-z-]+s|people)(?: for you)?\.$", sentence))
    if cue.purpose in _OFFERS:
        return all(_is_anchored(subject, place, sentence) for place, subject in enumerate(cue.subjects))
    if cue.purpose is Purpose.TELL:
        return _is_anchored(cue.subjects[0], 0, sentence) and _names(cue.subjects[0], _stems(sentence))
    return all(_names(subject, _stems(sentence)) for subject in cue.subjects)


def _names(subject: Subject, used: frozenset[str]) -> bool:
    role_words = subject.role_words and subject.role_words | stems(subject.label) - subject.names
    about = content(subject.about)
    # "Which doctor?" shares a word with "specialty of the doctor", and asks for something else.
    is_meant = role_words or used & subject.head or (about and 2 * len(used & about) > len(about))
    return bool(is_meant) and all(used & needed for needed in (subject.names, role_words) if needed)


def _is_anchored(subject: Subject, place: int, sentence: str) -> bool:
    """Whether the words beside a value say which slot it is, so that two values cannot have changed places."""
    before, after = sentence.split(f"{{{place}}}")
    lead = re.split(r"\}|[.?]", before)[-1]
    if subject.role is Role.NAME:
        return place == 0 and "}" not in before
    if subject.role is Role.NUMBER and (counted := words(re.split(r"[{,.?]| (?:and|at|in|on|for|with)\b", after)[0])):
        return bool(set(map(stem, counted)) & subject.names) or (_names(subject, stems(lead)) and " is " in lead)
    if not subject.names and words(lead)[-1:] == [_PREPOSITIONS.get(subject.role)]:
        return True
    if subject.role in _PREPOSITIONS and words(lead)[-1:] == [_PREPOSITIONS[subject.role]]:
        return bool(stems(lead) & subject.names)
    if subject.role is Role.AMOUNT and stem("price") in subject.names and lead.endswith(" for "):
        return len(subject.label.split()) == 1
    return _names(subject, stems(lead))
