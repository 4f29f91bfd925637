"""Which service a turn is for."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from rapidfuzz import fuzz

from app.dialog.answers import dictation, may_be_request, plain_answer
from app.dialog.context import Lookup, tracker_input
from app.dialog.ports import Message
from app.dialog.state import DialogState
from app.language.values import LiveService, resolve
from app.language.values.words import identifier_words, name_key, singular
from models.types import Reading, Retrieved, Source, TrackerInput, UserAct

Track = Callable[[Sequence[TrackerInput]], list[Reading]]
Retrieve = Callable[[], Sequence[Retrieved]]
"""The entries closest to the turn, best first. Calling it again costs nothing."""

MAX_RIVALS = 3
RIVAL_MARGIN = 0.12
"""A service that the retriever scores this far below its best cannot win, and gets no pass."""
MIN_SIMILARITY = 0.2
CLEAR_REQUEST = 0.55
KEEPS_FLOOR = 0.9
SURELY_KEEPS_FLOOR = 0.98
MIN_FOCUS = 0.3
MIN_FOCUS_TO_START = 0.45
MIN_FOCUS_IF_CLEAR = 0.05
RETRIEVAL_WEIGHT = 8.0
FAMILIAR_BONUS = 1.0
TWIN_MARGIN = 1.5
MIN_REQUEST = 0.25
CLOSE = 0.25
_MAX_LOGIT = 4.0


@dataclass(frozen=True, slots=True)
class Heard:
    live: LiveService
    reading: Reading
    score: float = 0.0
    may_be_request: bool = False
    """What it took for free text reads as a request, perhaps for another service."""

    @property
    def best_intent(self) -> str:
        return max(self.live.schema.intent, key=lambda name: self.reading.intents.get(name, 0.0))


@dataclass(frozen=True, slots=True)
class Route:
    chosen: Heard | None
    """None if the turn is for no service."""
    fallback: Heard | None
    """The service that has the floor, or failing that the closest one. Its reading tells the general acts."""
    rival: Heard | None = None
    """Another job that fits a new request just as well."""


def route(state: DialogState, message: Message, retrieve: Retrieve, lookup: Lookup, track: Track) -> Route:
    """A turn that plainly carries on the task under way needs one pass at most, and no retrieval."""

    def hear(lives: Sequence[LiveService], context: DialogState = state) -> list[Heard]:
        return heard_by(lives, context, message.text, lookup, track)

    live, left = lookup(state.service or ""), lookup(state.interrupted() or "")
    if live and (plain := plain_answer(state, live, message)):
        return Route(Heard(live, plain), Heard(live, plain))
    active = [
        replace(one, may_be_request=may_be_request(one.live, one.reading, message.text))
        for one in hear([live] if live else [])
    ]
    as_text = live and dictation(state, live, active[0].reading, message.text)
    dictated = Heard(live, as_text) if live and as_text else None
    if active and not dictated and _keeps_floor(active[0], retrieve, has_rival=left is not None):
        return Route(active[0], active[0])

    similarity = {entry.service: entry.score for entry in sorted(retrieve(), key=lambda entry: entry.score)}
    if dictated and all(score < CLEAR_REQUEST for name, score in similarity.items() if name != state.service):
        return Route(dictated, dictated)
    others = dict.fromkeys([*_closest(similarity, needs_one=not active), *([left.name] if left else [])])
    heard = active + hear([other for name in others if name != state.service and (other := lookup(name))])
    if not heard:
        return Route(None, None)
    if left and not any(_is_substantial(one.reading) for one in heard):
        # It may answer the question that the interrupted task left open.
        as_left = state.model_copy(update={"service": left.name, "last_acts": state.frames[left.name].last_acts})
        resumed = hear([left], as_left)[0]
        if resumed.reading.focus >= MIN_FOCUS and resumed.reading.updates:
            return Route(resumed, heard[0])
    best = _best(state, heard, similarity)
    return Route(dictated, heard[0]) if dictated and (not best.chosen or best.chosen.live is live) else best


def heard_by(lives: Sequence[LiveService], state: DialogState, text: str, lookup: Lookup, track: Track) -> list[Heard]:
    readings = track([tracker_input(state, live, text, lookup) for live in lives]) if lives else []
    return [Heard(live, _within(live, reading)) for live, reading in zip(lives, readings, strict=True)]


def _within(live: LiveService, reading: Reading) -> Reading:
    """No engine gets to fill a slot that is not the user's to fill."""
    return replace(reading, updates=tuple(u for u in reading.updates if u.slot in live.schema.settable))


def _closest(similarity: Mapping[str, float], needs_one: bool) -> list[str]:
    names = sorted(similarity, key=lambda name: (-similarity[name], name))
    if not names or similarity[names[0]] < MIN_SIMILARITY:
        return names[:needs_one]
    return [name for name in names[:MAX_RIVALS] if similarity[name] >= similarity[names[0]] - RIVAL_MARGIN]


def _best(state: DialogState, heard: Sequence[Heard], similarity: Mapping[str, float]) -> Route:
    lowest, highest = min(similarity.values(), default=0.0), max(similarity.values(), default=0.0)
    scored = (replace(one, score=_score(state, one, similarity.get(one.live.name, lowest) - highest)) for one in heard)
    ranked = sorted(
        (one for one in scored if _is_eligible(state, one.reading, similarity.get(one.live.name, 0.0))),
        key=lambda one: -one.score,
    )
    if not ranked:
        return Route(None, heard[0])
    first = ranked[0]
    twins = [one for one in ranked if first.score - one.score < TWIN_MARGIN and same_job(first, one)]
    rival = next((one for one in ranked if first.score - one.score < CLOSE and one not in twins), None)
    is_new = rival and not {first.live.name, rival.live.name} & state.frames.keys()
    return Route(min(twins, key=partial(_precedence, state)), heard[0], rival if is_new else None)


def _is_eligible(state: DialogState, reading: Reading, similarity: float) -> bool:
    """It takes a request to start a task, or at the very start of a conversation a value."""
    if reading.service in state.frames:
        return reading.focus >= MIN_FOCUS
    is_clear = similarity >= CLEAR_REQUEST and reading.has(UserAct.INFORM_INTENT)
    asks = reading.acts[UserAct.INFORM_INTENT] >= MIN_REQUEST or (state.service is None and bool(reading.updates))
    return asks and reading.focus >= (MIN_FOCUS_IF_CLEAR if is_clear else MIN_FOCUS_TO_START)


def _precedence(state: DialogState, heard: Heard) -> tuple[bool, int, int, str]:
    """Among services that do one job: the one in use, then the one that knows most of the values, then the one with
    fewest questions left, then the first by name."""
    live, updates = heard.live, heard.reading.updates
    said = [update for update in updates if update.source in (Source.SPAN, Source.CATEGORY)]
    unknown = [u for u in said if u.slot in live.checked and resolve(live, u.slot, u.value, now=datetime.min).problem]
    missing = set(live.schema.intent[heard.best_intent].required_slots) - {update.slot for update in updates}
    return live.name not in state.frames, len(unknown) - len(said), len(missing), live.name


def _is_substantial(reading: Reading) -> bool:
    return reading.focus >= MIN_FOCUS and bool(
        reading.updates or reading.requested or reading.has(UserAct.INFORM_INTENT)
    )


def _keeps_floor(active: Heard, retrieve: Retrieve, has_rival: bool) -> bool:
    reading = active.reading
    if reading.focus < KEEPS_FLOOR or (has_rival and not _is_substantial(reading)):
        return False
    # A new request that the retriever finds closer to another service gives that service a hearing.
    is_doubtful = (
        active.may_be_request
        or reading.has(UserAct.INFORM_INTENT)
        or (reading.focus < SURELY_KEEPS_FLOOR and bool(reading.updates))
    )
    return not is_doubtful or all(entry.service == active.live.name for entry in retrieve()[:1])


def _score(state: DialogState, heard: Heard, similarity_gap: float) -> float:
    focus = min(max(heard.reading.focus, 1e-6), 1 - 1e-6)
    logit = min(math.log(focus / (1 - focus)), _MAX_LOGIT)
    is_familiar = heard.live.name in state.frames
    # Words that only carry a task on say little about their service, so the retriever's view of them does not count.
    carries_on = is_familiar and not (heard.may_be_request or heard.reading.has(UserAct.INFORM_INTENT))
    return logit + FAMILIAR_BONUS * is_familiar + (0.0 if carries_on else RETRIEVAL_WEIGHT * similarity_gap)


def same_job(first: Heard, second: Heard) -> bool:
    """Whether two services' intents are described alike, or named alike and described not too differently."""
    intents = [heard.live.schema.intent[heard.best_intent] for heard in (first, second)]
    names = {tuple(map(singular, identifier_words(intent.name))) for intent in intents}
    likeness = fuzz.token_sort_ratio(*(name_key(intent.description or intent.name) for intent in intents))
    return likeness >= 85 or (len(names) == 1 and likeness >= 40)
