"""Answers that a client can offer as buttons."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService, display
from cache_store.schema import DONTCARE

MAX_SUGGESTIONS = 8
_YES_OR_NO = ("Yes", "No")


def suggest(live: LiveService | None, acts: Sequence[Act]) -> tuple[str, ...]:
    question = acts[-1]
    if question.kind in (ActKind.CONFIRM, ActKind.OFFER_INTENT):
        return _YES_OR_NO
    if question.kind == ActKind.CLARIFY_INTENT:
        return question.values
    if live is None or question.kind not in (ActKind.REQUEST, ActKind.CLARIFY_VALUE):
        return ()
    slot = live.schema.slot[question.slot]
    if slot.is_boolean:
        return _YES_OR_NO
    values = question.values or (slot.possible_values if slot.is_categorical else ())
    return tuple(display(live.types[slot.name], value) for value in values if value != DONTCARE)[:MAX_SUGGESTIONS]
