"""From a message to commands. Every engine is behind this one port."""

from app.dialog.commands import Answer, Clarify, Command, Miss, Move, Select, Start, Talk
from app.dialog.state import Phase
from app.language.phrases import Cue
from app.language.references import find_references
from app.understanding import amending, direct, routing, several
from app.understanding.moves import move_of, stance
from app.understanding.requests import accepted, commands_for, is_step
from app.understanding.scene import Match, Scene
from models.types import UserAct


def understand(scene: Scene) -> list[Command]:
    if commands := direct.commands(scene):
        return commands
    if picked := several.picked_job(scene):
        return commands_for(*picked, is_request=True)
    task = scene.state.task
    live = task and scene.whole(task.service)
    active = scene.read([(live, task.intent)])[0] if task and live else None
    if active and (commands := direct.dictation(scene, active) or _reply_to_read_back(scene, active)):
        return commands
    if scene.state.task and scene.state.task.action and (commands := amending.commands(scene, active, None)):
        return commands
    route = routing.route(scene, active)
    return _parting(scene, active, route) + _routed(scene, route)


def _reply_to_read_back(scene: Scene, active: Match) -> list[Command]:
    """A yes or a no is for the read-back, whatever else the model hears in it."""
    talk = stance(scene, active) if scene.state.read_back else None
    if talk is None or (talk.move is not Move.AFFIRM and active.has(UserAct.INFORM_INTENT)):
        return []
    if talk.move is not Move.AFFIRM and (
        scene.said.has(Cue.CANCEL_BOOKING) or active.reading.focus < routing.MIN_FOCUS
    ):
        return []
    return [*commands_for(scene, active, is_request=False), talk]


def _parting(scene: Scene, active: Match | None, route: routing.Route) -> list[Command]:
    """What a message that goes on to something else says of the task that it leaves."""
    task, chosen = scene.state.task, route.chosen
    if not (active and task):
        return []
    is_leaving = chosen is not None and not chosen.is_for(task)
    if (
        task.phase is Phase.CONFIRMING
        and is_leaving
        and (talk := stance(scene, active))
        and talk.move is not Move.AFFIRM
    ):
        # "No, forget that. Find me a hotel" must not come back later as unfinished business.
        return [] if chosen and chosen.live.name == task.service else [Talk(Move.CANCEL, source=talk.source)]
    is_elsewhere = chosen is None or chosen.live.name != task.service or active.has(UserAct.GOODBYE, UserAct.THANK_YOU)
    slots = accepted(active) if task.phase is Phase.BROWSING and is_elsewhere else ()
    return [Select(slots=slots)] if slots else []


def _routed(scene: Scene, route: routing.Route) -> list[Command]:
    chosen, general = route.chosen, route.chosen or route.fallback
    is_general = route.faq.sure and scene.said.is_question and not find_references(scene.said.text)
    if not is_general and (commands := amending.commands(scene, general, chosen)):
        return commands
    if sure := route.faq.sure:
        return [Answer((sure.question,), sure.answer, sure.service)]
    has_work = chosen is not None and is_step(scene, chosen)
    talk = general and move_of(scene, general)
    if talk and (not has_work or talk.move is Move.HANDOFF):
        return [talk]
    if route.faq.unsure:
        return [Answer(tuple(offered.question for offered in route.faq.unsure))]
    if route.is_forbidden:
        return [Talk(Move.DENY if scene.state.read_back else Move.REFRAIN, source="rule")]
    if not (chosen and has_work):
        return [Miss(routing.nearest(scene))]
    if commands := several.requests(scene.about(route.said or scene.said), chosen):
        return commands
    if route.rival:
        jobs = tuple((match.live.name, match.intent.name) for match in (chosen, route.rival))
        return [Clarify(tuple(m.intent.description or m.intent.name for m in (chosen, route.rival)), jobs)]
    commands = commands_for(scene.about(route.said or scene.said), chosen)
    talk = stance(scene, chosen) if scene.state.read_back and chosen.is_for(scene.state.task) else None
    if talk:
        commands = [*(command for command in commands if not isinstance(command, Start)), talk]
    return commands or [Miss()]
