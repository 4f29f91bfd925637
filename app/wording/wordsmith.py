"""Words a reply one sentence at a time: the operator's sentence, else the generator's, else the plain one."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from app.language.english import uncapitalised
from app.wording.cache import WordingCache
from app.wording.checks import CHECKS_VERSION, fault
from app.wording.cues import Cue, Purpose
from app.wording.drafts import Draft, drafted
from app.wording.speech import Speech, Wording

_BEAMS = (1, 4)
_PAIRED = {Purpose.ASK: ("?", ", and "), Purpose.TELL: (".", " and ")}
"""The mark that ends the first of two like sentences, and what takes its place when they are joined."""


class SentenceWriter(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def write(self, prompts: Sequence[str], beams: int) -> list[list[str]]: ...


@dataclass(frozen=True, slots=True)
class Wordsmith:
    generator: SentenceWriter
    cache: WordingCache

    def word(self, speech: Speech) -> Wording:
        parts = drafted(speech)
        written = self._sentences({part.cue for part in parts if isinstance(part, Draft)})
        return Wording(" ".join(dict.fromkeys(_texts(parts, written))), plain=not all(written.values()))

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


def _texts(parts: Sequence[str | Draft], sentences: Mapping[Cue, str]) -> list[str]:
    texts: list[str] = []
    open_purpose = None
    for part in parts:
        if isinstance(part, str):
            texts.append(part)
            open_purpose = None
            continue
        sentence = sentences[part.cue]
        text, purpose = part.finished(sentence), None if part.options or part.lead else part.cue.purpose
        if purpose is open_purpose and purpose in _PAIRED and not sentence.startswith("{"):
            end, joint = _PAIRED[part.cue.purpose]
            texts[-1] = texts[-1].removesuffix(end) + joint + uncapitalised(text)
            open_purpose = None
        else:
            texts.append(text)
            open_purpose = purpose
    return texts
