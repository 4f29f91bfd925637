"""What an intent does, as a phrase that can follow "Would you like to"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from app.language.english import article, word_set
from app.language.phrasing import lexicon
from app.language.phrasing.gist import gist
from app.language.phrasing.identifiers import name_in_words
from app.language.phrasing.lexicon import CLOSED, DETERMINERS, PARTICLES, PREPOSITIONS, core, head
from app.language.phrasing.verbs import (
    ACQUIRES,
    BOOKS,
    COMMON,
    DEALINGS,
    DELEGATED,
    NEW,
    READS,
    RECORDS,
    SEARCH_VERBS,
    SENT_AT_ONCE,
)
from cache_store.schema import Intent

_FACTS = word_set("status details balance history availability weather price information hours")
_NOMINAL = ("tion", "ment", "ing", "al", "request", "order", "service")
_SEEN_AS = {"show": "see", "display": "see", "list": "see", "return": "see", "provide": "get", "give": "get"}
_SPELLED = {"lookup": "look up", "signup": "sign up", "setup": "set up", "checkout": "check out", "rsvp": "RSVP"}
_FRAME = re.compile(
    r"^(?:(?:use|call)(?: this| it)?(?: \w+)? (?:when|if) you (?:want|wish|need|ask) to"
    r"|(?:use|call) (?:this|it)(?: \w+)? to|used to|this (?:tool|function|intent|endpoint|operation|API)"
    r"(?: (?:is used|can be used) to| will)?|(?:tool|function|endpoint) (?:to|that)"
    r"|you (?:want|wish|need|would like) to"
    r"|to) |^(?:this \w+ )?(?:allow|let|help|enable)s? (?:an? |the )?(?:you|users?|customers?)(?: to)? ",
    re.IGNORECASE,
)
_PARTICULARS = re.compile(
    r"(\S \S+?)(?:,? based on| according to|,? and,? optionally|,? (?:with )?optional|,? given | using | matching "
    r"| by (?:its |their |the )?(?:\w+ )?(?:id|ID|identifier|reference|number)\b| in the (?:system|database)"
    r"| (?:to|at|in) (?:the|an?) \w+ of (?:your )?cho| to (?:watch|eat at|stay (?:at|in)|listen to)\b"
    r"| for (?:the|a) (?:user|customer)(?!')| on behalf of"
    r"|(?<! search)(?<! look) (?:for|at|in|on|to|near|with) (?:an? |the )?"
    r"(?:given|specified|specific|particular|certain) ).*"
)


@dataclass(frozen=True, slots=True)
class Task:
    phrase: str
    is_guessed: bool = False
    """Neither the description nor the name has a verb."""

    @property
    def verb(self) -> str:
        return self.phrase.partition(" ")[0]

    @property
    def is_simple(self) -> bool:
        """Whether it is one verb with noun phrases, so that more of them can follow."""
        tokens = self.phrase.split()
        odd = CLOSED - DETERMINERS - PREPOSITIONS - PARTICLES - {"someone"}
        has_infinitive = any(a == "to" and lexicon.is_verb(b) for a, b in pairwise(tokens))
        return not (self.is_guessed or has_infinitive or "," in self.phrase or odd & set(tokens[1:]))

    @property
    def object(self) -> str:
        """Without its article: "table" for "book a table at a restaurant"."""
        found = re.match(r"\S+ (?:(?:for|up|out) )?(?:(?:an?|the|your|some) )?(.+)", self.phrase)
        return core(found[1]) if found and found[1].partition(" ")[0] not in CLOSED else ""

    @property
    def searches(self) -> bool:
        """Whether it looks for things to choose from."""
        return self.finds and self.verb in SEARCH_VERBS

    @property
    def finds(self) -> bool:
        """Whether its results are things, and not the facts of one thing."""
        lists = self.verb in ("see", "get", "view", "compare") and lexicon.is_plural(head(self.object))
        is_search = self.verb in SEARCH_VERBS and not self.phrase.startswith(("look up", "find out"))
        return (lists or is_search) and bool(self.object) and head(self.object) not in _FACTS

    @property
    def acquires(self) -> bool:
        """Whether its values are the customer's wishes, and not facts."""
        return self.verb in ACQUIRES or self.dealing not in ("", "payment")

    @property
    def is_delegated(self) -> bool:
        """Whether it is something that one has done for one, unlike "join a class"."""
        return self.verb in DELEGATED | BOOKS or self.is_guessed

    @property
    def request(self) -> str:
        """What can follow "your": "request to deliver a sofa", "request for a permit"."""
        if self.is_guessed or self.verb in ("tell", "let", "notify", "say"):
            return "request"
        wanted = re.match(r"(?:request|ask for) (?=.)", self.phrase)
        return f"request for {self.phrase[wanted.end() :]}" if wanted else f"request to {self.phrase}"

    @property
    def done(self) -> str:
        """What can follow "I've" once it has succeeded, if anything can."""
        is_instant = self.verb in RECORDS or (self.verb == "send" and head(self.object) in SENT_AT_ONCE)
        if not (is_instant and self.is_simple and self.object):
            return ""
        rest = re.sub(r"^an? (?!new\b)| (?:to|for) someone$", "", self.phrase.partition(" ")[2])
        return f"{lexicon.participle(self.verb)} {'' if rest.split()[0] in CLOSED else 'the '}{rest}"

    @property
    def dealing(self) -> str:
        """What it makes, if that is a booking, an order, a purchase or a payment."""
        if self.is_guessed or re.search(r" or | and \w+ (?:an?|the|your) |^\w+ and ", self.phrase):
            return ""
        if self.verb in ("make", "place", "create"):
            return head(self.object) if head(self.object) in (*DEALINGS.values(), "appointment") else ""
        return DEALINGS.get(self.verb, "")


def intent_task(intent: Intent) -> Task:
    return _task(intent.name, intent.description, intent.is_transactional)


def job_phrase(job: str) -> str:
    """`job` is an intent's description, or else its name."""
    task = _task("", job, None) if " " in job.strip() else _task(job, "", None)
    return task.phrase


@lru_cache(maxsize=20_000)
def _task(name: str, description: str, commits: bool | None) -> Task:
    about = _FRAME.sub("", gist(_PARTICULARS.sub(r"\1", description[:400])))
    titled = _from_name(name_in_words(name), commits) if name else ""
    described = _verb_phrase(about, commits, titled.partition(" ")[0])
    if re.fullmatch(r"\w+ (?:request|form|service)", about) and about.partition(" ")[0] not in NEW:
        return Task(f"send the {about}" if commits is not False else f"look up the {about}", is_guessed=True)
    if phrase := (titled if " " not in described and " " in titled else described) or titled:
        return Task(phrase)
    if about.partition(" ")[0] in lexicon.QUESTION_WORDS:
        return Task(f"find out {about}", is_guessed=True)
    subject = re.sub(r"^(?:the|an?|your) ", "", about)
    if not subject or subject.partition(" ")[0] in CLOSED or not lexicon.is_noun(head(subject)):
        subject = name_in_words(name) if name else "service"
    opening = {True: "go ahead with", False: "look up", None: "ask about"}[commits]
    if commits is not False and lexicon.is_verb(subject.partition(" ")[0]) and not head(subject).endswith(_NOMINAL):
        return Task(f'{opening} "{subject}"', is_guessed=True)
    return Task(f"{opening} {'' if lexicon.is_plural(head(subject)) else 'the '}{subject}", is_guessed=True)


def _verb_phrase(text: str, commits: bool | None, named_verb: str) -> str:
    first, _, rest = text.partition(" ")
    verb = lexicon.verb_of(first) if lexicon.is_third_person(first) else first
    second = rest.partition(" ")[0]
    if second in ("of", "is", "are") or not (lexicon.is_verb(verb) or verb in _SPELLED or verb in COMMON):
        return ""
    is_expected = verb == named_verb or verb in (READS if commits is False else COMMON)
    if not (is_expected or second in DETERMINERS | PARTICLES or not lexicon.is_noun(first)):
        return ""
    if first != verb:
        rest = re.sub(r"(?<=\band )\w+|(?<=\bor )\w+", lambda it: _bare(it[0], rest[it.end() :]), rest)
    if commits is False or (commits is None and (first == "returns" or verb not in ("return", "give"))):
        verb = _SEEN_AS.get(verb, verb)
    return f"{_SPELLED.get(verb, verb)} {with_article(verb, rest)}".strip()


def _bare(word: str, following: str) -> str:
    """The second verb of "creates an order and sends a receipt"."""
    is_verb = lexicon.is_third_person(word) and following.strip().partition(" ")[0] in DETERMINERS | {"it", "them"}
    return lexicon.verb_of(word) if is_verb else word


def _from_name(named: str, commits: bool | None) -> str:
    parts = [part for part in re.sub(r" by .*| v\d+$", "", named).replace("-", " ").split() if not part.isdigit()]
    if commits is False:
        places = [at for at, part in enumerate(parts) if part in READS]
    else:
        places = [at for at, part in enumerate(parts) if part in COMMON or part in _SPELLED]
    if parts[1:] and lexicon.is_verb(parts[0]) and not lexicon.is_noun(parts[0]):
        places.insert(0, 0)
    if not places:
        return ""
    # In "orders_cancel" and "order_cancel" the verb comes last.
    at = places[-1] if places[-1] == len(parts) - 1 and not lexicon.is_noun(parts[-1]) else places[0]
    verb, rest = parts[at], " ".join(parts[at + 1 :] or parts[:at])
    rest = lexicon.singular(rest) if commits and not parts[at + 1 :] else re.sub(r"^my ", "your ", rest)
    return _verb_phrase(f"{verb} {with_article(verb, rest, always=True)}".strip(), commits, verb)


def with_article(verb: str, rest: str, always: bool = False) -> str:
    """Names and headlines leave it out. A description that lacks one may be about something uncounted."""
    first, _, after = rest.partition(" ")
    if after and (first in PARTICLES or (always and first in PREPOSITIONS)):
        return f"{first} {with_article(verb, after, always)}"
    noun = head(rest)
    if (
        not rest
        or first in (*CLOSED, "first")
        or not lexicon.is_noun(noun)
        or lexicon.is_plural(noun)
        or not noun.islower()
        or "'" in first
    ):
        return rest
    if noun in _FACTS - {"information"}:
        return f"the {rest}"
    if lexicon.is_countable(noun) or (always and lexicon.plural(noun) != noun and not noun.endswith("ing")):
        return f"{article(rest) if verb in NEW - {'get'} else 'the'} {rest}"
    return rest
