"""How often a plain sentence has to stand in for the generator's, on SGD's gold system acts."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.dialog.acts import ActKind
from app.importing.sgd import Sgd
from app.language.values import LiveService
from app.wording import Wordsmith
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import SentenceWriter
from cache_store.embedded import EmbeddedCache
from training.generator.references import system_frames, to_act

_ALIKE_EVERYWHERE = {ActKind.REQ_MORE, ActKind.GOODBYE}


@dataclass(frozen=True, slots=True)
class Reply:
    speech: Speech
    wording: Wording
    decoded: bool
    milliseconds: float


class _Watched:
    def __init__(self, writer: SentenceWriter) -> None:
        self._writer = writer
        self.fingerprint = writer.fingerprint
        self.calls = 0

    def write(self, prompts: Sequence[str], beams: int) -> list[list[str]]:
        self.calls += 1
        return self._writer.write(prompts, beams)


def unseen_speeches(sgd: Sgd, split: str, variant: int = 0) -> Iterator[Speech]:
    """System turns of services that train lacks, less read-backs and those that only say goodbye or offer more help."""
    seen = sgd.services("train")
    forms = {name: form for name, form in sgd.reworded(split, variant).items() if name not in seen}
    frames = [(intent, frame) for intent, frame, _ in system_frames(sgd.dialogues(split)) if frame["service"] in forms]
    columns: dict[str, dict[str, dict[str, None]]] = {name: {} for name in forms}
    for _, frame in frames:
        for row in frame.get("service_results", ()):
            for slot, value in row.items():
                columns[frame["service"]].setdefault(forms[frame["service"]].slots[slot], {})[value] = None
    lives = {
        name: LiveService.build(form.service, {slot: list(values) for slot, values in columns[name].items()})
        for name, form in forms.items()
    }
    for intent, frame in frames:
        form = forms[frame["service"]]
        acts = [replace(act, slot=form.slots.get(act.slot, "")) for act in map(to_act, frame["actions"])]
        acts = [replace(a, values=(form.intents[a.values[0]],)) if a.kind is ActKind.OFFER_INTENT else a for a in acts]
        kinds = {act.kind for act in acts}
        if ActKind.CONFIRM not in kinds and kinds - _ALIKE_EVERYWHERE:
            yield Speech(tuple(acts), lives[frame["service"]], form.intents[intent])


def replies(writer: SentenceWriter, speeches: Iterator[Speech]) -> Iterator[Reply]:
    """Words each speech in turn, starting from an empty cache."""
    watched = _Watched(writer)
    wordsmith = Wordsmith(watched, EmbeddedCache())
    for speech in speeches:
        calls, started = watched.calls, time.perf_counter()
        wording = wordsmith.word(speech)
        yield Reply(speech, wording, watched.calls > calls, (time.perf_counter() - started) * 1000)
