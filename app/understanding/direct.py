"""Messages that are nothing but the answer to the question just asked, or a set phrase."""

from app.dialog.acts import Act, ActKind
from app.dialog.commands import Command, Move, Refine, Select, Set, Start, Talk
from app.dialog.state import Task
from app.language.assent import assent
from app.language.phrases import Cue
from app.language.values import TEXT_TYPES, LiveService, find_mentions, range_slots, refinements, resolve
from app.language.values.naming import vocabulary
from app.understanding.draft import MOMENTS
from app.understanding.evidence import is_clear_request
from app.understanding.intents import ASKING
from app.understanding.moves import general_move
from app.understanding.requests import commands_for
from app.understanding.scene import Match, Scene
from cache_store.schema import DONTCARE, SlotType
from models.tracker.features import fits
from models.types import UserAct

MAX_NAME_WORDS = 4
MAX_CODE_CHARS = 3
MAX_COMMAND_WORDS = 7
_UNSURE = 0.3
_SURE = 0.9


def commands(scene: Scene) -> list[Command]:
    """These need no model."""
    task, formula = scene.state.task, scene.said.formula
    live, question = task and scene.live(task.service), task and task.is_waiting and task.question
    if not (task and live and question):
        return [Talk(formula, source="rule")] if formula and formula is not Move.SKIP else []
    if question.slot in live.schema.settable and (answer := _answer(scene, live, task, question)):
        return [answer]
    formula = Move.SKIP if scene.said.words == ["pass"] else formula
    if question.slot in live.columns and not task.action and (formula is Move.SKIP or scene.said.has(Cue.ANY)):
        is_narrowed = task.intent in live.bookings and live.columns.intersection(task.form.row) and scene.said.is_short
        # The rows choose among the few that are left. Among many, the user is shown what there is.
        if is_narrowed and not find_mentions(scene.said.text) and live.types[question.slot] is not SlotType.DATE:
            people = (
                name for name in live.checked if live.types[name] is SlotType.PERSON and scene.said.has(Cue.ANYONE)
            )
            return [Set(min(people, default=question.slot), DONTCARE, task.line, source="rule")]
        if live.schema.intent[task.intent].is_transactional and live.profile.catalogue(question.slot):
            return []
    return [Talk(formula, source="rule")] if formula else []


def _answer(scene: Scene, live: LiveService, task: Task, question: Act) -> Command | None:
    said, slot, kind = scene.said, question.slot, live.types[question.slot]
    if question.kind is ActKind.NEAREST:
        search = live.profile.catalogue(slot)
        order = (
            refinements(live, search.name, said.text, scene.message.now).order
            if search and len(said.content) == 1
            else None
        )
        position = -order.descending if order else said.position
        if position is not None and said.is_short:
            return Select(position, source="rule")
        if len({act.slot for act in scene.state.last(ActKind.NEAREST)}) > 1:
            return None
    elif option := _option(scene, question, kind):
        return Set(slot, option, task.line, source="rule")
    start, end = said.core
    whole = [m for m in live.mentions(said.text) if m.end == end and said.lowered[start : m.start] in ("", "the ")]
    intent = live.schema.intent[task.intent]
    owners = [
        name for m in whole for name in m.slots if name in intent.parameters and live.types[name] is not SlotType.PERSON
    ]
    if kind is SlotType.PERSON and len(owners) == 1 and len(said.text[start:end]) <= MAX_CODE_CHARS:
        # A size, given when a name was asked for, is still a size.
        return Set(
            owners[0],
            said.text[start:end],
            max(0, len(task.form.items) - 1) if owners[0] in intent.item_slots else None,
            span=said.core,
            source="rule",
        )
    is_whole = any(slot in m.slots or (not m.slots and fits(m.type, kind)) for m in whole)
    is_hour = kind is SlotType.TIME and said.text[start:end].isdigit()
    is_listed = live.schema.slot[slot].is_boolean and resolve(live, slot, said.text, now=scene.message.now).value
    line = task.line if slot in intent.item_slots else None
    return (
        Set(slot, said.text[start:end], line, span=said.core, source="rule")
        if is_whole or is_hour or is_listed
        else None
    )


def _option(scene: Scene, question: Act, kind: SlotType) -> str | None:
    options, position, half = question.values, scene.said.position, scene.said.half_of_day
    if kind is SlotType.TIME and half is not None:
        return next((option for option in options if (option >= "12:00") == half), None)
    return options[position] if position is not None and -len(options) <= position < len(options) else None


def dictation(scene: Scene, active: Match) -> list[Command]:
    """A name or a description can be any words at all, so words that mean nothing else are taken for it."""
    task, live, said = scene.state.task, active.live, scene.said
    question = task and task.is_waiting and task.question
    slot = live.schema.slot.get(question.slot) if question else None
    if not (question and slot) or slot.is_categorical or live.types[slot.name] not in TEXT_TYPES or not said.content:
        return []
    is_prose = live.types[slot.name] is SlotType.PROSE
    if slot.name in live.checked or not (_is_description(scene, active) if is_prose else _is_name(scene, active)):
        return []
    span = (
        (len(said.text) - len(said.text.lstrip()), len(said.text.rstrip()))
        if is_prose and not said.is_short
        else said.core
    )
    # A description may give a day or a time that the task needs as well.
    gaps = set(active.intent.required_slots) - task.slots.keys() if task else set()
    also = (
        u for u in active.reading.updates if u.slot in gaps and u.confidence >= _SURE and live.types[u.slot] in MOMENTS
    )
    dictated = Set(slot.name, said.text[slice(*span)], question.item, span=span, source="rule")
    return [dictated, *(Set(update.slot, update.value, span=update.span) for update in also)]


def signing_up(scene: Scene, active: Match) -> list[Command]:
    """A user who is asked whether to book, and gives their name, has said yes."""
    live, said, offered = active.live, scene.said, scene.state.last(ActKind.OFFER_INTENT)
    intent = live.schema.intent.get(offered[0].values[0]) if offered else None
    own = (name for name in (intent.required_slots if intent else ()) if name in live.profile.identifying)
    slot = next((name for name in own if live.types[name] is SlotType.PERSON), None)
    span = (said.own_name[0], said.core[1]) if said.own_name else said.core
    name = said.only(span)
    if not (intent and slot and said.is_short) or said.is_question or live.mentions(said.text):
        return []
    means_more = general_move(active) or active.has(*ASKING, UserAct.REQUEST_ALTS, UserAct.NEGATE_INTENT)
    is_bare = len(name.words) == 2 and not means_more
    is_unknown = not any(map(live.vocabulary.holds, name.words)) and name.describing.isdisjoint(
        vocabulary(live, intent)
    )
    if said.denies or not ((said.own_name or is_bare) and is_unknown and len(name.describing) == len(name.words)):
        return []
    if any(isinstance(command, Refine) and not command.words for command in commands_for(scene, active, False)):
        return []
    return [Start(live.name, intent.name, source="rule"), Set(slot, name.text.strip(), span=span, source="rule")]


def last_resort(scene: Scene, active: Match) -> list[Command]:
    """For a message that nothing has claimed: the answer to the open question, or more of a description."""
    task, live, said = scene.state.task, active.live, scene.said
    question = task.question if task and task.is_waiting else None
    slot = live.schema.slot.get(question.slot) if question else None
    if task is None or general_move(active) in (Move.RESTART, Move.HANDOFF, Move.UNDO):
        return []
    found = commands_for(scene, active, is_request=False) if said.is_short and not scene.said.is_question else []
    by_rule: list[Command] = [one for one in found if one.source == "rule" and isinstance(one, Set | Refine)]
    if by_rule and (task.searched or not said.has(Cue.REFUSAL)) and not task.has_run:
        return by_rule
    if not task.is_waiting or general_move(active) is Move.CANCEL:
        return []
    if question and slot and slot.is_boolean and not said.is_question:
        is_no = said.denies or active.has(UserAct.NEGATE, UserAct.POSTPONE)
        if not active.has(UserAct.HEDGE, UserAct.SKIP) and (is_no or assent(said.text) or active.has(UserAct.AFFIRM)):
            return [Set(slot.name, "no" if is_no else "yes", question.item, source="rule")]
    if question and slot and live.types[slot.name] not in TEXT_TYPES and not (said.is_question or said.denies):
        whole = Set(slot.name, said.text[slice(*said.core)], question.item, span=said.core, source="rule")
        start = {pair[1]: pair[0] for pair in [range_slots(live, task.intent, live.types[slot.name])] if pair}
        after = task.form.row.get(start.get(slot.name, ""))
        if resolve(live, slot.name, str(whole.value), now=scene.message.now, after=after).value:
            return [whole]
    written = [name for name in task.form.row if live.types.get(name) is SlotType.PROSE]
    is_more = len(said.words) > MAX_COMMAND_WORDS and not (
        said.is_question or scene.state.read_back or general_move(active)
    )
    if written and is_more and not is_clear_request(scene, besides=live.name):
        old = task.form.row[written[0]]
        return [Set(written[0], f"{old}{'' if old[-1] in '.!?' else '.'} {said.text.strip()}", source="rule")]
    return []


def _is_description(scene: Scene, active: Match) -> bool:
    """Only a clear command interrupts it: a short one, a request for another service, or another slot's value."""
    said, question = scene.said, scene.state.task and scene.state.task.question
    spans = [u.span for u in active.reading.updates if u.span and question and u.slot != question.slot]
    if spans and len(said.without(*spans).content) <= 1:
        return False
    if len(said.words) <= MAX_COMMAND_WORDS:
        move = general_move(active)
        is_sure = max(active.reading.acts.values()) >= _SURE and not active.has(UserAct.INFORM)
        if move and is_sure and (move not in (Move.GREET, Move.THANK, Move.GOODBYE) or len(said.words) <= 3):
            return False
    is_leaving = active.reading.focus < _UNSURE or (said.has(Cue.LOOKING) and said.has(Cue.REMOVING, Cue.REFUSAL))
    return not is_leaving or not is_clear_request(scene, besides=active.live.name)


def _is_name(scene: Scene, active: Match) -> bool:
    said, acts = scene.said, active.reading.acts
    is_capitalised = all(word[0].isupper() for word in said.text.split()) and len(said.words) > 1
    harmless = {UserAct.INFORM, *([UserAct.GREET, UserAct.GOODBYE] if is_capitalised and len(said.content) > 1 else [])}
    means_more = active.reading.updates or any(p >= _UNSURE for act, p in acts.items() if act not in harmless)
    is_a_stance = assent(said.text) or said.has(Cue.REFUSAL, Cue.POSTPONEMENT) or said.is_question or said.denies
    if means_more or is_a_stance or len(said.words) > MAX_NAME_WORDS:
        return False
    return not is_clear_request(scene, besides=active.live.name)
