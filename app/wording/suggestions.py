"""Answers that a client can offer as buttons."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService, display
from cache_store.schema import DONTCARE

MAX_SUGGESTIONS = 8
_YES_OR_NO = ("Yes", "No")
_CLOSED = (ActKind.CONFIRM, ActKind.PRICE, ActKind.OFFER_INTENT, ActKind.RELAX, ActKind.NEXT_UP)


def suggest(live: LiveService | None, acts: Sequence[Act]) -> tuple[str, ...]:
    question = acts[-1]
    if question.kind in _CLOSED:
        return _YES_OR_NO
    if question.kind in (ActKind.CLARIFY_INTENT, ActKind.CLARIFY_QUESTION):
        return question.values
    slot = live.schema.slot.get(question.slot) if live else None
    if not (live and slot) or question.kind not in (ActKind.REQUEST, ActKind.CLARIFY_VALUE, ActKind.NEAREST):
        return question.values if question.kind is ActKind.CLARIFY_VALUE else ()
    if question.kind is ActKind.NEAREST:
        free: dict[int | None, list[str]] = {}
        for act in (act for act in acts if act.kind is ActKind.NEAREST):
            free.setdefault(act.item, []).append(display(live.types[act.slot], act.values[0]))
        return tuple(", ".join(values) for values in free.values())
    values = question.values or (slot.possible_values if slot.is_categorical else ())
    shown = (display(live.types[slot.name], value) for value in values if value != DONTCARE)
    return _YES_OR_NO if slot.is_boolean else tuple(shown)[:MAX_SUGGESTIONS]
