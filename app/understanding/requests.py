"""The commands in a message whose job is known."""

from typing import Literal

from app.dialog.acts import ActKind
from app.dialog.commands import Ask, Clear, Command, Compare, Next, Refine, Select, Set, Start
from app.dialog.results import title_of
from app.dialog.state import Phase, Task
from app.language.assent import Assent, assent
from app.language.phrases import ACTIONS, Cue
from app.language.values import adjustments
from app.language.values.naming import slots_named, things
from app.language.values.traits import verbs_of
from app.language.values.words import slot_words
from app.understanding import recalling, refining
from app.understanding.draft import Draft
from app.understanding.intents import ASKING, SURE_MATCH
from app.understanding.moves import general_move
from app.understanding.scene import Match, Scene
from app.understanding.updates import value_commands
from models.types import Source, UserAct

A = UserAct

_SURE = 0.9


def accepted(match: Match) -> tuple[str, ...]:
    return tuple(update.slot for update in match.reading.updates if update.source == Source.SYSTEM)


def is_step(scene: Scene, match: Match) -> bool:
    """Whether the message gives a task something to work with."""
    if match.has(*ASKING):
        return True
    if match.has(A.CANCEL, A.RESTART, A.UNDO, A.ASK_OUTCOME, A.RETRY) and not match.has(A.REMOVE):
        return False
    if not match.is_for(scene.state.task) and scene.similarities(match.live).get(match.intent.name, 0) >= SURE_MATCH:
        return True  # An owner's example may sound like small talk: "what's on?"
    commands = commands_for(scene, match)
    is_aside = general_move(match) or match.has(A.THANK_YOU, A.GOODBYE)
    idle = (Start, Ask) if is_aside and not match.reading.requested else (Start,) if is_aside else ()
    gives = (command for command in commands if not (isinstance(command, Set) and command.recalled))
    return any(
        not isinstance(c, idle) and not (c == Select(slots=accepted(match)) and match.has(A.GOODBYE)) for c in gives
    )


def commands_for(scene: Scene, match: Match, is_request: bool | None = None) -> list[Command]:
    """`is_request` says whether the message asks for the job, where that is already known."""
    task = scene.task_for(match)
    is_in_hand = task is not None and task is scene.state.task
    starts = (not is_in_hand or _asks_anew(scene, match)) if is_request is None else is_request
    task = None if starts and task and task.has_run else task
    draft = Draft(scene, match, task)
    values = refining.refined(draft, value_commands(draft))
    questions = _questions(scene, match, task, values)
    if task and task.row and task.searched and scene.said.has(Cue.ABOUT_IT) and not match.reading.requested:
        # "Is it cheap?" asks about the result on offer, and narrows nothing.
        asked = tuple(one.slot for one in values if isinstance(one, Set) and one.slot in task.row)
        values, questions = (
            ([], [Ask(asked, source="rule")]) if asked and not match.has(A.REQUEST_ALTS) else (values, questions)
        )
    if any(isinstance(question, Compare) for question in questions):
        values = [c for c in values if not (isinstance(c, Set) and c.slot == getattr(questions[0], "slot", None))]
    pointing = (
        [] if questions and isinstance(questions[0], Compare) else _pointing(scene, match, task, values, questions)
    )
    may_name_a_slot = not (starts or values or questions or pointing) or (
        task and task.phase is Phase.DECLINED and questions
    )
    if may_name_a_slot and (cleared := _named_for_change(scene, match, task)):
        return cleared
    start = [Start(match.live.name, match.intent.name, again=scene.said.has(Cue.AGAIN))] if starts else []
    recalled = recalling.earlier_values(scene, match, values) if starts and task is None else []
    return [*start, *values, *recalled, *pointing, *questions]


def _asks_anew(scene: Scene, match: Match) -> bool:
    task, said = scene.state.task, scene.said
    if task and task.has_run and match.reading.updates and not (said.has(Cue.CORRECTION) or said.is_question):
        if not (ACTIONS | verbs_of(match.intent)).isdisjoint(said.words) and not match.has(A.CHANGE_BOOKING):
            return True
        if said.has(Cue.ADDING, Cue.AGAIN):
            # "One for Friday too" is a second one. A line or a guest that is added changes the first.
            return not (task.reference and (match.intent.item_slots or adjustments(said.text)))
    if not match.has(A.INFORM_INTENT) or (task and (task.action or (task.has_run and said.has(Cue.CORRECTION)))):
        return False
    # A yes that names no action is not a new request, whatever the model makes of it.
    return assent(said.text) is not Assent.PLAIN or not (ACTIONS | verbs_of(match.intent)).isdisjoint(said.words)


def _pointing(
    scene: Scene, match: Match, task: Task | None, values: list[Command], questions: list[Command]
) -> list[Command]:
    """A reference to one of the results in hand."""
    said, search = scene.said, scene.search_in(match.live)
    is_offer = bool(task and task.is_waiting and scene.state.last(ActKind.NEAREST))
    if not (is_offer or (search and search.row)):
        return []
    gives = any(isinstance(command, Set | Refine) for command in values)
    # "The second", given as the answer to a question, is a date.
    if said.position is not None and not (task and task.is_waiting and gives):
        return [Select(said.position, source="rule")]
    if task is not search:
        is_new = task is None or not task.is_waiting
        return [Select(slots=accepted(match))] if is_new and search and accepted(match) else []
    if match.chance(A.REQUEST_ALTS) >= (_SURE if match.reading.requested else 0.5) and not gives and not questions:
        return [Next()]
    takes = match.has(A.SELECT) and not questions and not any(isinstance(command, Refine) for command in values)
    return [Select(slots=accepted(match))] if takes else []


def _questions(scene: Scene, match: Match, task: Task | None, values: list[Command]) -> list[Command]:
    said, live, intent = scene.said, match.live, match.intent
    given = {command.slot for command in values if isinstance(command, Set)}
    slots = [name for name in match.reading.requested if name not in given]
    if intent.is_transactional:
        search = next(filter(live.profile.is_catalogue, live.schema.intents), None)
        search = live.schema.intent[found.intent] if (found := scene.search_in(live)) else search
        if search and match.has(A.REQUEST) and set(search.result_slots) - {*intent.parameters, *intent.result_slots}:
            # The job's own pass does not hold what only a search returns, such as the price.
            wider = scene.read([(live, search.name)])[0].reading.requested
            slots = [name for name in wider if name not in intent.parameters] or slots
        return [Ask(tuple(slots))] if slots or (match.has(A.REQUEST) and not values) else []
    if match.has(A.COMPARE) or said.has(Cue.COMPARE):
        title = title_of(live.profile, intent)
        names = [
            live.names.match(title, said.text[m.start : m.end]) for m in live.mentions(said.text) if title in m.slots
        ]
        return [Compare(title, tuple(name[0] for name in names if name) if len(names) > 1 else ()), Ask(tuple(slots))]
    if said.is_question or said.has(Cue.LIST):
        # A slot that only results have is asked about when all of its name is in the question.
        told = (name for name in intent.result_slots if name not in given and not live.schema.slot[name].trusted)
        named = [
            n
            for n in told
            if (own := things(slot_words(live.schema.slot[n], described=False))) and own <= things(said.words)
        ]
        is_general = said.has(Cue.LIST, Cue.COUNT) or match.has(A.LIST, A.COUNT)
        if is_general and not (slots and said.has(Cue.COUNT) and live.types[slots[0]] == "number"):
            form: Literal["count", "list"] = "count" if said.has(Cue.COUNT) or match.has(A.COUNT) else "list"
            return [Ask(tuple(named[:1] or (slots[:1] if match.has(A.LIST, A.COUNT) else ())), form)]
        is_plain = not said.has(Cue.ANOTHER) and not any(isinstance(command, Refine) for command in values)
        slots += [name for name in named if is_plain and name not in (*slots, *live.schema.settable)]
    if slots:
        return [Ask(tuple(slots))]
    is_browsing = task is not None and task.phase is Phase.BROWSING and not values and not match.has(A.REQUEST_ALTS)
    return [Ask(form="all" if said.has(Cue.DETAILS) else "value")] if is_browsing and match.has(A.REQUEST) else []


def _named_for_change(scene: Scene, match: Match, task: Task | None) -> list[Command]:
    """The answer to "what would you like to change?" may be no more than a slot's name."""
    said = scene.said
    is_invited = scene.state.last(ActKind.DECLINED, ActKind.WHAT_TO_CHANGE) or said.has(Cue.CORRECTION)
    if not (task and is_invited and said.is_short and match.intent.is_transactional) or said.is_question:
        return []
    names = slots_named(match.live, set(match.intent.parameters) & match.live.schema.settable, said.words)
    return [Clear(names[0], source="rule")] if len(names) == 1 else []
