"""Words a reply one sentence at a time: the operator's sentence, else the generator's, else the plain one."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Protocol

from app.dialog.acts import Act, ActKind
from app.language.english import listing, stems, uncapitalised
from app.language.labels import unit
from app.wording.cache import WordingCache
from app.wording.checks import CHECKS_VERSION, fault
from app.wording.cues import MAX_MARKS, Cue, Purpose, Role, Scene
from app.wording.filling import fill, shown
from app.wording.notices import choices, notice
from app.wording.overrides import COUNT, overridden
from app.wording.plain import plain_sentence
from app.wording.readback import read_back
from app.wording.speech import Speech, Wording
from cache_store.schema import Intent

_BEAMS = (1, 4)
_MOST_OPTIONS = 6
_NEWS_ORDER = {
    ActKind.NOTIFY_SUCCESS: 0,
    ActKind.NOTIFY_FAILURE: 0,
    ActKind.INFORM_COUNT: 1,
    ActKind.OFFER: 2,
    ActKind.INFORM: 2,
}
_PAIRED = {Purpose.ASK: ("?", ", and "), Purpose.TELL: (".", " and ")}
"""The mark that ends the first of two like sentences, and what takes its place when they are joined."""
_ASKING = frozenset(
    {
        *(ActKind.REQUEST, ActKind.CONFIRM, ActKind.OFFER_INTENT, ActKind.REQ_MORE),
        *(ActKind.CLARIFY_VALUE, ActKind.CLARIFY_INTENT, ActKind.DECLINED),
    }
)


class SentenceWriter(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def write(self, prompts: Sequence[str], beams: int) -> list[list[str]]: ...


@dataclass(frozen=True, slots=True)
class _Draft:
    """A sentence that the generator may write."""

    cue: Cue
    scene: Scene
    acts: Sequence[Act] = ()
    """The act that gives each of the cue's values."""
    options: str = ""
    """Goes before the question mark."""
    measure: str = ""
    """The unit in which to answer."""

    def finished(self, sentence: str) -> str:
        joint = "or" if self.cue.purpose is Purpose.SUGGEST else "and"
        values = [listing([shown(self.scene, a.slot, value, sentence) for value in a.values], joint) for a in self.acts]
        text = fill(sentence, values)
        addition = f" in {self.measure}" if stems(self.measure) - stems(sentence) else self.options
        return f"{text.removesuffix('?')}{addition}?" if addition else text


@dataclass(frozen=True, slots=True)
class Wordsmith:
    generator: SentenceWriter
    cache: WordingCache

    def word(self, speech: Speech) -> Wording:
        parts = [part for run in _runs(speech.acts) for part in _parts(speech, run)]
        written = self._sentences({part.cue for part in parts if isinstance(part, _Draft)})
        sentences = {cue: sentence or plain_sentence(cue) for cue, sentence in written.items()}
        return Wording(" ".join(dict.fromkeys(_texts(parts, sentences))), plain=not all(written.values()))

    def _sentences(self, cues: set[Cue]) -> dict[Cue, str]:
        """An empty sentence records that none passed the checks, so that the failure is not decoded again either."""
        found = {cue: self.cache.get(self._key(cue)) for cue in cues}
        return {cue: self._write(cue) if sentence is None else sentence for cue, sentence in found.items()}

    def _write(self, cue: Cue) -> str:
        candidates = (sentence for beams in _BEAMS for sentence in self.generator.write([cue.prompt], beams)[0])
        sentence = next((candidate for candidate in candidates if not fault(cue, candidate)), "")
        self.cache.set(self._key(cue), sentence)
        return sentence

    def _key(self, cue: Cue) -> str:
        checked = [(sorted(subject.names), sorted(subject.values)) for subject in cue.subjects]
        signature = ascii((self.generator.fingerprint, CHECKS_VERSION, cue.prompt, checked))
        return hashlib.sha256(signature.encode()).hexdigest()[:32]


def _texts(parts: Sequence[str | _Draft], sentences: Mapping[Cue, str]) -> list[str]:
    texts: list[str] = []
    open_purpose = None
    for part in parts:
        if isinstance(part, str):
            texts.append(part)
            open_purpose = None
            continue
        sentence = sentences[part.cue]
        text, purpose = part.finished(sentence), None if part.options.startswith(":") else part.cue.purpose
        if purpose is open_purpose and purpose in _PAIRED and not sentence.startswith("{"):
            end, joint = _PAIRED[part.cue.purpose]
            texts[-1] = texts[-1].removesuffix(end) + joint + uncapitalised(text)
            open_purpose = None
        else:
            texts.append(text)
            open_purpose = purpose
    return texts


def _runs(acts: Sequence[Act]) -> list[list[Act]]:
    """Neighbouring acts of one kind. The outcome of a call comes before its details."""
    runs = [list(run) for _, run in groupby(acts, lambda act: act.kind)]
    stretches = groupby(runs, lambda run: run[0].kind in _NEWS_ORDER)
    return [run for _, stretch in stretches for run in sorted(stretch, key=lambda run: _NEWS_ORDER.get(run[0].kind, 0))]


def _parts(speech: Speech, run: list[Act]) -> list[str | _Draft]:
    kind = run[0].kind
    scene = _scene(speech, run[0].values[0] if kind is ActKind.OFFER_INTENT and run[0].values else speech.intent)
    if kind is ActKind.REQUEST:
        return [_request(speech, scene, act) for act in run]
    if own := overridden(scene, run, _known(speech)):
        return [own]
    match kind:
        case ActKind.CONFIRM:
            return [read_back(scene, run)]
        case ActKind.RESUMED if any(act.kind is ActKind.CONFIRM for act in speech.acts):
            return ["Back to where we were."]  # The read-back names the task.
        case ActKind.OFFER:
            kinds = {act.kind for act in speech.acts}
            opening = ["I can offer this instead."] if ActKind.NOTIFY_FAILURE in kinds else []
            return [*opening, *_offer(scene, run, may_ask=kinds.isdisjoint({*_ASKING, ActKind.ALSO_FOUND}))]
        case ActKind.INFORM:
            return [_inform(scene, act) for act in run]
        case ActKind.INFORM_COUNT:
            return [_Draft(scene.task_cue(Purpose.COUNT), scene, run[:1])]
        case ActKind.OFFER_INTENT:
            return [_Draft(scene.task_cue(Purpose.INVITE), scene)]
        case ActKind.NOTIFY_SUCCESS:
            return [_Draft(scene.task_cue(Purpose.SUCCEED), scene)]
        case ActKind.NOTIFY_FAILURE:
            return [_Draft(scene.task_cue(Purpose.FAIL), scene)]
        case ActKind.REQ_MORE:
            return [_Draft(Cue(Purpose.MORE), scene)]
        case ActKind.GOODBYE:
            return [_Draft(Cue(Purpose.FAREWELL), scene)]
        case _:
            return [notice(scene, run)]


def _scene(speech: Speech, intent: str | None) -> Scene:
    if not intent:
        return Scene(speech.service, None)
    known = speech.service.schema.intent.get(intent) if speech.service else None
    return Scene(speech.service, known or Intent.model_construct(name=intent))


def _known(speech: Speech) -> dict[str, str]:
    given = (act for act in speech.acts if act.kind in (ActKind.OFFER, ActKind.INFORM, ActKind.INFORM_COUNT))
    return dict(speech.values) | {act.slot or COUNT: act.values[0] for act in given if act.values}


def _request(speech: Speech, scene: Scene, act: Act) -> str | _Draft:
    slot, cue = scene.slot(act.slot), scene.slot_cue(act)
    if cue.purpose is Purpose.PROPOSE:
        return _Draft(cue, scene, [act])
    if own := slot.question or overridden(scene, [act], _known(speech)):
        return own
    role = cue.subjects[0].role
    just_listed = any(other.kind is ActKind.INVALID_VALUE and other.slot == act.slot for other in speech.acts)
    options = act.values or (choices(slot) if role is Role.CHOICE and not just_listed else ())
    if len(options) < 2 or role is Role.BOOLEAN:
        return _Draft(cue, scene, measure=unit(slot) if role is Role.NUMBER else "")
    texts = [shown(scene, act.slot, option) for option in options]
    if len(texts) > _MOST_OPTIONS and not act.values:
        return _Draft(cue, scene, options=f" (for example {listing(texts[:3], 'or')})")
    return _Draft(cue, scene, options=f": {listing(texts, 'or')}")


def _inform(scene: Scene, act: Act) -> str | _Draft:
    is_boolean = scene.role(act.slot) is Role.BOOLEAN
    if not any(act.values) or (is_boolean and act.values[0].lower() not in ("true", "false")):
        return notice(scene, [replace(act, kind=ActKind.NO_ANSWER)])
    return _Draft(scene.slot_cue(act), scene, [act])


def _offer(scene: Scene, run: Sequence[Act], may_ask: bool) -> Iterator[str | _Draft]:
    booleans = [act for act in run if scene.role(act.slot) is Role.BOOLEAN]
    acts = sorted(
        (act for act in run if act not in booleans and any(act.values)), key=lambda a: not scene.is_name(a.slot)
    )
    if first := acts[:MAX_MARKS]:
        yield _Draft(scene.offer_cue([act.slot for act in first], may_ask), scene, first)
    yield from (_inform(scene, act) for act in acts[MAX_MARKS:] + booleans)
