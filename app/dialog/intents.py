"""Which of its service's intents a turn is about."""

import re

from app.dialog.acts import ActKind
from app.dialog.results import next_intent
from app.dialog.routing import Heard
from app.dialog.state import DialogState, Frame
from app.dialog.updates import is_catalogue
from cache_store.schema import Intent, SlotType
from models.types import Source, UserAct

ASKING = (UserAct.INFORM_INTENT, UserAct.AFFIRM_INTENT)
PLAUSIBLE = 0.04
_LOOKING = re.compile(r"\b(?:find|search|look|looking for|recommend|suggest|options|available)\b", re.IGNORECASE)


def intent_meant(state: DialogState, heard: Heard, text: str) -> Intent:
    reading, intents = heard.reading, heard.live.schema.intent
    frame = state.frames.get(heard.live.name) or Frame()
    given = {update.slot for update in reading.updates if update.source != Source.SYSTEM}
    offered = [act.values[0] for act in frame.last_acts if act.kind == ActKind.OFFER_INTENT]
    if offered and offered[0] in intents and reading.has(UserAct.AFFIRM_INTENT):
        return intents[offered[0]]
    if frame.intent and not reading.has(*ASKING) and (booking := _spelled_out(heard, frame, given)):
        return booking
    if frame.intent and frame.waiting:
        if search := _search_instead(heard, frame, intents[frame.intent], given, text):
            return search
        if not reading.has(*ASKING):
            return intents[frame.intent]
    if frame.settled and reading.has(UserAct.REQUEST) and (look_up := _look_up(heard, frame)):
        return look_up
    best = intents[reading.intent or frame.intent or heard.best_intent]
    if best.name == frame.intent or best.is_transactional:
        return best
    return _simplest(heard, best, given | frame.slots.keys())


def _search_instead(heard: Heard, frame: Frame, task: Intent, given: set[str], text: str) -> Intent | None:
    """A user who is asked to name something may describe what they want instead, or ask what there is."""
    asked = {act.slot for act in frame.last_acts if act.kind == ActKind.REQUEST} - given
    for search in heard.live.schema.intents if task.is_transactional else ():
        is_listed = is_catalogue(search, heard.live) and asked & (heard.live.checked - set(search.parameters))
        describes = given - set(task.parameters) and set(search.required_slots) <= given | frame.slots.keys()
        asks_again = (not given and heard.reading.has(UserAct.INFORM_INTENT)) or _LOOKING.search(text)
        is_at_a_loss = asks_again or heard.reading.has(UserAct.REQUEST_ALTS, UserAct.HEDGE)
        if is_listed and given <= set(search.parameters) and (describes or is_at_a_loss):
            return search
    return None


def _spelled_out(heard: Heard, frame: Frame, given: set[str]) -> Intent | None:
    """A user who has now given all that a search's transaction needs, and more than the search takes, has chosen."""
    search = heard.live.schema.intent[frame.intent or ""]
    sequel = None if search.is_transactional else next_intent(heard.live, search)
    if sequel is None or not sequel.is_transactional or not given.intersection(sequel.required_slots):
        return None
    own = given | (frame.slots.keys() - frame.adopted)
    further = set(sequel.required_slots) - set(search.parameters)
    return sequel if further and set(sequel.required_slots) <= own and further.isdisjoint(heard.live.checked) else None


def _look_up(heard: Heard, frame: Frame) -> Intent | None:
    """After a transaction, a question about the same record is for the intent that fetches it."""
    known = {*frame.slots, *(frame.transaction.row if frame.transaction else ())}
    # "What is owed on that account?" names the record's key, and does not ask for it.
    asked = {
        name for name in heard.reading.requested if heard.live.types[name] != SlotType.CODE or name not in frame.slots
    }
    for intent in heard.live.schema.intents if frame.search is None and not (asked and asked <= known) else ():
        is_by_key = not intent.is_transactional and not is_catalogue(intent, heard.live)
        if is_by_key and set(intent.required_slots) <= frame.slots.keys() and asked <= set(intent.result_slots):
            return intent
    return None


def _simplest(heard: Heard, best: Intent, given: set[str]) -> Intent:
    """Of searches that fit about as well, the one that asks for least: one way before there and back."""
    for other in heard.live.schema.intents:
        is_close = not other.is_transactional and heard.reading.intents.get(other.name, 0.0) >= PLAUSIBLE
        extra = set(best.required_slots) - set(other.parameters)
        if is_close and set(other.required_slots) < set(best.required_slots) and not extra & given:
            return other
    return best
