"""Whether a reply to a read-back is consent.

Both the model and the words themselves have to say so. A yes that is missed costs the user one more read-back, whereas
a wrong one costs them money.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from app.language.assent import Assent, assent, plain_words
from app.language.assent_phrases import QUESTION
from app.language.values.words import singular, words
from models.types import Reading, Source, UserAct

MIN_CONFIDENCE = {Assent.PLAIN: 0.35, Assent.WITH_REMARK: 0.97}

_REFUSAL = re.compile(
    r"^(?:(?:ok|okay|oh|um|uh|hmm|yeah|actually|sorry|well|please) )*"
    r"(?:n|no+|nope|nah|naw|negative|never|stop|abort)\b"
    r"|\b(?:dont|do not|never) (?:do|go|book|send|order|buy|pay|place|submit|confirm|proceed|want|bother|need)\b"
    r"|\b(?:(?:scrap|scratch|forget|drop|leave|skip) (?:it|that|this)|never ?mind|nvm|changed my mind|called off)\b"
)
_POSTPONEMENT = re.compile(
    r"\b(?:not (?:right |just )?(?:now|yet|today)|hold (?:on|off)|hang on|later|get back to you|sleep on it"
    r"|(?:let me|lemme|i need to|i have to|ill) (?:double )?(?:check|ask|think|talk|speak)|^wait$|yet$)\b"
)


class Verdict(Enum):
    CONSENT = auto()
    REFUSAL = auto()
    POSTPONEMENT = auto()
    UNCLEAR = auto()


def says_yes(text: str, allowed: frozenset[str] = frozenset()) -> bool:
    return assent(text, allowed) == Assent.PLAIN


def judge(text: str, reading: Reading, repeatable: Iterable[str]) -> Verdict:
    """The verdict on a reply that changed no value. It may repeat the read-back's words, which are `repeatable`."""
    allowed = frozenset(singular(word) for phrase in repeatable for word in words(phrase))
    against = {UserAct.NEGATE, UserAct.POSTPONE, UserAct.HEDGE}
    # "Yes, cancel it" is consent to a task that cancels something.
    confidence = max(reading.acts[UserAct.AFFIRM], reading.acts[UserAct.CANCEL] * ("cancel" in allowed))
    if reading.has(*against) or (reading.has(UserAct.CANCEL) and "cancel" not in allowed):
        confidence = 0.0
    found = assent(text, allowed)
    if found != Assent.NONE and confidence >= MIN_CONFIDENCE[found]:
        return Verdict.CONSENT
    return objection(text, reading)


def objection(text: str, reading: Reading) -> Verdict:
    """Whether a reply that is not consent calls the transaction off, or leaves it open."""
    said = plain_words(text)
    asks = "?" in text or bool(reading.requested and QUESTION.search(said))
    stances = (UserAct.NEGATE, UserAct.CANCEL, UserAct.POSTPONE, UserAct.HEDGE)
    stance = max(stances, key=lambda act: reading.acts[act]) if reading.has(*stances) else None
    if not asks and (stance == UserAct.POSTPONE or _POSTPONEMENT.search(said)):
        return Verdict.POSTPONEMENT
    # The model hears a correction in any value, even one that turns out to be what was read back.
    repeats_a_value = any(update.source in (Source.SPAN, Source.CATEGORY) for update in reading.updates)
    is_refusal = _REFUSAL.search(said) or stance == UserAct.CANCEL or (stance == UserAct.NEGATE and not repeats_a_value)
    return Verdict.REFUSAL if is_refusal else Verdict.UNCLEAR
