"""Has the generator write a service's sentences in the background, so that neither an edit nor a turn waits for it."""

import hashlib
import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from app.dialog.acts import ActKind
from app.language.phrasing.checks import CHECKS_VERSION
from app.language.phrasing.cues import Cue
from app.language.values import LiveService
from app.wording.cache import WordingCache
from app.wording.drafts import Draft, drafted
from app.wording.samples import sample_speeches
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import first_sound, word

log = logging.getLogger(__name__)

GENERATED: frozenset[str] = frozenset()
"""The kinds of sentence that the generator writes as well as the rules, judged blind. The shipped one has none."""

_BATCH = 4
_QUIET_S = 0.05
_MOST_MISSED = 1000


class SentenceWriter(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def write(self, prompts: Sequence[str]) -> list[str]: ...


class Scribe:
    def __init__(self, generator: SentenceWriter, cache: WordingCache, kinds: Collection[str] = GENERATED):
        self._generator = generator
        self._cache = cache
        self._kinds = kinds
        self._guard = threading.Lock()
        self._missed: dict[Cue, None] = {}
        self._edited: OrderedDict[str, LiveService] = OrderedDict()
        self._worker: threading.Thread | None = None
        self._last_turn = 0.0

    def prepare(self, service: LiveService) -> None:
        """Returns at once. The service that was edited last is written first."""
        if not self._kinds:
            return
        with self._guard:
            self._edited[service.name] = service
            self._edited.move_to_end(service.name)
            self._start()

    def word(self, speech: Speech) -> Wording:
        """A sentence that is not written yet is said in its plain form this time."""
        self._last_turn = time.monotonic()
        return word(speech, self._written)

    def word_when_written(self, speech: Speech) -> Wording:
        """The reply as it will be once its sentences are written. It waits for them, so it is not for a served turn."""
        self._write(self._cues([speech]))
        return word(speech, self._written)

    def wait(self) -> None:
        """Until all that has been asked for is written."""
        while worker := self._worker:
            worker.join()

    def _written(self, cue: Cue) -> str:
        if cue.kind not in self._kinds:
            return cue.plain
        sentence = self._cache.get(self._key(cue))
        if sentence is None:
            with self._guard:
                if len(self._missed) < _MOST_MISSED:
                    self._missed[cue] = None
                self._start()
        return sentence or ""

    def _start(self) -> None:
        if not self._worker:
            self._worker = threading.Thread(target=self._work, name="scribe", daemon=False)
            self._worker.start()

    def _work(self) -> None:
        while True:
            with self._guard:
                missed = list(islice(self._missed, _BATCH))
                service = self._edited.popitem()[1] if self._edited and not missed else None
                for cue in missed:
                    del self._missed[cue]
                if not (missed or service) or not threading.main_thread().is_alive():
                    self._worker = None
                    return
            try:
                self._write_between_turns(self._cues(_questions(service)) if service else iter(missed))
            except Exception:
                log.exception("the generator failed, and plain sentences stand in")

    def _cues(self, speeches: Iterable[Speech]) -> Iterator[Cue]:
        parts = (part for speech in speeches for part in drafted(speech))
        return (part.cue for part in parts if isinstance(part, Draft) and part.cue.kind in self._kinds)

    def _write_between_turns(self, cues: Iterator[Cue]) -> None:
        while threading.main_thread().is_alive() and (batch := list(islice(cues, _BATCH))):
            while time.monotonic() - self._last_turn < _QUIET_S:
                time.sleep(_QUIET_S)
            self._write(batch)

    def _write(self, cues: Iterable[Cue]) -> None:
        """An empty sentence records that the checks refused it, so that it is not decoded again either."""
        if wanted := [cue for cue in dict.fromkeys(cues) if self._cache.get(self._key(cue)) is None]:
            for cue, sentence in zip(wanted, self._generator.write([cue.prompt for cue in wanted]), strict=True):
                self._cache.set(self._key(cue), first_sound(cue, [sentence]))

    def _key(self, cue: Cue) -> str:
        checked = [(sorted(subject.names), sorted(subject.values)) for subject in cue.subjects]
        signature = ascii((self._generator.fingerprint, CHECKS_VERSION, cue.prompt, checked))
        return hashlib.sha256(signature.encode()).hexdigest()[:32]


def _questions(service: LiveService) -> Iterator[Speech]:
    return (speech for speech in sample_speeches(service) if speech.acts[0].kind is ActKind.REQUEST)
