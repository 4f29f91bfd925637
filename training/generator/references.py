"""The sentences that SGD's crowd workers wrote for each cue, delexicalised."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from app.dialog.acts import Act, ActKind
from app.importing.sgd import Action, Dialogue, Frame, exchanges
from app.language.english import capitalised
from app.wording.checks import fault
from app.wording.cues import Cue

_PRAISE = re.compile(r"\b(?:really |very )?(?:nice|good|great|lovely|popular|well.known) (?!day|for)|\balso ")
_INTERJECTION = re.compile(r"^(?:(?:ok|okay|sure|yes|no|great|alright|well|and|so)[,!.]? )+", re.IGNORECASE)
_MOST_COMPARED = 40


@dataclass(frozen=True, slots=True)
class Occasion:
    """Acts that make one sentence, with their values reduced to what the wording depends on."""

    service: str
    intent: str
    acts: tuple[Act, ...]


def system_frames(dialogues: Iterable[Dialogue]) -> Iterator[tuple[str, Frame, str]]:
    """Each system turn's intent, frame and text."""
    for dialogue in dialogues:
        intents: dict[str, str] = {}
        for user, system in exchanges(dialogue):
            for frame in user["frames"]:
                if frame["state"]["active_intent"] != "NONE":
                    intents[frame["service"]] = frame["state"]["active_intent"]
            frame = system["frames"][0]
            if frame["service"] in intents:
                yield intents[frame["service"]], frame, system["utterance"]


def to_act(action: Action) -> Act:
    kind = ActKind(action["act"].lower())
    slot = "" if kind in (ActKind.INFORM_COUNT, ActKind.OFFER_INTENT) else action["slot"]
    return Act(kind, slot, tuple(action["canonical_values"]))


def collect(dialogues: Iterable[Dialogue]) -> dict[Occasion, Counter[str]]:
    """Every sentence of a turn is a candidate for each of its occasions. The checks tell later which it was for."""
    pools: dict[Occasion, Counter[str]] = {}
    for intent, frame, text in system_frames(dialogues):
        acts = [_signature(to_act(action)) for action in frame["actions"] if action["act"] != "CONFIRM"]
        sentences = _sentences(_delexicalised(frame, text)) if acts else []
        requests = sum(act.kind is ActKind.REQUEST for act in acts)
        if requests and requests != sum(sentence.endswith("?") for sentence in sentences):
            continue
        for act in acts:
            if act.kind is not ActKind.OFFER:
                pools.setdefault(Occasion(frame["service"], intent, (act,)), Counter()).update(sentences)
        offers = tuple(act for act in acts if act.kind is ActKind.OFFER)
        if offers and not any(act.kind is ActKind.NOTIFY_FAILURE for act in acts):
            offer = " ".join(sentence for sentence in sentences if "{" in sentence and "{count}" not in sentence)
            pools.setdefault(Occasion(frame["service"], intent, offers), Counter())[offer] += 1
    return pools


def typical(cue: Cue, pool: Counter[str], slots: Sequence[str]) -> list[str]:
    """The sentences that pass the checks, the one that is most like the others first."""
    marks = {slot: f"{{{place}}}" for place, slot in enumerate(slots)}
    passed: Counter[str] = Counter()
    for named, count in pool.most_common(600):
        sentence = re.sub(r"\{(\w+)\}", lambda found: marks.get(found[1], "#"), named)
        if not fault(cue, sentence) and not re.search(r"(?<![.?]) [A-Z][a-z]|\bi\b", sentence):
            passed[sentence] += count
            if len(passed) == _MOST_COMPARED:
                break
    # A sentence that nobody else came close to is as likely to be a slip as a style.
    if passed.total() < 4:
        return []
    pairs = {sentence: set(zip(split := ["", *sentence.split()], split[1:], strict=False)) for sentence in passed}
    return sorted(passed, key=lambda sentence: -_agreement(sentence, pairs, passed))


def _agreement(sentence: str, pairs: Mapping[str, set[tuple[str, str]]], counts: Counter[str]) -> float:
    own = pairs[sentence]
    return sum(count * len(own & pairs[other]) / len(own | pairs[other]) for other, count in counts.items())


def _signature(act: Act) -> Act:
    if act.kind is ActKind.OFFER_INTENT or act.values in (("True",), ("False",)):
        return act
    return Act(act.kind, act.slot, ("",) if len(act.values) == 1 or act.kind is not ActKind.REQUEST else ())


def _delexicalised(frame: Frame, text: str) -> str:
    for span in sorted(frame["slots"], key=lambda span: -span["start"]):
        text = f"{text[: span['start']]}{{{span['slot']}}}{text[span['exclusive_end'] :]}"
    for action in frame["actions"]:
        # A 1 is left in, and so fails the checks: the generator writes plurals, and filling in makes them singular.
        if f"{{{action['slot']}}}" not in text and action["values"] not in ([], ["1"]) and action["slot"] != "intent":
            value = rf"(?<![\w{{]){re.escape(action['values'][0])}(?![\w}}])"
            text = re.sub(value, f"{{{action['slot']}}}", text, flags=re.IGNORECASE)
    return text


def _sentences(text: str) -> list[str]:
    sentences = re.split(r"(?<=[.?!]) ", " ".join(_PRAISE.sub("", text).split()))
    return [capitalised(rest) for sentence in sentences if (rest := _INTERJECTION.sub("", sentence + " ").strip())]
