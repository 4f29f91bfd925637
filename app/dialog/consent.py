"""Whether a reply to a read-back is consent.

The words are checked against a closed vocabulary as well as by the model. A word that is not known to be harmless
costs the user one more read-back, whereas a wrong yes costs them money.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from rapidfuzz.distance import OSA

from app.dialog.values.words import singular, words
from models.types import Reading, UserAct

MIN_CONFIDENCE = 0.5
MAX_WORDS = 60


def _phrases(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(line.strip() for line in alternatives.strip().splitlines())})\b")


_EMOJI = {"👍": " ok ", "✅": " ok ", "👌": " ok ", "✔": " ok ", "🙏": " ", "🙂": " ", "😊": " ", "🎉": " ", "😀": " "}
_UNKNOWN_SYMBOL = re.compile(r"[\u2190-\u2bff\U0001f000-\U0001f3fa\U0001f400-\U0001faff]|[\"\u201c\u201d]|/s\b")
# Idioms whose words would otherwise read as a negation or a hedge.
_IDIOMS = _phrases("""
    (?:no|not a) (?:problems?|prob|worries|changes?(?: needed)?|objections?|doubt|issues?|complaints)|why not
    nothing (?:to change|else)|cant wait|couldnt be better|without a doubt|first class
""")
_EXPLICIT = _phrases("""
    y|ye+s+|ye[ap]h?|yepp|ya|yah|yup+|yas|aye|sure|surely|correct|confirm|confirmed|confirming|affirmative|approved?|agreed?
    absolutely|definitely|certainly|exactly|precisely|indeed|totally|of course|by all means|perfect|perfectly|ideal|spot on
    go (?:ahead|for it|on)|proceed|do (?:it|that|so)|please do|lets go|make it (?:so|happen)|you (?:got|have) (?:it|that)|you bet
    (?:book|send|order|reserve|buy|place|submit|pay|lock|put|schedule|play|set|make) (?:it|that|them|the \\w+)|i accept
    (?:thats?|this|it|its|is|all|everything|sounds?|looks?|seems?|be|youre|are|thatll|totally|just)(?: \\w+){0,2} (?:right|good|fine|great|ok|okay|alright|it|cool|excellent|wonderful|awesome|lovely|fantastic|nice|accurate|acceptable|true|set|super|amazing|terrific|satisfactory)
    works?|suits?|(?:will|ll|thatll|should) do|what i (?:want|wanted|need|needed|asked|said|like|would like|am looking|was looking)|good (?:to go|for me|with me)|fine (?:by|with|for) me|thats the (?:one|plan)|like a plan|lgtm|deal|nailed it|i do|it is|that is
""")
# These are consent on their own, but before a question they are only a way to begin it.
_FILLER = _phrases("""
    ok|okay|okey|oki|k|kk|alright|alrighty|right|fine|good|great|cool|nice|lovely|excellent|awesome|wonderful|fantastic|brilliant
    super|sweet|grand|splendid|terrific|amazing|roger|bingo|go|please
""")
_HARMLESS = frozenset(
    """a about absolutely accurate ahead all along already also am an and appreciate appreciated are as asked at away
    be been book booking brilliant by can cheers checks come completely continue could d dandy detail did do does done
    entirely enough everything fab finalise finalize fit for forward from get glad go going gonna got ha had happy has
    have help here i id ill im in info information is it its itll ive just kindly let lets like ll look looking looks lot
    love lovely m man many mate me much my need needed now of off oh okeydokey on one order out payment plan pls plz pretty
    quite ready really request reservation right s said seem should sir so sound sounds sounded straight stuff ta thank
    thanks thankyou that thatd thatll thats the them then these they thing this those through thx to too transfer ty u
    up us very want wanted was we well what will wish with would you youre youve your appointment ticket purchase dokey
    doke job choice definitely indeed make please sure thanx enjoy both now way""".split()
)
_QUESTION = _phrases("""
    what(?! i )|whats|wheres?|when|whens|which|whos?|hows?|why|whether
    (?:is|are|does|do|did|will|would|can|could|may|has|have|should|was|am) (?:i|we|you|u|they|there|he|she|their|this|these|my|his|her)
    (?:does|will|would|can|could|has|did) (?:it|that|the)|(?:tell|give|get|show|send|provide|find) me|let me (?:know|have)
    (?:id|i would|i) (?:also )?(?:like|want|need) (?:to know|to have|their|the|its|his|her)|(?:find|check) (?:out|if|whether)|i wonder|provide
""")
_INVERTED = re.compile(r"(?:^|(?<= and )|(?<= also ))(?:is|are|do) (?=\w)")
_REPORTED_IF = re.compile(r"\b(know|me|check|see|out|ask|wonder|wondering) if\b")
_RESERVATION = _phrases("""
    but|however|though|although|except|unless|if|provided|providing|assuming|as long as|once|until|before|first|only|wait|hold|hang
    change|instead|rather|actually|different|another|switch|swap|move|make it|cancel|stop|later|yet|maybe|wrong|undo|really|sure
    no|not|never|dont|doesnt|didnt|cant|wont|isnt|shouldnt|wouldnt|havent|add|remove|without|be|think|human|real|person|bot|mean|again|repeat
""")
_REFUSAL = re.compile(
    r"^(?:(?:ok|okay|oh|um|uh|hmm|yeah|actually|sorry|well|please) )*"
    r"(?:n|no+|nope|nah|naw|negative|never|stop|abort|not (?:now|yet|today)|hold off|later)\b"
    r"|\b(?:dont|do not|never) (?:do|go|book|send|order|buy|pay|place|submit|confirm|proceed|want)\b"
)
_CLAUSE = re.compile(r"[^.,;:!?\n]+\??")


class Verdict(Enum):
    CONSENT = auto()
    REFUSAL = auto()
    POSTPONEMENT = auto()
    UNCLEAR = auto()


def judge(text: str, reading: Reading, read_back: Iterable[str], task: str) -> Verdict:
    """The verdict on a reply that changed no value. It may repeat the words of the read-back and of the `task`."""
    task_words = frozenset(map(singular, words(task)))
    # "Yes, cancel it" is consent to a task that cancels something.
    against = {UserAct.NEGATE, UserAct.POSTPONE, UserAct.HEDGE} | (
        set() if "cancel" in task_words else {UserAct.CANCEL}
    )
    allowed = task_words | {singular(word) for value in read_back for word in words(value)}
    is_plain_yes = words(text) in (["yes"], ["y"])
    model_agrees = reading.acts[UserAct.AFFIRM] >= MIN_CONFIDENCE and not reading.has(*against)
    if (model_agrees or is_plain_yes) and says_yes(text, allowed):
        return Verdict.CONSENT
    asks = "?" in text or reading.has(UserAct.REQUEST)
    if reading.has(UserAct.POSTPONE) and not asks:
        return Verdict.POSTPONEMENT
    refuses = _REFUSAL.search(_IDIOMS.sub("fine", " ".join(words(text))))
    return Verdict.REFUSAL if refuses or reading.has(UserAct.NEGATE, UserAct.CANCEL) else Verdict.UNCLEAR


def says_yes(text: str, allowed: frozenset[str] = frozenset()) -> bool:
    """Whether the words are a yes and nothing else, bar a question after an explicit one."""
    for emoji, meaning in _EMOJI.items():
        text = text.replace(emoji, meaning)
    if _UNKNOWN_SYMBOL.search(text) or len(words(text)) > MAX_WORDS:
        return False
    statement, question = _split(text)
    is_explicit = bool(_EXPLICIT.search(statement))
    if question and (not is_explicit or statement.endswith(" so") or _has_reservation(question)):
        return False
    rest = _FILLER.sub(" ", _EXPLICIT.sub(_keep_unchecked, statement)).split()
    is_harmless = all(word in _HARMLESS or singular(word) in _HARMLESS or singular(word) in allowed for word in rest)
    return is_harmless and (is_explicit or bool(_FILLER.search(statement)))


def _keep_unchecked(match: re.Match[str]) -> str:
    """A phrase's first and last words are its own. Those between still have to be harmless."""
    inner = match[0].split()[1:]
    return f" {' '.join(inner if inner[:1] == ['the'] else inner[:-1])} "


def _split(text: str) -> tuple[str, str]:
    """The words before the first question, and the rest."""
    clauses = [
        (_IDIOMS.sub("fine", " ".join(map(_respelled, words(c)))), c.endswith("?")) for c in _CLAUSE.findall(text)
    ]
    for place, (clause, is_marked) in enumerate(clauses):
        opening = _QUESTION.search(clause) or (_INVERTED.search(clause) if not _EXPLICIT.match(clause) else None)
        if opening or is_marked:
            at = opening.start() if opening else 0
            before = [*(earlier for earlier, _ in clauses[:place]), clause[:at]]
            return " ".join(before).strip(), " ".join(
                [clause[at:], *(later for later, _ in clauses[place + 1 :])]
            ) or "?"
    return " ".join(clause for clause, _ in clauses), ""


def _respelled(word: str) -> str:
    """Mends slips in the few long words that carry a yes. None of them is one slip away from a no."""
    known = ("correct", "confirm", "perfect", "please", "thanks", "sounds")
    return next((right for right in known if len(word) >= 5 and OSA.distance(word, right) == 1), word)


def _has_reservation(question: str) -> bool:
    plain = re.sub(
        r"\bor not\b|\b(?:will|would) (?:\w+ ){1,3}be\b|\bper person\b", " ", _REPORTED_IF.sub(r"\1", question)
    )
    return bool(_RESERVATION.search(plain))
