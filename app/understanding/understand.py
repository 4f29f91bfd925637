"""From a message to commands. Every engine is behind this one port."""

from app.dialog.commands import Answer, Clarify, Command, Miss, Move, Select, Start, Talk
from app.dialog.state import Phase
from app.language.phrases import Cue
from app.language.references import find_references
from app.understanding import amending, direct, evidence, routing, several
from app.understanding.moves import move_of, stance
from app.understanding.requests import accepted, commands_for, is_step
from app.understanding.scene import Match, Scene
from models.types import UserAct


def understand(scene: Scene) -> list[Command]:
    if picked := several.picked_job(scene):
        return commands_for(*picked, is_request=True)
    if commands := amending.identified(scene) or direct.commands(scene):
        return commands
    task = scene.state.task
    live = task and scene.whole(task.service)
    active = scene.read([(live, task.intent)])[0] if task and live else None
    for reply in (direct.dictation, direct.signing_up, _reply_to_read_back):
        if active and (commands := reply(scene, active)):
            return commands
    route = routing.route(scene, active)
    return _parting(scene, active, route) + _routed(scene, active, route)


def _reply_to_read_back(scene: Scene, active: Match) -> list[Command]:
    """A yes or a no is for the read-back, whatever else the model hears in it."""
    talk = stance(scene, active) if scene.state.read_back else None
    says_more = scene.said.has(Cue.CORRECTION) or len(evidence.unexplained(scene, active)) > 1
    goes_on = says_more or active.has(UserAct.INFORM_INTENT) or active.reading.focus < evidence.MIN_FOCUS
    if talk is None or (talk.move is not Move.AFFIRM and (goes_on or scene.said.has(Cue.CANCEL_BOOKING))):
        return []
    return [*commands_for(scene, active, is_request=False), talk]


def _parting(scene: Scene, active: Match | None, route: routing.Route) -> list[Command]:
    """What a message that goes on to another service says of the task that it leaves."""
    task, chosen = scene.state.task, route.chosen
    if not (active and task):
        return []
    is_elsewhere = chosen is not None and chosen.live.name != task.service
    if task.is_waiting and is_elsewhere and (talk := stance(scene, active)) and talk.move in (Move.DENY, Move.CANCEL):
        # "No, forget that. Find me a hotel" must not come back later as unfinished business.
        return [Talk(Move.CANCEL, source=talk.source)] * (task.phase is Phase.CONFIRMING or talk.source == "rule")
    is_leaving = is_elsewhere or active.has(UserAct.GOODBYE, UserAct.THANK_YOU)
    slots = accepted(active) if task.phase is Phase.BROWSING and is_leaving else ()
    return [Select(slots=slots)] if slots else []


def _routed(scene: Scene, active: Match | None, route: routing.Route) -> list[Command]:
    chosen, general, sure = route.chosen, route.chosen or route.fallback, route.faq.sure
    # "Can I cancel?" is a question of policy, unless the user has something to cancel.
    is_general = sure and scene.said.is_question and not find_references(scene.said.text)
    is_general = is_general and not (scene.said.has(Cue.THEIRS) and scene.backend.bookings())
    if not is_general and (commands := amending.requested(scene, general, chosen)):
        return commands
    has_work = chosen is not None and is_step(scene, chosen)
    if active and not (has_work or is_general) and (commands := direct.last_resort(scene, active)):
        return commands
    if sure:
        return [Answer((sure.question,), sure.answer, sure.service)]
    talk = move_of(scene, general) if general else None
    if route.is_forbidden:
        return [Talk(Move.DENY if scene.state.read_back else Move.REFRAIN, source="rule")]
    if talk and (not has_work or talk.move is Move.HANDOFF):
        return [talk]
    if route.faq.unsure:
        return [Answer(tuple(offered.question for offered in route.faq.unsure))]
    if not (chosen and has_work):
        return [_which(route.doubts)] if route.doubts else [Miss(routing.nearest(scene))]
    scene = scene.about(route.said) if route.said else scene
    if commands := several.requests(scene, chosen):
        return commands
    if route.doubts and not scene.state.transcript.undecided:
        return [_which((chosen, *route.doubts))]
    commands = commands_for(scene, chosen)
    if scene.state.read_back and chosen.is_for(scene.state.task) and (talk := stance(scene, chosen)):
        return [*(command for command in commands if not isinstance(command, Start)), talk]
    return commands or [Miss()]


def _which(matches: tuple[Match, ...]) -> Clarify:
    jobs = {match.intent.description or match.intent.name: (match.live.name, match.intent.name) for match in matches}
    return Clarify(tuple(jobs), tuple(jobs.values()))
