"""A message that holds several requests, and a request that fits several jobs."""

from dataclasses import replace

from app.dialog.commands import Command, Set, Start
from app.dialog.state import DialogState
from app.language.analysis import Analysis, Span
from app.language.assent import Assent, assent
from app.language.phrases import ASKING, CORRECTING, Cue
from app.language.values.naming import vocabulary
from app.language.values.words import name_key
from app.understanding import evidence, routing
from app.understanding.context import Context
from app.understanding.requests import commands_for
from app.understanding.scene import Match, Scene
from models.types import UserAct

MAX_REQUESTS = 4
MIN_WORDS = 2
MIN_SIMILARITY = 0.35
MIN_FOCUS = 0.9
MIN_LEAD = 0.12
"""By how much a part has to fit its own job better than the other part's."""


def requests(scene: Scene, whole: Match, room: int = MAX_REQUESTS) -> list[Command]:
    """The commands for each request in turn, or none if the message holds only one."""
    said = scene.said
    is_request = whole.has(UserAct.INFORM_INTENT) or room < MAX_REQUESTS
    for cut in said.cuts if is_request and room > 1 else ():
        left, right = scene.about(said.only((0, cut[0]))), scene.about(said.only((cut[1], len(said.text))))
        is_given_up = left.said.has(Cue.REMOVING, Cue.REFUSAL) and scene.state.task
        if is_given_up or min(len(left.said.words), len(right.said.words)) < MIN_WORDS:
            continue
        if pair := _same_job(scene, whole, cut, left, right) or (
            said.is_joined_at(cut) and _other_jobs(whole, left, right)
        ):
            first = requests(left, pair[0], room - 1) or commands_for(left, pair[0], is_request=True)
            alone = replace(right, state=DialogState())
            rest = requests(alone, pair[1], room - 1) or commands_for(alone, pair[1], is_request=True)
            return [*first, *(replace(one, queued=True) if isinstance(one, Start) else one for one in rest)]
    return []


def _same_job(scene: Scene, whole: Match, cut: Span, left: Scene, right: Scene) -> tuple[Match, Match] | None:
    """Each part gives its own values for the same slots: "$40 to Ana and $20 to Ben"."""
    mentions = whole.live.mentions(scene.said.text)
    kinds = [{m.slots or m.type for m in mentions if (m.end <= cut[0]) == is_left} for is_left in (True, False)]
    if whole.intent.item_slots or not whole.intent.is_transactional or not kinds[0] & kinds[1]:
        return None
    job = [(whole.live, whole.intent.name)]
    first, second = left.read(job)[0], right.read(job, Context())[0]
    own = [
        {one.slot: one.value for one in commands_for(part, match, is_request=False) if type(one) is Set and one.span}
        for part, match in ((left, first), (right, second))
    ]
    repeated = [slot for slot in own[0].keys() & own[1].keys() if not whole.live.schema.slot[slot].multiple]
    differs = any(own[0][slot] != own[1][slot] for slot in repeated)
    is_enough = len(repeated) >= min(2, len(whole.intent.required_slots))
    return (first, second) if differs and is_enough and not right.said.has(Cue.CORRECTION, Cue.REFUSAL) else None


def _other_jobs(whole: Match, left: Scene, right: Scene) -> tuple[Match, Match] | None:
    bests = [part.jobs.best[0] for part in (left, right) if part.jobs.best]
    if len(bests) < 2 or min(best.score for best in bests) < MIN_SIMILARITY:
        return None
    for part, own, other in ((left, bests[0], bests[1]), (right, bests[1], bests[0])):
        live = part.live(other.service)
        if live is None or own.score - part.similarities(live).get(other.intent, 0.0) < MIN_LEAD:
            return None
    first, second = (routing.route(replace(part, state=DialogState()), None).chosen for part in (left, right))
    if not (first and second and first.has(UserAct.INFORM_INTENT)) or evidence.same_job(first, second):
        return None
    if min(first.reading.focus, second.reading.focus) < MIN_FOCUS or not (_asks(left, first) and _asks(right, second)):
        return None
    # What the whole message's job takes for its values is no second request.
    taken = [
        update.span for update in whole.reading.updates if update.span and whole.live.types.get(update.slot) == "prose"
    ]
    if any(right.said.only(span).words for span in taken) or whole.live.name not in (first.live.name, second.live.name):
        return None
    # "Find a flight and book it" is one errand.
    is_errand = first.live.name == second.live.name and not (
        first.intent.is_transactional and second.intent.is_transactional
    )
    return None if is_errand else (first, second)


def _asks(part: Scene, match: Match) -> bool:
    """A reason or an aside may sound like some job. A request names its job, and is short or gives it a value."""
    own = vocabulary(match.live, match.intent, with_slots=False) - CORRECTING - ASKING
    return bool(part.said.content & own) and (
        part.said.is_short or any(u.span for u in match.reading.updates) or part.said.has(Cue.LOOKING)
    )


def picked_job(scene: Scene) -> tuple[Scene, Match] | None:
    """If the message picks one of the jobs that the last one fitted, that one is read again for it."""
    transcript, said = scene.state.transcript, scene.said
    lives = ((scene.live(service), name) for service, name in transcript.undecided)
    jobs = [(live, name) for live, name in lives if live and name in live.schema.intent]
    if not (jobs and transcript.unread):
        return None
    picked = [job for job in jobs if name_key(said.text) == name_key(job[0].profile.title(job[1]))]
    if said.position is not None and -len(jobs) <= said.position < len(jobs):
        picked = [jobs[said.position]]
    if len(jobs) == 1 and assent(said.text) is Assent.PLAIN:
        picked = jobs
    text = transcript.unread[-1][0]
    if (
        not (picked or said.formula)
        and said.is_short
        and (best := scene.jobs.best[:1])
        and best[0].score >= MIN_SIMILARITY
    ):
        picked, text = (
            [job for job in jobs if (job[0].name, job[1]) == (best[0].service, best[0].intent)],
            f"{said.text}. {text}",
        )
    again = scene.about(Analysis(text))
    return (again, again.read(picked[:1])[0]) if picked else None
