"""How well a message fits a job, by the retriever, the tracker and the names that its service knows."""

import math
from datetime import datetime

from rapidfuzz import fuzz

from app.language.phrases import Cue
from app.language.values import TEXT_TYPES, resolve
from app.language.values.naming import vocabulary
from app.language.values.words import identifier_words, name_key, singular
from app.understanding.scene import Match, Scene
from models.types import Source, UserAct

# The retriever's scores
MIN_SIMILARITY = 0.2
WORTH_ASKING = 0.3
LIKELY = 0.45
CLEAR = 0.55
SURE_OF_SEARCH = 0.65
SURE = 0.75
NAME_BONUS = 0.2
# The tracker's
MIN_FOCUS_IF_CLEAR = 0.05
MIN_FOCUS = 0.3
MIN_FOCUS_TO_START = 0.45
MIN_REQUEST = 0.25
MIN_REQUEST_TO_INTERRUPT = 0.5
# Both together, in log-odds
MIN_STRENGTH = 3.5
MAX_LOGIT = 4.0
RETRIEVAL_WEIGHT = 8.0
FAMILIAR_BONUS = 1.0
ANSWER_BONUS = 2.0
VALUE_WEIGHT = 1.5


def similarities(scene: Scene) -> dict[str, float]:
    """Each service's best score, the highest first. A name that few services know counts for them."""
    bonus = {name.service: NAME_BONUS / name.holders for name in sorted(scene.jobs.names, key=lambda n: -n.holders)}
    scores = {job.service: job.score + bonus.get(job.service, 0.0) for job in reversed(scene.jobs.best)}
    return dict(sorted(scores.items(), key=lambda item: (-item[1], item[0])))


def is_clear_request(scene: Scene, besides: str) -> bool:
    return any(job.service != besides and job.score >= CLEAR for job in scene.jobs.best[:1])


def is_familiar(scene: Scene, match: Match) -> bool:
    return any(scene.state.of(match.live.name))


def is_named(scene: Scene, match: Match) -> bool:
    return any(name.service == match.live.name for name in scene.jobs.names)


def is_substantial(match: Match) -> bool:
    reading = match.reading
    return reading.focus >= MIN_FOCUS and bool(reading.updates or reading.requested or match.has(UserAct.INFORM_INTENT))


def is_plausible(match: Match, similarity: float) -> bool:
    """The surer one model is that the message is for this job, the less the other has to be."""
    return _log_odds(match) + RETRIEVAL_WEIGHT * similarity >= MIN_STRENGTH


def _log_odds(match: Match) -> float:
    focus = min(max(match.reading.focus, 1e-6), 1 - 1e-6)
    return max(min(math.log(focus / (1 - focus)), MAX_LOGIT), -MAX_LOGIT)


def is_eligible(scene: Scene, match: Match, similarity: float) -> bool:
    """It takes a request to start a task."""
    reading, said, task, live = match.reading, scene.said, scene.state.task, match.live
    is_busy = task is not None and task.is_waiting
    is_sure = similarity >= (SURE if match.intent.is_transactional or is_busy else SURE_OF_SEARCH)
    if (is_sure and not match.has(UserAct.CANCEL)) or (is_familiar(scene, match) and reading.focus >= MIN_FOCUS):
        return True
    is_described = live.profile.is_catalogue(match.intent) and live.vocabulary.is_complete and not is_busy
    if similarity >= WORTH_ASKING and is_described and any(map(live.vocabulary.holds, said.describing)):
        return True
    if not is_plausible(match, similarity):
        return False
    has_values = reading.updates and (reading.focus >= MIN_FOCUS or listed(scene, match) > 0)
    if similarity >= LIKELY and has_values and len(said.content) > 2:
        return True
    is_about_a_name = said.is_question and is_named(scene, match)
    is_clear = similarity >= CLEAR and (match.has(UserAct.INFORM_INTENT) or is_about_a_name)
    asks = match.chance(UserAct.INFORM_INTENT) >= (MIN_REQUEST_TO_INTERRUPT if is_busy else MIN_REQUEST)
    asks = asks or is_about_a_name or (task is None and bool(reading.updates))
    return asks and reading.focus >= (MIN_FOCUS_IF_CLEAR if is_clear else MIN_FOCUS_TO_START)


def score(scene: Scene, match: Match, similarity_gap: float) -> float:
    total, task = _log_odds(match) + VALUE_WEIGHT * listed(scene, match), scene.state.task
    if not is_familiar(scene, match):
        return total + RETRIEVAL_WEIGHT * similarity_gap
    if may_be_request(scene, match):
        return total + FAMILIAR_BONUS + RETRIEVAL_WEIGHT * similarity_gap
    # Words that only carry a task on say little about their service, so the retriever's view of them does not count.
    gaps = set(match.intent.required_slots) - task.slots.keys() if task and match.is_for(task) else set()
    return total + FAMILIAR_BONUS + ANSWER_BONUS * any(one.slot in gaps and one.span for one in match.reading.updates)


def listed(scene: Scene, match: Match) -> int:
    """1 if the job's lists have the names that were read for it, -1 if they lack one, and 0 if there are none."""
    live, found = match.live, set()
    for update in match.reading.updates:
        slot = live.schema.slot.get(update.slot)
        is_listed = slot and slot.is_categorical and not slot.is_boolean and live.types[slot.name] in TEXT_TYPES
        if is_listed and update.span and not update.excluded:
            is_known = live.names.match(update.slot, scene.said.text[slice(*update.span)])
            found.add(1 if is_known else -1 if update.source == Source.SPAN else 0)
    return -1 if -1 in found else max(found, default=0)


def may_be_request(scene: Scene, match: Match) -> bool:
    """Whether words that a task could take may be a request for something else."""
    free = (u for u in match.reading.updates if u.span and match.live.types.get(u.slot) in TEXT_TYPES)
    # A free-text slot takes any words, even the object of "find me a ...", so taking them proves little.
    takes_any = any(update.slot not in match.live.checked for update in free)
    if match.has(UserAct.INFORM_INTENT) or (takes_any and scene.said.has(Cue.LOOKING)):
        return True
    is_open = len(unexplained(scene, match)) > 1 and not match.reading.requested
    return is_open and any(found >= LIKELY for name, found in similarities(scene).items() if name != match.live.name)


def unexplained(scene: Scene, match: Match) -> frozenset[str]:
    """The message's words that are neither a value nor in the job's description."""
    rest = scene.said.without(*(update.span for update in match.reading.updates if update.span))
    return rest.describing - vocabulary(match.live, match.intent)


def precedence(scene: Scene, match: Match) -> tuple[bool, int, int, str]:
    """Among services that do one job: the one in use, then the one that knows most of the values, then the one with
    fewest questions left, then the first by name."""
    live, updates = match.live, match.reading.updates
    said = [update for update in updates if update.source in (Source.SPAN, Source.CATEGORY)]
    unknown = [u for u in said if u.slot in live.checked and resolve(live, u.slot, u.value, now=datetime.min).problem]
    missing = set(match.intent.required_slots) - {update.slot for update in updates}
    return not is_familiar(scene, match), len(unknown) - len(said), len(missing), live.name


def same_job(first: Match, second: Match) -> bool:
    """Whether two services' intents are described alike, or named alike and described not too differently."""
    intents = [first.intent, second.intent]
    names = {tuple(map(singular, identifier_words(intent.name))) for intent in intents}
    likeness = fuzz.token_sort_ratio(*(name_key(intent.description or intent.name) for intent in intents))
    return likeness >= 85 or (len(names) == 1 and likeness >= 40)
