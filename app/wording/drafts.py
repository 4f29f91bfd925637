"""A reply's acts as finished sentences, and as drafts whose wording a generator may improve."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from app.dialog.acts import Act, ActKind
from app.language.english import capitalised, sentence, stems, uncapitalised
from app.language.phrasing.asking import question
from app.language.phrasing.cues import Cue, Purpose
from app.language.phrasing.roles import Role, is_internal_id
from app.language.phrasing.units import unit_name
from app.wording import results, surveys
from app.wording.cues import MAX_MARKS, is_picked, offer_cue, slot_cue, task_cue
from app.wording.filling import fill
from app.wording.notices import notice
from app.wording.overrides import COUNT, overridden
from app.wording.readback import read_back
from app.wording.refusals import choices
from app.wording.scene import Scene, truth
from app.wording.speech import Speech

_MOST_OPTIONS = 6
_SORRY = "Sorry, "
_VERBATIM = (ActKind.ANSWER, ActKind.REASON)
_NEWS_ORDER = {
    ActKind.NOTIFY_SUCCESS: 0,
    ActKind.NOTIFY_FAILURE: 0,
    ActKind.INFORM_COUNT: 1,
    ActKind.OFFER: 2,
    ActKind.INFORM: 2,
}
_LEAVE_NO_ROOM_FOR_A_QUESTION = frozenset(
    {
        *(ActKind.REQUEST, ActKind.CONFIRM, ActKind.OFFER_INTENT, ActKind.REQ_MORE, ActKind.CLARIFY_VALUE),
        *(ActKind.CLARIFY_INTENT, ActKind.DECLINED, ActKind.NEXT_UP, ActKind.ALSO_FOUND, ActKind.RESUMED),
    }
)
_TASK_PURPOSES = {
    ActKind.OFFER_INTENT: Purpose.INVITE,
    ActKind.NOTIFY_SUCCESS: Purpose.SUCCEED,
    ActKind.NOTIFY_FAILURE: Purpose.FAIL,
}


@dataclass(frozen=True, slots=True)
class Draft:
    cue: Cue
    scene: Scene
    acts: Sequence[Act] = ()
    """A sentence has `{n}` for the values of the n-th."""
    lead: str = ""
    """Goes before the sentence, after which comes a comma."""
    options: str = ""
    """Goes before the question mark."""
    measure: str = ""
    """The unit in which to answer."""

    @property
    def can_pair(self) -> bool:
        """Whether it can be joined to a like sentence with "and"."""
        return not (self.lead or self.options)

    def finished(self, written: str) -> str:
        chosen = written or self.cue.plain
        joint = "or" if self.cue.purpose is Purpose.SUGGEST else "and"
        if self.lead:
            chosen = f"{{{len(self.acts)}}}, {uncapitalised(chosen)}"
        text = fill(chosen, [*(self.scene.listed(act.slot, act.values, joint, chosen) for act in self.acts), self.lead])
        addition = f" in {self.measure}" if stems(self.measure) - stems(chosen) else self.options
        return f"{text.removesuffix('?')}{addition}?" if addition else text


def _draft(cue: Cue, scene: Scene, plain: str, acts: Sequence[Act] = (), lead: str = "") -> Draft:
    return Draft(replace(cue, plain=plain), scene, acts, lead)


def drafted(speech: Speech) -> list[str | Draft]:
    parts: list[str | Draft] = []
    has_apologised = False
    for run in _runs(speech.acts):
        for part in filter(None, _parts(speech, run)):
            if isinstance(part, str) and has_apologised and part.startswith(_SORRY) and run[0].kind not in _VERBATIM:
                part = capitalised(part.removeprefix(_SORRY))
            has_apologised |= (part if isinstance(part, str) else part.cue.plain).startswith(_SORRY)
            parts.append(part)
    return parts


def _runs(acts: Sequence[Act]) -> list[list[Act]]:
    """Neighbouring acts of one kind, with prices in their read-back. The outcome of a call comes before its details."""
    runs = [list(run) for _, run in groupby(acts, _kind)]
    stretches = groupby(runs, lambda run: run[0].kind in _NEWS_ORDER)
    return [run for _, stretch in stretches for run in sorted(stretch, key=lambda run: _NEWS_ORDER.get(run[0].kind, 0))]


def _kind(act: Act) -> ActKind:
    return ActKind.CONFIRM if act.kind is ActKind.PRICE else act.kind


def _parts(speech: Speech, run: list[Act]) -> Sequence[str | Draft]:
    kind, kinds = _kind(run[0]), {act.kind for act in speech.acts}
    scene = Scene.of(speech, run[0].values[0] if kind is ActKind.OFFER_INTENT and run[0].values else speech.intent)
    if kind is ActKind.REQUEST:
        return [_request(speech, scene, act) for act in run]
    if own := overridden(scene, kind, run, _known(speech)):
        return [own]
    match kind:
        case ActKind.CONFIRM:
            return [read_back(scene, run)]
        case ActKind.RESUMED if ActKind.CONFIRM in kinds:  # The read-back names the task.
            return ["Now for your next request." if run[0].detail == "next" else "Let's get back to where we were."]
        case ActKind.ALREADY_DONE if ActKind.CONFIRM in kinds:
            return ["That has already been done once, so this would be a second request."]
        case ActKind.LIST_VALUES if ActKind.COUNT_VALUES in kinds:
            return [surveys.those_counted(scene, run[0])]
        case ActKind.OFFER if ActKind.NOTIFY_FAILURE in kinds:
            return [results.instead(scene, run)]
        case ActKind.OFFER:
            return list(_offer(speech, scene, run))
        case ActKind.INFORM:
            return [_inform(scene, act) for act in run]
        case ActKind.INFORM_COUNT:
            return [_draft(task_cue(scene, Purpose.COUNT), scene, results.count(scene), run[:1])]
        case ActKind.OFFER_INTENT | ActKind.NOTIFY_SUCCESS | ActKind.NOTIFY_FAILURE if not scene.action:
            return [_draft(task_cue(scene, _TASK_PURPOSES[kind]), scene, notice(scene, run))]
        case ActKind.REQ_MORE | ActKind.GOODBYE:
            return [
                _draft(Cue(Purpose.MORE if kind is ActKind.REQ_MORE else Purpose.FAREWELL), scene, notice(scene, run))
            ]
        case _:
            return [notice(scene, run)]


def _known(speech: Speech) -> dict[str, Sequence[str]]:
    given = (act for act in speech.acts if act.kind in (ActKind.OFFER, ActKind.INFORM, ActKind.INFORM_COUNT))
    known: dict[str, Sequence[str]] = {slot: (value,) for slot, value in speech.values.items()}
    return known | {act.slot or COUNT: act.values for act in given if act.values}


def _request(speech: Speech, scene: Scene, act: Act) -> str | Draft:
    slot, field, cue = scene.slot(act.slot), scene.field(act.slot), slot_cue(scene, act)
    lead = (
        ""
        if act.item is None
        else f"For the {act.detail}"
        if act.detail
        else f"For item {act.item + 1}" * bool(act.item)
    )
    if cue.purpose is Purpose.PROPOSE:
        return _draft(cue, scene, f"Should {field.label.definite} be {{0}}?", [act], lead)
    if own := slot.question or overridden(scene, act.kind, [act], _known(speech)):
        return f"{lead}: {own}" if lead else own
    if field.role is Role.BOOLEAN:
        return _draft(cue, scene, f"{capitalised(scene.flag(act.slot).question)}?", lead=lead)
    plain = f"{capitalised(question(field, scene.own_task, is_picked(scene, act.slot)))}?"
    draft = _draft(cue, scene, plain, lead=lead)
    just_listed = any(other.kind is ActKind.INVALID_VALUE and other.slot == act.slot for other in speech.acts)
    options = act.values or (choices(slot) if field.role is Role.CHOICE and not just_listed else ())
    if len(options) < 2 or scene.is_sensitive(act.slot):
        is_measured = field.role is Role.NUMBER and not field.label.counted
        return replace(draft, measure=unit_name(scene.unit(act.slot))) if is_measured else draft
    if len(options) > _MOST_OPTIONS and not act.values:
        return replace(draft, options=f" (for example {scene.listed(act.slot, options[:3], 'or')})")
    return replace(draft, options=f": {scene.listed(act.slot, options, 'or')}")


def _inform(scene: Scene, act: Act) -> str | Draft:
    role = scene.role(act.slot)
    if not any(act.values) or (role is Role.BOOLEAN and truth(act.values[0]) is None):
        return notice(scene, [replace(act, kind=ActKind.NO_ANSWER)])
    if role is Role.BOOLEAN:
        return _draft(slot_cue(scene, act), scene, sentence(scene.flag(act.slot).said(bool(truth(act.values[0])))))
    if scene.field(act.slot).is_whole_answer:
        return sentence(scene.listed(act.slot, act.values))
    if _is_a_passage(scene, act):
        return sentence(f'{scene.label(act.slot).definite} reads, "{scene.listed(act.slot, act.values)}"')
    return _draft(slot_cue(scene, act), scene, sentence(results.fact(scene, act.slot)), [act])


def _is_a_passage(scene: Scene, act: Act) -> bool:
    if scene.field(act.slot).is_whole_answer:
        return True
    is_text = scene.role(act.slot) in (Role.TEXT, Role.PROSE) and not scene.is_name(act.slot)
    return is_text and len(act.values[0].split()) > 7 and act.values[0][0].isupper()


def _offer(speech: Speech, scene: Scene, run: Sequence[Act]) -> Iterator[str | Draft]:
    kinds = {act.kind: act for act in speech.acts}
    run = sorted((act for act in run if any(act.values)), key=lambda act: not scene.is_name(act.slot))
    is_named = bool(run) and scene.is_name(run[0].slot)
    run = [act for act in run if not (is_named and act is not run[0] and is_internal_id(scene.slot(act.slot)))]
    first = [act for act in run if scene.role(act.slot) is not Role.BOOLEAN and not _is_a_passage(scene, act)][
        :MAX_MARKS
    ]
    is_named = bool(first) and scene.is_name(first[0].slot)
    count = kinds[ActKind.INFORM_COUNT].values[:1] if ActKind.INFORM_COUNT in kinds else ()
    if first and first[0].values[1:] and not is_named:
        yield surveys.list_values(scene, first)
    elif first:
        may_ask = scene.task.searches and _LEAVE_NO_ROOM_FOR_A_QUESTION.isdisjoint(kinds)
        opening = (
            "How about {}?" if may_ask else "It's {}." if count == ("1",) else "One is {}." if count else "I found {}."
        )
        lead = "For the first" if count not in ((), ("1",)) and not is_named else ""
        slots = [act.slot for act in first]
        yield _draft(offer_cue(scene, slots, may_ask), scene, results.offer(scene, slots, opening), first, lead)
    yield from (_inform(scene, act) for act in run if act not in first)
