"""Words a reply one sentence at a time: the operator's sentence, else a generator's, else the plain one."""

from collections.abc import Callable, Iterable

from app.language.english import uncapitalised
from app.language.phrasing.checks import fault
from app.language.phrasing.cues import Cue, Purpose
from app.wording.drafts import Draft, drafted
from app.wording.speech import Speech, Wording

Source = Callable[[Cue], str]
"""A checked sentence for a cue, which may be its plain one. Empty if one was wanted and there is none."""

_PAIRED = {Purpose.ASK: ("?", ", and "), Purpose.TELL: (".", " and ")}
"""The mark that ends the first of two like sentences, and what takes its place when they are joined."""


def word(speech: Speech, source: Source = lambda cue: cue.plain) -> Wording:
    texts: list[str] = []
    open_purpose, stood_in = None, False
    for part in drafted(speech):
        if not isinstance(part, Draft):
            texts.append(part)
            open_purpose = None
            continue
        written = source(part.cue)
        stood_in |= not written
        text, purpose = part.finished(written), part.cue.purpose if part.can_pair else None
        if purpose and purpose is open_purpose and purpose in _PAIRED and not written.startswith("{"):
            end, joint = _PAIRED[purpose]
            texts[-1] = texts[-1].removesuffix(end) + joint + uncapitalised(text)
            open_purpose = None
        elif text not in texts:
            texts.append(text)
            open_purpose = purpose
    return Wording(" ".join(dict.fromkeys(texts)), stood_in)


def first_sound(cue: Cue, candidates: Iterable[str]) -> str:
    return next((sentence for sentence in candidates if not fault(cue, sentence)), "")
