"""Messages that are nothing but the answer to the question just asked."""

import re
from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.dialog.consent import Verdict, objection
from app.dialog.ports import Message
from app.dialog.spans import answer_span, is_prose
from app.dialog.state import DialogState
from app.language.assent import assent
from app.language.values import TEXT_TYPES, LiveService, ordinal, resolve
from app.language.values.words import FUNCTION_WORDS, words
from cache_store.schema import SlotType
from models.tracker.features import fits
from models.types import Reading, Source, Update, UserAct

MAX_NAME_WORDS = 4
_YES_OR_NO = {"yes": UserAct.AFFIRM, "y": UserAct.AFFIRM, "no": UserAct.NEGATE, "n": UserAct.NEGATE}
_NOISES = frozenset({"hmm", "hm", "um", "umm", "uh", "er", "erm", "huh", "lol", "haha", "wait", "sorry", "well", "oh"})
_REQUESTING = re.compile(r"\b(?:find|show|search|look(?:ing)? (?:for|up)|book|order|check|track)\b", re.IGNORECASE)
_ASKS = re.compile(r"\?|^\W*(?:what|who|how|which|where|why|can|could|do|does|is|are) ", re.IGNORECASE)
_HALF_OF_DAY = (re.compile(r"\b(?:a ?m|morning)\b"), re.compile(r"\b(?:p ?m|afternoon|evening|night|tonight)\b"))


def plain_answer(state: DialogState, live: LiveService, message: Message) -> Reading | None:
    """A suggestion that was clicked, or its like, which needs no model to be understood."""
    if state.read_back and (act := _YES_OR_NO.get(message.text.strip(" .!").lower())):
        return _certain(state, live, act)
    update = _direct_answer(live, state.last_acts, message)
    return _certain(state, live, UserAct.INFORM, update) if update else None


def dictation(state: DialogState, live: LiveService, reading: Reading, text: str) -> Reading | None:
    """A name or a note can be any words at all, so words that mean nothing else are taken for the one asked for."""
    slot = next((live.schema.slot.get(act.slot) for act in state.last(ActKind.REQUEST)), None)
    if slot is None or slot.is_categorical or live.types[slot.name] not in TEXT_TYPES or slot.name in live.checked:
        return None
    said, (start, end) = words(text), answer_span(text)
    harmless = {UserAct.INFORM} | (
        {UserAct.THANK_YOU, UserAct.GOODBYE, UserAct.GREET} if is_prose(slot) and len(said) > 3 else set()
    )
    means_more = (
        reading.updates or _ASKS.search(text) or any(p >= 0.3 for act, p in reading.acts.items() if act not in harmless)
    )
    is_a_stance = assent(text) or objection(text, reading) != Verdict.UNCLEAR
    if (
        means_more
        or is_a_stance
        or not set(said) - FUNCTION_WORDS - _NOISES
        or (len(said) > MAX_NAME_WORDS and not is_prose(slot))
    ):
        return None
    return _certain(state, live, UserAct.INFORM, Update(slot.name, Source.SPAN, text[start:end], (start, end)))


def may_be_request(live: LiveService, reading: Reading, text: str) -> bool:
    """A free-text slot takes any words, even the object of "find me a ...", so taking them proves little."""
    free = (u for u in reading.updates if u.span and live.types[u.slot] in TEXT_TYPES and u.slot not in live.checked)
    return any(_REQUESTING.search(text[: update.span[0]]) for update in free if update.span)


def _certain(state: DialogState, live: LiveService, act: UserAct, *updates: Update) -> Reading:
    acts = dict.fromkeys(UserAct, 0.0) | {act: 1.0}
    return Reading(live.name, 1.0, 1.0, {state.frames[live.name].intent: 1.0}, acts, updates)


def _direct_answer(live: LiveService, last_acts: Sequence[Act], message: Message) -> Update | None:
    """A message that is nothing but a value for the slot just asked about, such as a suggestion that was clicked."""
    question = next((a for a in last_acts if a.kind in (ActKind.REQUEST, ActKind.CLARIFY_VALUE)), None)
    if question is None or question.slot not in live.schema.settable:
        return None
    slot, text = question.slot, message.text
    if question.kind == ActKind.CLARIFY_VALUE and (option := _option(live, question, text)):
        return Update(slot, Source.CATEGORY, option)
    start, end = answer_span(text)
    slot_type, is_listed = live.types[slot], live.schema.slot[slot].is_boolean
    is_whole = any(
        (m.start, m.end) == (start, end) and (slot in m.slots or (not m.slots and fits(m.type, slot_type)))
        for m in live.mentions(text)
    )
    is_hour = slot_type == SlotType.TIME and text[start:end].isdigit()
    if is_whole or is_hour or (is_listed and resolve(live, slot, text, now=message.now).value):
        return Update(slot, Source.SPAN, text[start:end], (start, end))
    return None


def _option(live: LiveService, question: Act, text: str) -> str | None:
    options, said = question.values, " ".join(words(text))
    if live.types[question.slot] == SlotType.TIME and not any(map(str.isdigit, said)):
        halves = [is_pm for is_pm, pattern in enumerate(_HALF_OF_DAY) if pattern.search(said)]
        if len(halves) == 1:
            return next((option for option in options if (option >= "12:00") == halves[0]), None)
    position = ordinal(text)
    return options[position] if position is not None and -len(options) <= position < len(options) else None
