"""The words in which another system says how a transaction went."""

from collections.abc import Iterable
from typing import Literal

from app.language.english import stem, word_set
from app.language.values.words import identifier_words, words
from cache_store.schema import Intent

Verdict = Literal["ok", "failed", "unknown"]

# The names of a reply's fields, in lower case and without separators.
STATE_FIELDS = word_set("status state result outcome resultcode statuscode resultstatus")
SUCCESS_FLAGS = word_set("ok success succeeded successful issuccess issuccessful")
FAILURE_FLAGS = word_set("failed declined rejected refused denied")
ERROR_FIELDS = word_set(
    "err error errors iserror haserror haserrors errorcode errormessage errormsg usererrors exception fault "
    "failurecode failurereason failuremessage declinecode refusalreason"
)
WRAPPERS = word_set("data result results response payload body output value outcome")
CODE_FIELDS = word_set("code name type value")
ADDRESS_FIELDS = word_set(
    "address address1 addressline1 line1 street streetaddress city town county country zip zipcode postcode postalcode"
)

_DONE = word_set("ok okay true yes success successful successfully succeeded done complete completed processed updated")
_IN_FORCE = word_set(
    "new open opened created active placed booked reserved ordered scheduled confirmed approved accepted authorised "
    "authorized captured charged paid settled sent posted delivered shipped fulfilled issued registered submitted "
    "received recorded saved added"
)
_UNDOING_VERBS = word_set("cancel delete remove void revoke close deactivate disable unsubscribe terminate")
_UNDONE = word_set("cancelled canceled deleted removed voided revoked closed deactivated disabled inactive terminated")
_REFUSED = word_set(
    "false fail failed failure unsuccessful decline declined reject rejected refused denied cancelled canceled voided "
    "aborted expired insufficient invalid forbidden unauthorized unauthorised unavailable"
)
_REFUSED_PHRASES = (
    "out of stock", "sold out", "fully booked", "not found", "not allowed", "not available", "not enough", "no such",
)  # fmt: skip
_GROUNDS = word_set("declined rejected refused denied insufficient expired")
_FAULTS = word_set("connection file module timeout timed traceback exception but")
_UNSETTLED = word_set(
    "pending processing queued requires awaiting review hold error retry retrying partial partially some not no "
    "already unknown timeout timed but if"
)
_FILLERS = word_set(
    "a an the your is was has have been now for to at on of from with and x id ref reference number order booking "
    "payment request transaction ticket reservation"
)
_NO_ERROR = word_set("0 none null false ok success")
_MAX_WORDS = 40


def field_name(key: str) -> str:
    return "".join(words(key))


def means_no_error(text: str) -> bool:
    return not text.strip() or text.strip().lower() in _NO_ERROR


def means_trouble(text: str) -> bool:
    """True of a search's envelope that says "error" or "REQUEST_DENIED"."""
    said = " ".join(identifier_words(text[:200]))
    return "not found" not in said and bool(set(said.split()) & (_REFUSED | {"error", "limit"}))


def is_refusal_text(text: str) -> bool:
    """Whether an error's text turns the request down. "Request failed" may be a crash after the work was done."""
    said = words(text[:1000])
    refuses = not _GROUNDS.isdisjoint(said) or any(phrase in " ".join(said) for phrase in _REFUSED_PHRASES)
    return refuses and len(said) <= _MAX_WORDS and _FAULTS.isdisjoint(said)


def is_unsettled(text: str) -> bool:
    return not _UNSETTLED.isdisjoint(identifier_words(text[:200]))


def read_state(text: str, intent: Intent, values: Iterable[str] = ()) -> Verdict:
    """Success takes a word for it, and no other words than fillers, the intent's own and the call's `values`."""
    said = identifier_words(text[:1000])
    named, described = identifier_words(intent.name), words(intent.description)
    verbs = {*named[:1], *named[-1:], *described[:1]}
    own = {word for word in said if any(_is_done(word, verb) for verb in verbs)}
    # A booking that is still "confirmed" has not been cancelled.
    success = _DONE | own | (_UNDONE if verbs & _UNDOING_VERBS else _IN_FORCE)
    rest = set(said) - success
    given = {word for value in values for word in identifier_words(value)}
    if rest & _REFUSED - given or any(phrase in " ".join(said) for phrase in _REFUSED_PHRASES):
        is_plain = len(said) <= _MAX_WORDS and not (set(said) & _DONE or (rest - {"no", "not"}) & _UNSETTLED)
        return "failed" if is_plain and (len(said) <= 3 or not set(said) & success) else "unknown"
    strange = {word for word in rest - _FILLERS - given - {*named, *described} if len(word) > 1 and word.isalpha()}
    return "ok" if set(said) & success and not strange and not rest & _UNSETTLED - given else "unknown"


def _is_done(word: str, verb: str) -> bool:
    """ "cancelled" of "cancel" and "frozen" of "freeze", but neither "cancel" nor "cancelling"."""
    is_past = word.endswith(("ed", "en", "t", "d")) and (word != verb or verb in ("reset", "set", "split"))
    return is_past and stem(word) == stem(verb) and not word.endswith("ment")
