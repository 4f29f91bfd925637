"""Which service a message is for: the retriever proposes jobs, and the tracker reads the likeliest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from app.language.analysis import Analysis
from app.language.values.traits import undoes, verbs_of
from app.understanding import evidence
from app.understanding.intents import with_intent
from app.understanding.scene import Match, Scene
from models.found import Verdict
from models.types import UserAct

MAX_RIVALS = 3
RIVAL_MARGIN = 0.12
"""A service that the retriever scores this far below its best cannot win, and gets no pass."""
KEEPS_FLOOR = 0.9
SURELY_KEEPS_FLOOR = 0.98
TWIN_MARGIN = 1.5
CLOSE = 0.25
MAX_NEAREST = 3


@dataclass(frozen=True, slots=True)
class Route:
    chosen: Match | None = None
    fallback: Match | None = None
    """The task in hand, or failing that the closest job. Its reading tells the general acts."""
    doubts: tuple[Match, ...] = ()
    """Jobs that fit a new request just as well, or with none chosen, those that it may be for all the same."""
    faq: Verdict = field(default_factory=Verdict)
    is_forbidden: bool = False
    """The message asks for its job not to be done."""
    said: Analysis | None = None
    """What is left of a message that also forbids something."""


def route(scene: Scene, active: Match | None) -> Route:
    """A negated request never starts the job that it negates."""
    found, forbidden = _route(scene, active), scene.said.prohibition
    chosen = found.chosen
    if not (forbidden and forbidden.is_outright and chosen and chosen.intent.is_transactional):
        return found
    is_a_value = chosen.is_for(scene.state.task) and not chosen.has(UserAct.INFORM_INTENT)
    # "I don't want to get these any more" asks for them to stop.
    if is_a_value or (undoes(chosen.intent) and forbidden.verb and forbidden.verb not in verbs_of(chosen.intent)):
        return found
    rest = scene.about(scene.said.without(forbidden.span))
    other = _route(rest, active and rest.read([(active.live, active.intent.name)])[0]) if rest.said.content else Route()
    is_asked_for = other.chosen and other.chosen.has(UserAct.INFORM_INTENT) and not other.chosen.has(UserAct.CANCEL)
    return replace(other, said=rest.said) if is_asked_for else Route(is_forbidden=True)


def nearest(scene: Scene) -> tuple[str, ...]:
    """The jobs to offer for a request that none fits."""
    task = scene.state.task
    close = () if task and task.is_waiting else (job for job in scene.jobs.best if job.score >= evidence.MIN_SIMILARITY)
    titles = (live.profile.title(job.intent) for job in close if (live := scene.live(job.service)))
    return tuple(dict.fromkeys(titles))[:MAX_NEAREST]


def _route(scene: Scene, active: Match | None) -> Route:
    waiting = scene.state.waiting()
    left = scene.whole(waiting.service) if waiting and not waiting.queued else None
    if active and active.reading.intent not in (None, active.intent.name) and active.reading.focus < SURELY_KEEPS_FLOOR:
        # The values may be for a slot that only the sibling has.
        (sibling,) = scene.read([(active.live, active.reading.intent or "")])
        active = max(active, sibling, key=lambda match: match.reading.focus)
    if active and _keeps_floor(scene, active, has_rival=left is not None):
        chosen, doubts = with_intent(scene, active)
        found = Route(chosen, active, doubts)
        return _or_answer(scene, found) if scene.said.is_question else found
    matches = _hearing(scene, active, {waiting.service: waiting.intent} if waiting and left else {})
    if waiting and left and not any(map(evidence.is_substantial, matches)):
        # It may answer the question that the interrupted task left open.
        as_left = replace(scene.context, speaker=left.name, last_acts=waiting.last_acts)
        (resumed,) = scene.read([(left, waiting.intent)], as_left)
        if resumed.reading.focus >= evidence.MIN_FOCUS and resumed.reading.updates:
            return Route(resumed, matches[0])
    return _or_answer(scene, _best(scene, matches))


def _keeps_floor(scene: Scene, active: Match, has_rival: bool) -> bool:
    """A message that plainly carries on the task in hand needs no retrieval."""
    reading = active.reading
    if reading.focus < KEEPS_FLOOR or evidence.listed(scene, active) < 0:
        return False
    if has_rival and not evidence.is_substantial(active):
        return False
    # A new request that the retriever finds closer to another service gives that service a hearing.
    is_doubtful = evidence.may_be_request(scene, active) or (reading.focus < SURELY_KEEPS_FLOOR and reading.updates)
    return not is_doubtful or next(iter(evidence.similarities(scene)), active.live.name) == active.live.name


def _hearing(scene: Scene, active: Match | None, interrupted: dict[str, str]) -> list[Match]:
    """The task in hand, and a reading for each service that could win."""
    similarity, matches = evidence.similarities(scene), [active] if active else []
    jobs = {job.service: job.intent for job in reversed(scene.jobs.best)} | interrupted

    def read(names: Iterable[str]) -> list[Match]:
        fresh = dict.fromkeys(name for name in names if all(match.live.name != name for match in matches))
        return scene.read([(live, jobs[live.name]) for live in map(scene.whole, fresh) if live])

    near = [name for name, score in similarity.items() if score >= evidence.MIN_SIMILARITY]
    closest = [name for name in near[:MAX_RIVALS] if similarity[name] >= similarity[near[0]] - RIVAL_MARGIN]
    # Some reading has to tell the general acts.
    matches += read([*(closest or list(similarity)[: active is None]), *interrupted])
    known = [evidence.listed(scene, match) for match in matches if evidence.is_substantial(match)]
    if max(known) < 0 if known else scene.jobs.names:
        # No job that is close knows the name, or a name alone made it close. Those further off get a hearing.
        matches += read(near[: len(closest) + MAX_RIVALS])
    return matches


def _best(scene: Scene, matches: Sequence[Match]) -> Route:
    similarity = evidence.similarities(scene)
    lowest, highest = min(similarity.values(), default=0.0), max(similarity.values(), default=0.0)
    eligible = (one for one in matches if evidence.is_eligible(scene, one, similarity.get(one.live.name, 0.0)))
    gaps = ((match, similarity.get(match.live.name, lowest) - highest) for match in eligible)
    ranked = sorted((replace(m, score=evidence.score(scene, m, gap)) for m, gap in gaps), key=lambda m: -m.score)
    if not ranked:
        return Route(None, matches[0] if matches else None, _possible(scene, matches, similarity))
    first, siblings = with_intent(scene, ranked[0])
    close = [with_intent(scene, match)[0] for match in ranked[1:] if first.score - match.score < TWIN_MARGIN]
    twins = [first, *(match for match in close if evidence.same_job(first, match))]
    rivals = [match for match in close if first.score - match.score < CLOSE and match not in twins]
    is_new = rivals and not any(evidence.is_familiar(scene, match) for match in (first, *rivals))
    chosen = min(twins, key=lambda match: evidence.precedence(scene, match))
    return Route(chosen, matches[0], tuple(rivals) if is_new else siblings if chosen is first else ())


def _possible(scene: Scene, matches: Sequence[Match], similarity: dict[str, float]) -> tuple[Match, ...]:
    """The jobs worth asking about, when the retriever sees a likeness that the tracker is unsure of."""
    state = scene.state
    if (state.task and state.task.is_waiting) or state.transcript.undecided or len(scene.said.words) < 3:
        return ()
    near = ((match, similarity.get(match.live.name, 0.0)) for match in matches)
    possible = (one for one, score in near if score >= evidence.WORTH_ASKING and evidence.is_plausible(one, score))
    return tuple(with_intent(scene, match)[0] for match in possible)


def _or_answer(scene: Scene, found: Route) -> Route:
    """An FAQ takes a message that fits it better than any job, unless the job can make more of it."""
    with scene.watch.stage("retrieve"):
        faq, chosen = scene.catalog.answers(scene.query, scene.message.services), found.chosen
    if chosen is None or not faq.score:
        return replace(found, faq=faq)
    is_task = chosen.is_for(scene.state.task) and not chosen.has(UserAct.INFORM_INTENT)
    has_use = evidence.is_named(scene, chosen) or (is_task and bool(chosen.reading.updates or chosen.reading.requested))
    lead = faq.score - max(scene.similarities(chosen.live).values(), default=0.0) - evidence.NAME_BONUS * has_use
    is_better = lead > 0 and (faq.sure or lead > RIVAL_MARGIN or chosen.has(UserAct.ASK_GENERAL))
    return Route(None, found.fallback, faq=faq) if is_better and (scene.said.is_question or not is_task) else found
