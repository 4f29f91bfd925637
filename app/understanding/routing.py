"""Which service a message is for: the retriever proposes jobs, and the tracker reads the likeliest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from rapidfuzz import fuzz

from app.language.analysis import Analysis
from app.language.phrases import Cue
from app.language.values import TEXT_TYPES, resolve
from app.language.values.naming import vocabulary
from app.language.values.traits import undoes, verbs_of
from app.language.values.words import identifier_words, name_key, singular
from app.understanding.intents import with_intent
from app.understanding.scene import Match, Scene
from models.found import Verdict
from models.types import Source, UserAct

MAX_RIVALS = 3
RIVAL_MARGIN = 0.12
"""A service that the retriever scores this far below its best cannot win, and gets no pass."""
MIN_SIMILARITY = 0.2
WORTH_ASKING = 0.3
LIKELY = 0.45
CLEAR_REQUEST = 0.55
SURE_REQUEST = 0.75
NAME_BONUS = 0.2
KEEPS_FLOOR = 0.9
SURELY_KEEPS_FLOOR = 0.98
MIN_FOCUS = 0.3
MIN_FOCUS_TO_START = 0.45
MIN_FOCUS_IF_CLEAR = 0.05
MIN_REQUEST = 0.25
RETRIEVAL_WEIGHT = 8.0
FAMILIAR_BONUS = 1.0
ANSWER_BONUS = 2.0
VALUE_WEIGHT = 1.5
TWIN_MARGIN = 1.5
CLOSE = 0.25
MAX_NEAREST = 3
_MAX_LOGIT = 4.0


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
    found = _route(scene, active)
    forbidden, chosen = scene.said.prohibition, found.chosen
    if not (forbidden and forbidden.is_outright and chosen) or found.faq.sure:
        return found
    if not chosen.intent.is_transactional or (
        chosen.is_for(scene.state.task) and not chosen.has(UserAct.INFORM_INTENT)
    ):
        return found
    if undoes(chosen.intent) and forbidden.verb not in verbs_of(chosen.intent):
        return found  # "I don't want to get these any more" asks for them to stop.
    rest = scene.about(scene.said.without(forbidden.span))
    other = _route(rest, active and rest.read([(active.live, active.intent.name)])[0]) if rest.said.content else Route()
    is_asked_for = other.chosen and other.chosen.has(UserAct.INFORM_INTENT) and not other.chosen.has(UserAct.CANCEL)
    return replace(other, said=rest.said) if is_asked_for else Route(is_forbidden=True)


def _route(scene: Scene, active: Match | None) -> Route:
    """A message that plainly carries on the task in hand needs no retrieval."""
    waiting = scene.state.waiting()
    left = scene.whole(waiting.service) if waiting and not waiting.queued else None
    if active and active.reading.intent not in (None, active.intent.name) and active.reading.focus < SURELY_KEEPS_FLOOR:
        # The values may be for a slot that only the sibling has.
        (sibling,) = scene.read([(active.live, active.reading.intent or "")])
        active = max(active, sibling, key=lambda match: match.reading.focus)
    if active and _keeps_floor(scene, active, has_rival=left is not None):
        chosen, rivals = with_intent(scene, active)
        return (
            _or_answer(scene, Route(chosen, active, rivals))
            if scene.said.is_question
            else Route(chosen, active, rivals)
        )
    similarity, best = _services(scene)
    jobs = {name: best[name] for name in _closest(similarity, needs_one=not active)}
    jobs |= {waiting.service: waiting.intent} if waiting and left else {}
    others = ((scene.whole(name), job) for name, job in jobs.items() if not (active and active.live.name == name))
    matches = [*filter(None, [active]), *scene.read([(live, job) for live, job in others if live])]
    if matches and all(_listed(scene, match) < 0 for match in matches if _is_substantial(match)):
        # No job that is close knows the name, so those further off get a hearing.
        read = {match.live.name for match in matches}
        further = [name for name in sorted(similarity, key=similarity.__getitem__, reverse=True) if name not in read]
        is_named = any(_listed(scene, match) < 0 for match in matches)
        lives = filter(None, map(scene.whole, further[: MAX_RIVALS * is_named]))
        matches += scene.read([(live, best[live.name]) for live in lives if similarity[live.name] >= MIN_SIMILARITY])
    if waiting and left and not any(map(_is_substantial, matches)):
        # It may answer the question that the interrupted task left open.
        (resumed,) = scene.read(
            [(left, waiting.intent)], replace(scene.context, speaker=left.name, last_acts=waiting.last_acts)
        )
        if resumed.reading.focus >= MIN_FOCUS and resumed.reading.updates:
            return Route(resumed, matches[0])
    return _or_answer(scene, _best(scene, matches, similarity))


def _services(scene: Scene) -> tuple[dict[str, float], dict[str, str]]:
    """Each service's best score and its best job. A name that few services know counts for them."""
    best = {job.service: job for job in reversed(scene.jobs.best)}
    bonus = {name.service: NAME_BONUS / name.holders for name in sorted(scene.jobs.names, key=lambda n: -n.holders)}
    scores = {name: job.score + bonus.get(name, 0.0) for name, job in best.items()}
    return scores, {name: job.intent for name, job in best.items()}


def is_clear_request(scene: Scene, besides: str) -> bool:
    best = scene.jobs.best[:1]
    return any(job.service != besides and job.score >= CLEAR_REQUEST for job in best)


def nearest(scene: Scene) -> tuple[str, ...]:
    """The jobs to offer for a request that none fits."""
    task = scene.state.task
    close = [] if task and task.is_waiting else [job for job in scene.jobs.best if job.score >= MIN_SIMILARITY]
    intents = (live.schema.intent[job.intent] for job in close if (live := scene.live(job.service)))
    return tuple(dict.fromkeys(intent.description or intent.name for intent in intents))[:MAX_NEAREST]


def _closest(similarity: dict[str, float], needs_one: bool) -> list[str]:
    names = sorted(similarity, key=lambda name: (-similarity[name], name))
    if not names or similarity[names[0]] < MIN_SIMILARITY:
        return names[:needs_one]
    return [name for name in names[:MAX_RIVALS] if similarity[name] >= similarity[names[0]] - RIVAL_MARGIN]


def _best(scene: Scene, matches: Sequence[Match], similarity: dict[str, float]) -> Route:
    lowest, highest = min(similarity.values(), default=0.0), max(similarity.values(), default=0.0)
    eligible = (match for match in matches if _is_eligible(scene, match, similarity.get(match.live.name, 0.0)))
    scored = (replace(m, score=_score(scene, m, similarity.get(m.live.name, lowest) - highest)) for m in eligible)
    ranked = sorted(scored, key=lambda match: -match.score)
    if not ranked:
        return Route(None, matches[0] if matches else None, _possible(scene, matches, similarity))
    first, siblings = with_intent(scene, ranked[0])
    close = [with_intent(scene, match)[0] for match in ranked[1:] if first.score - match.score < TWIN_MARGIN]
    twins = [first, *(match for match in close if same_job(first, match))]
    rivals = [match for match in close if first.score - match.score < CLOSE and match not in twins]
    is_new = rivals and not any(_is_familiar(scene, match) for match in (first, *rivals))
    chosen = min(twins, key=lambda match: _precedence(scene, match))
    return Route(chosen, matches[0], tuple(rivals) if is_new else siblings if chosen is first else ())


def _possible(scene: Scene, matches: Sequence[Match], similarity: dict[str, float]) -> tuple[Match, ...]:
    """The jobs worth asking about, when the retriever sees a likeness that the tracker is unsure of."""
    if (
        (scene.state.task and scene.state.task.is_waiting)
        or scene.state.transcript.undecided
        or len(scene.said.words) < 3
    ):
        return ()
    near = (
        m for m in matches if m.reading.focus >= MIN_FOCUS_IF_CLEAR or similarity.get(m.live.name, 0) >= CLEAR_REQUEST
    )
    return tuple(with_intent(scene, m)[0] for m in near if similarity.get(m.live.name, 0.0) >= WORTH_ASKING)


def _or_answer(scene: Scene, found: Route) -> Route:
    """An FAQ takes a message that fits it better than any job, unless the job can make more of it."""
    chosen = found.chosen
    is_task = chosen is not None and chosen.is_for(scene.state.task) and not chosen.has(UserAct.INFORM_INTENT)
    with scene.watch.stage("retrieve"):
        faq = scene.catalog.answers(scene.query, scene.message.services)
    if chosen is None or not faq.score:
        return replace(found, faq=faq)
    has_use = any(update.span and update.slot in chosen.live.checked for update in chosen.reading.updates)
    has_use |= any(name.service == chosen.live.name for name in scene.jobs.names)
    has_use |= is_task and bool(chosen.reading.updates or chosen.reading.requested)
    lead = faq.score - max(scene.similarities(chosen.live).values(), default=0.0) - NAME_BONUS * has_use
    is_better = lead > 0 and (faq.sure or lead > RIVAL_MARGIN or chosen.has(UserAct.ASK_GENERAL))
    return Route(None, found.fallback, faq=faq) if is_better and (scene.said.is_question or not is_task) else found


def _is_familiar(scene: Scene, match: Match) -> bool:
    return any(scene.state.of(match.live.name))


def _is_eligible(scene: Scene, match: Match, similarity: float) -> bool:
    """It takes a request to start a task, or with no task in hand a value or a question about a known name."""
    reading, task = match.reading, scene.state.task
    if similarity >= SURE_REQUEST and not match.has(UserAct.CANCEL):
        return True
    if _is_familiar(scene, match) and reading.focus >= MIN_FOCUS:
        return True
    is_named = any(name.service == match.live.name for name in scene.jobs.names) and scene.said.is_question
    is_described = match.live.profile.is_catalogue(match.intent) and match.live.vocabulary.is_complete
    if (
        is_described
        and similarity >= WORTH_ASKING
        and not (task and task.is_waiting)
        and any(map(match.live.vocabulary.holds, scene.said.describing))
    ):
        return True
    if (
        similarity >= LIKELY
        and reading.updates
        and len(scene.said.content) > 2
        and (reading.focus >= MIN_FOCUS or _listed(scene, match) > 0)
    ):
        return True
    is_clear = similarity >= CLEAR_REQUEST and (match.has(UserAct.INFORM_INTENT) or is_named)
    # It takes more to break off a task than to begin one.
    asks = (
        match.chance(UserAct.INFORM_INTENT) >= (0.5 if task and task.is_waiting else MIN_REQUEST)
        or is_named
        or (task is None and bool(reading.updates))
    )
    return asks and reading.focus >= (MIN_FOCUS_IF_CLEAR if is_clear else MIN_FOCUS_TO_START)


def _precedence(scene: Scene, match: Match) -> tuple[bool, int, int, str]:
    """Among services that do one job: the one in use, then the one that knows most of the values, then the one with
    fewest questions left, then the first by name."""
    live, updates = match.live, match.reading.updates
    said = [update for update in updates if update.source in (Source.SPAN, Source.CATEGORY)]
    unknown = [u for u in said if u.slot in live.checked and resolve(live, u.slot, u.value, now=datetime.min).problem]
    missing = set(match.intent.required_slots) - {update.slot for update in updates}
    return not _is_familiar(scene, match), len(unknown) - len(said), len(missing), live.name


def _is_substantial(match: Match) -> bool:
    reading = match.reading
    return reading.focus >= MIN_FOCUS and bool(reading.updates or reading.requested or match.has(UserAct.INFORM_INTENT))


def _may_be_request(scene: Scene, match: Match) -> bool:
    """Whether words that a task could take may be a request for something else."""
    free = (u for u in match.reading.updates if u.span and match.live.types[u.slot] in TEXT_TYPES)
    # A free-text slot takes any words, even the object of "find me a ...", so taking them proves little.
    takes_any = any(update.slot not in match.live.checked for update in free)
    if match.has(UserAct.INFORM_INTENT) or (takes_any and scene.said.has(Cue.LOOKING)):
        return True
    is_open = len(unexplained(scene, match)) > 1 and not match.reading.requested
    return is_open and any(score >= LIKELY for name, score in _services(scene)[0].items() if name != match.live.name)


def unexplained(scene: Scene, match: Match) -> frozenset[str]:
    """The message's words that are neither a value nor in the job's description."""
    rest = scene.said.without(*(update.span for update in match.reading.updates if update.span))
    return rest.describing - vocabulary(match.live, match.intent)


def _keeps_floor(scene: Scene, active: Match, has_rival: bool) -> bool:
    reading = active.reading
    if reading.focus < KEEPS_FLOOR or _listed(scene, active) < 0 or (has_rival and not _is_substantial(active)):
        return False
    # A new request that the retriever finds closer to another service gives that service a hearing.
    is_doubtful = _may_be_request(scene, active) or (reading.focus < SURELY_KEEPS_FLOOR and bool(reading.updates))
    scores = _services(scene)[0] if is_doubtful else {}
    return max(scores, key=scores.__getitem__, default=active.live.name) == active.live.name


def _score(scene: Scene, match: Match, similarity_gap: float) -> float:
    focus, is_familiar = min(max(match.reading.focus, 1e-6), 1 - 1e-6), _is_familiar(scene, match)
    logit = max(min(math.log(focus / (1 - focus)), _MAX_LOGIT), -_MAX_LOGIT)
    # Words that only carry a task on say little about their service, so the retriever's view of them does not count.
    carries_on = is_familiar and not _may_be_request(scene, match)
    task = scene.state.task
    gaps = (
        set(match.intent.required_slots) - task.slots.keys()
        if task and task.is_waiting and match.is_for(task)
        else set()
    )
    answers = carries_on and any(update.slot in gaps and update.span for update in match.reading.updates)
    evidence = FAMILIAR_BONUS * is_familiar + ANSWER_BONUS * answers + VALUE_WEIGHT * _listed(scene, match)
    return logit + evidence + (0.0 if carries_on else RETRIEVAL_WEIGHT * similarity_gap)


def _listed(scene: Scene, match: Match) -> int:
    """1 if the job's lists have the names that were read for it, -1 if they lack one, and 0 if there are none."""
    live, text = match.live, scene.said.text
    named = ((u, live.schema.slot.get(u.slot)) for u in match.reading.updates if u.span and not u.excluded)
    listed = (
        u
        for u, slot in named
        if slot and slot.is_categorical and not slot.is_boolean and live.types[u.slot] in TEXT_TYPES
    )
    found = [(u.source, bool(live.names.match(u.slot, text[slice(*u.span or ())]))) for u in listed]
    return -1 if (Source.SPAN, False) in found else int(any(is_known for _, is_known in found))


def same_job(first: Match, second: Match) -> bool:
    """Whether two services' intents are described alike, or named alike and described not too differently."""
    intents = [first.intent, second.intent]
    names = {tuple(map(singular, identifier_words(intent.name))) for intent in intents}
    likeness = fuzz.token_sort_ratio(*(name_key(intent.description or intent.name) for intent in intents))
    return likeness >= 85 or (len(names) == 1 and likeness >= 40)
