"""Puts a gold system turn in the place of the assistant's own. It reads no annotation of a user turn."""

from collections.abc import Mapping

from app.dialog.acts import ActKind
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.ports import Message
from app.dialog.state import DialogState, Exchange, Frame
from app.dialog.task import proposed_call
from app.importing.sgd import Frame as GoldFrame
from app.importing.sgd import Reworded, Utterance
from app.language.values import LiveService
from cache_store.schema import DONTCARE, Intent
from training.evaluation.corpus import NOW
from training.gold import system_acts


def force(before: DialogState, after: DialogState, text: str, system: Utterance, live: LiveService) -> DialogState:
    """`after` is the state that the assistant's own turn left. Only what it understood of `text` is kept."""
    state, gold = _unsaid(before, after), system["frames"][0]
    frame, schema = state.enter(live.name), live.schema
    acts = system_acts(gold, Reworded(schema, {n: n for n in schema.slot}, {n: n for n in schema.intent}), True)
    offered, confirmed = (
        {act.slot: act.values[0] for act in acts if act.kind == kind and act.values}
        for kind in (ActKind.OFFER, ActKind.CONFIRM)
    )
    has_failed = any(act.kind == ActKind.NOTIFY_FAILURE for act in acts)
    if "service_call" in gold:
        _record_call(frame, live, gold, has_failed)
    if confirmed or (offered and has_failed):
        state.read_back = _read_back(frame, live, confirmed or offered)
    elif offered and frame.search:
        _offer(frame, frame.search, offered, is_first="service_call" in gold)
    state.say(live.name, acts)
    state.note(text, system["utterance"])
    return state


def _unsaid(before: DialogState, after: DialogState) -> DialogState:
    state = DialogState(frames=after.frames, history=before.history).model_copy(deep=True)
    for name, frame in state.frames.items():
        old = before.frames.get(name, Frame()).model_copy(deep=True)
        if frame.transaction != old.transaction:
            frame.settled = False
        frame.search, frame.transaction, frame.system_values = old.search, old.transaction, old.system_values
        frame.last_acts, frame.waiting, frame.put_forward = old.last_acts, old.waiting, old.put_forward
    return state


def _record_call(frame: Frame, live: LiveService, gold: GoldFrame, has_failed: bool) -> None:
    intent, parameters = live.schema.intent[gold["service_call"]["method"]], gold["service_call"]["parameters"]
    stale = {*intent.parameters, *(() if intent.is_transactional else frame.adopted)}
    frame.slots = {slot: v for slot, v in frame.slots.items() if slot not in stale or v == DONTCARE} | parameters
    frame.intent, frame.bounds, frame.order, frame.asked = intent.name, (), None, ()
    call = ApiCall(service=live.name, intent=intent.name, parameters=parameters)
    rows = tuple(gold.get("service_results", [])[:1])
    if intent.is_transactional:
        result = ApiResult(status="failed" if has_failed else "ok", total=len(rows), rows=rows)
        frame.transaction, frame.settled = Exchange(call=call, result=result), True
    else:
        result = ApiResult(status="ok" if rows else "empty", total=len(rows), rows=rows)
        frame.search, frame.adopted, frame.system_values = Exchange(call=call, result=result), set(), {}


def _offer(frame: Frame, search: Exchange, offered: dict[str, str], is_first: bool) -> None:
    """Of any result but the first, only what was said aloud is known."""
    row = (search.row if is_first else {}) | offered
    for slot in frame.adopted - search.call.parameters.keys():
        frame.slots.pop(slot, None)
    frame.search = Exchange(call=search.call, result=ApiResult(status="ok", total=1, rows=(row,)))
    frame.adopted, frame.system_values = set(), dict(row)


def _read_back(frame: Frame, live: LiveService, values: Mapping[str, str]) -> ApiCall | None:
    def fit(intent: Intent) -> tuple[int, bool]:
        return len(values.keys() & intent.parameters), intent.name == frame.intent

    intent = max((intent for intent in live.schema.intents if intent.is_transactional), key=fit, default=None)
    if intent is None:
        return None
    frame.slots |= {slot: value for slot, value in values.items() if slot in intent.parameters}
    frame.intent, frame.settled = intent.name, False
    return proposed_call(live, intent, frame, Message("", NOW))
