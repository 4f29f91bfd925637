"""The tracker's updates as commands."""

from app.dialog.commands import Add, Clear, Command, Remove, Set
from app.language.phrases import Cue
from app.understanding import baskets, mending, overlooked, recalling
from app.understanding.draft import Draft
from cache_store.schema import SlotType
from models.types import Source, Update, UserAct

MIN_CATEGORY_CONFIDENCE = 0.4


def value_commands(draft: Draft) -> list[Command]:
    updates = [update for update in draft.match.reading.updates if _is_usable(draft, update)]
    sets = [_command(draft, update) for update in updates if update.source != Source.CLEARED]
    for mend in mending.RULES:
        sets = mend(draft, sets)
    for find in (*overlooked.RULES, recalling.pointed_back):
        sets += find(draft, sets)
    given = {command.slot for command in sets}
    cleared = [Clear(update.slot) for update in updates if update.source == Source.CLEARED and update.slot not in given]
    return [*baskets.placed(draft, sets), *cleared]


def _is_usable(draft: Draft, update: Update) -> bool:
    slot, is_parameter = update.slot, update.slot in draft.intent.parameters
    if slot not in draft.live.schema.slot or update.source == Source.SYSTEM:
        return False
    if update.source in (Source.CARRIED, Source.DONTCARE):
        return is_parameter or (update.source == Source.DONTCARE and slot in draft.held)
    if update.source == Source.CATEGORY:
        return update.confidence >= MIN_CATEGORY_CONFIDENCE
    if update.span and draft.said.only(update.span).content == {"same"}:
        return False
    # A description stands while other questions are answered, unless the user corrects it.
    is_written = slot in draft.held and draft.live.types[slot] is SlotType.PROSE
    return not (is_written and draft.asked and not draft.said.has(Cue.CORRECTION))


def _command(draft: Draft, update: Update) -> Set:
    said, span, slot = draft.said, update.span, draft.live.schema.slot[update.slot]
    value = said.text[slice(*span)] if span and update.source == Source.SPAN else update.value
    if span is None and update.source == Source.CATEGORY:
        named = ((found.start, found.end) for found in draft.mentions if slot.name in found.slots)
        span = next((at for at in named if value in draft.live.names.match(slot.name, said.text[slice(*at)])), None)
    is_answer = draft.asked == slot.name and not (said.denies or said.has(Cue.REMOVING))
    is_unwanted = update.excluded and not (is_answer or (span and said.follows_no(span[0])))
    is_unwanted |= bool(span and not slot.is_boolean and said.is_ruled_out(span[0]))
    is_added = slot.multiple and (draft.match.has(UserAct.ADD) or said.has(Cue.ADDING))
    kind = Remove if is_unwanted else Add if is_added else Set
    return kind(slot.name, value, update.item, recalled=update.source == Source.CARRIED, span=span)
