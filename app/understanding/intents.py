"""Which of its service's intents a message is about."""

import math
from dataclasses import replace

from app.dialog.acts import ActKind
from app.dialog.commands import Move
from app.dialog.results import title_of
from app.dialog.state import Task
from app.dialog.world import Profile
from app.language.phrases import Cue
from app.language.values import refinements
from app.language.values.naming import vocabulary
from app.language.values.traits import verbs_of
from app.understanding.evidence import MIN_FOCUS
from app.understanding.scene import Match, Scene
from cache_store.schema import Intent, SlotType
from models.types import Source, UserAct

ASKING = (UserAct.INFORM_INTENT, UserAct.AFFIRM_INTENT)
RETRIEVAL_WEIGHT = 12.0
DOUBT = 0.02
"""The least chance that the tracker's verdict leaves an intent."""
CLOSE = 0.35
CLOSE_IF_WEAK = 1.5
WEAK_MATCH = 0.3
PLAUSIBLE = 3.5
SURE_MATCH = 0.85


def with_intent(scene: Scene, match: Match) -> tuple[Match, tuple[Match, ...]]:
    """The match, read again if it is for another intent, and a sibling that fits a new request just as well."""
    task = next(scene.state.of(match.live.name), None)
    intent, rival = _in_course(scene, match, task) if task else None, None
    if intent is None:
        intent, rival = _requested(scene, match, task)
    chosen = match if intent.name == match.intent.name else scene.read([(match.live, intent.name)])[0]
    return replace(chosen, score=match.score), (replace(match, intent=rival),) if rival else ()


def _given(match: Match) -> set[str]:
    return {update.slot for update in match.reading.updates if update.source != Source.SYSTEM}


def _in_course(scene: Scene, match: Match, task: Task) -> Intent | None:
    """The intent, where the conversation so far settles it."""
    intents, profile, is_asking = match.live.schema.intent, match.live.profile, match.has(*ASKING)
    own = intents[task.intent]
    offered = [act.values[0] for act in task.last_acts if act.kind == ActKind.OFFER_INTENT]
    if offered and offered[0] in intents and match.has(UserAct.AFFIRM_INTENT):
        return intents[offered[0]]
    if not is_asking and not task.has_run and (sequel := _spelled_out(scene, match, task)):
        return sequel
    if task.is_waiting and own.is_transactional and _only_for(match, task, own):
        return own
    if (
        own.is_transactional
        and (task.is_waiting or scene.said.is_question)
        and (search := _search_instead(scene, match, task, profile))
    ):
        return search
    if task.has_run and match.has(UserAct.REQUEST) and (look_up := _look_up(match, task, profile)):
        return look_up
    if task.is_waiting and scene.said.has(Cue.CORRECTION) and not _given(match) - task.slots.keys():
        # The user puts one action in place of another.
        said = scene.said.describing - vocabulary(match.live, own)
        named = [one for one in intents.values() if one.is_transactional and said & verbs_of(one)]
        if len(named) == 1 and not match.live.booking_aliases.get(named[0].name):
            return named[0]
    if is_asking:
        return None
    if task.is_waiting:
        return own
    return intents[match.reading.intent or task.intent]


def _requested(scene: Scene, match: Match, task: Task | None) -> tuple[Intent, Intent | None]:
    intents = match.live.schema.intents
    if len(intents) == 1:
        return intents[0], None
    if not match.has(*ASKING) and match.reading.focus < MIN_FOCUS and match.live.profile.is_catalogue(match.intent):
        # The retriever alone chose it, so the tracker's view of its siblings says nothing.
        return match.intent, None
    similarity = scene.similarities(match.live)
    # The retriever has never heard of an intent that is disabled, so the tracker alone speaks for that.
    usual, forbidden = max(similarity.values(), default=0.0), scene.said.prohibition

    def score(intent: Intent) -> float:
        chance, near = match.reading.intents.get(intent.name, 0.0), similarity.get(intent.name, usual - 0.1)
        is_negated = forbidden and any(word.startswith(tuple(verbs_of(intent))) for word in forbidden.words)
        return math.log(DOUBT + chance) + RETRIEVAL_WEIGHT * (near + (near >= SURE_MATCH)) - 10 * bool(is_negated)

    best, second = sorted(intents, key=score, reverse=True)[:2]
    if not best.is_transactional and not (task and task.intent == best.name):
        given = _given(match) | (task.slots.keys() if task else set())
        best = _simplest(best, [one for one in intents if score(best) - score(one) < PLAUSIBLE], given)
    # Between a search and what it leads to, a wrong guess costs nothing.
    leads_to = best is second or any(map(match.live.profile.is_catalogue, (best, second)))
    is_open = task is None and best.enabled and second.enabled and not leads_to
    return best, second if is_open and score(best) - score(second) < (
        CLOSE if usual >= WEAK_MATCH else CLOSE_IF_WEAK
    ) else None


def _only_for(match: Match, task: Task, own: Intent) -> bool:
    """Whether the message gives a value that the task lacks, and that the sibling it sounds like has no use for."""
    rival = match.live.schema.intent.get(match.reading.intent or "", own)
    return not rival.is_transactional and bool(
        _given(match) & set(own.required_slots) - {*task.slots, *rival.parameters}
    )


def _spelled_out(scene: Scene, match: Match, task: Task) -> Intent | None:
    """A user who has now given what a search's transaction needs, and more than the search takes, has chosen."""
    search, given = match.live.schema.intent[task.intent], _given(match)
    sequel = None if search.is_transactional else match.live.profile.sequel(search)
    if sequel is None or not sequel.is_transactional or scene.said.is_question or match.has(UserAct.REQUEST_ALTS):
        return None
    further, own = set(sequel.required_slots) - set(search.parameters), given | task.form.values.keys()
    if further & match.live.checked:
        # With results in hand, a name picks one of them.
        return sequel if task.is_waiting and given & further & match.live.checked else None
    return sequel if further and given & set(sequel.required_slots) and set(sequel.required_slots) <= own else None


def _search_instead(scene: Scene, match: Match, task: Task, profile: Profile) -> Intent | None:
    """In the middle of a transaction, the user may describe what they want, or ask what there is."""
    said, own, given = scene.said, match.live.schema.intent[task.intent], _given(match)
    asked = task.question.slot if task.is_waiting and task.question and task.question.slot not in given else ""
    searches = [one for one in profile.schema.intents if profile.is_catalogue(one) and profile.columns]
    search = next((one for one in searches if asked in one.result_slots and asked not in one.required_slots), None)
    named = {slot for mention in match.live.mentions(said.text) for slot in mention.slots}
    if search and asked in profile.columns:
        describes = ((given | named) & set(search.parameters)) - set(own.parameters) and asked not in named
        asks = said.has(Cue.LOOKING, Cue.LIST, Cue.ANY) or match.has(UserAct.REQUEST_ALTS, UserAct.HEDGE, UserAct.LIST)
        asks |= said.formula is Move.SKIP or (match.has(UserAct.INFORM_INTENT) and match.reading.intent == search.name)
        refined = refinements(match.live, search.name, said.text, scene.message.now)
        if describes or asks or refined.bounds or (refined.order and not scene.search_in(match.live)):
            return search
    if searches and task.is_waiting and not given and said.has(Cue.LOOKING) and asked in searches[0].required_slots:
        return searches[0]
    if not (searches and own.name in profile.bookings and said.is_question) or said.has(Cue.CORRECTION):
        return None
    is_of_another = title_of(profile, searches[0]) in named and match.has(
        UserAct.REQUEST, UserAct.LIST, UserAct.COMPARE
    )
    return searches[0] if is_of_another or said.has(Cue.LOOKING, Cue.COMPARE) else None


def _look_up(match: Match, task: Task, profile: Profile) -> Intent | None:
    """After a transaction, a question about the same record is for the intent that fetches it."""
    # "What is owed on that account?" names the record's key, and does not ask for it.
    asked = {name for name in match.reading.requested if profile.types[name] != SlotType.CODE or name not in task.slots}
    for intent in () if asked and asked <= {*task.slots, *task.row} else profile.schema.intents:
        is_by_key = not intent.is_transactional and not profile.is_catalogue(intent)
        if is_by_key and set(intent.required_slots) <= task.slots.keys() and asked <= set(intent.result_slots):
            return intent
    return None


def _simplest(best: Intent, close: list[Intent], given: set[str]) -> Intent:
    """Of searches that fit about as well, the one that asks for least: one way before there and back."""
    for other in close:
        extra = set(best.required_slots) - set(other.parameters)
        if not other.is_transactional and set(other.required_slots) < set(best.required_slots) and not extra & given:
            return other
    return best
