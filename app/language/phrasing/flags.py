"""A yes-or-no slot, as a question and as a statement either way."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from app.language.english import article, word_set
from app.language.phrasing import lexicon
from app.language.phrasing.clauses import Clause, read_clause, read_question
from app.language.phrasing.gist import gist
from app.language.phrasing.identifiers import name_in_words
from app.language.phrasing.lexicon import CLOSED, DETERMINERS, PREPOSITIONS, PRONOUNS, core, head
from app.language.phrasing.tasks import with_article
from cache_store.schema import Slot


class Stance(Enum):
    """Whose yes or no it is."""

    FOUND = auto()  # true of a result
    WISHED = auto()  # an option that the customer may choose
    STATED = auto()  # a fact that the customer knows


@dataclass(frozen=True, slots=True)
class Flag:
    question: str
    yes: str
    no: str

    def said(self, true: bool) -> str:
        return self.yes if true else self.no


_STATE = re.compile(
    r"(.+?) (?:(?:is|are) )?(included|allowed|required|needed|wanted|added|accepted|provided|involved|available|welcome"
    r"|permitted|offered|requested|enabled|used)"
)
_DEED = re.compile(r"(.+?) (?:(?:has|have) been |is |are )?(?:already )?(paid|signed|read|tried|completed|submitted)")
_ALREADY = re.compile(r"(.+?) already (\w+)")
_NEGATIVE = re.compile(r"\b(?:no|not|non|never|without|or)\b")
_OF_THINGS = ("includes", "allows", "accepts", "offers", "comes", "serves", "contains", "supports")
_OWNS = ("needs", "wants", "requires", "uses", "holds", "carries", *_OF_THINGS)
_COMMANDS = word_set("add include send notify enable allow receive subscribe save apply accept")
_OWN_ACTS = word_set("borrow receive subscribe join use pay get opt accept agree keep rent hire buy bring sign enable")
_FINISHES = word_set("wrapped treated sliced made cooked sealed lined coated")
_PEOPLE = word_set("member student resident patient customer owner tenant adult smoker citizen subscriber")


def said_of(name: str, thing: str, clause: str) -> str:
    """ "it's iced", said of Chai, as "Chai is iced"."""
    found = re.match(rf"(?:it|the {re.escape(thing)})('s(?= )| )", clause)
    if not found or (found[1] != " " and not clause.startswith("it")):
        return f"for {name}, {clause}"
    return f"{name} {'is' * (found[1] != ' ')}{clause[found.end() :]}"


def read_flag(slot: Slot, stance: Stance) -> Flag:
    return _flag(slot.name, slot.label or slot.description, stance)


@lru_cache(maxsize=20_000)
def _flag(name: str, description: str, stance: Stance) -> Flag:
    about, named = gist(description), name_in_words(name)
    if flag := _read(about or named, stance):
        return flag
    topic = re.sub(r"^(?:whether|if) ", "", about) or named
    if stance is Stance.WISHED:
        option = f'the "{topic}" option'
        return Flag(f"would you like {option}", f"{option} is selected", f"{option} isn't selected")
    if stance is Stance.FOUND:
        return Flag(f'is it listed as "{topic}"', f'it\'s listed as "{topic}"', f'it isn\'t listed as "{topic}"')
    return Flag(f'does "{topic}" apply', f'"{topic}" applies', f'"{topic}" doesn\'t apply')


def _read(text: str, stance: Stance) -> Flag | None:
    text, marked = re.subn(r"^(?:whether|if) ", "", text)
    if marked and text.startswith("to "):
        return _imperative(text.removeprefix("to "), stance)
    if asked := read_question(text):
        return _of_clause(asked, stance)
    if (found := _STATE.fullmatch(text)) and _is_subject(found[1]):
        return _state(found[1], found[2], stance)
    if (found := _DEED.fullmatch(text) or _ALREADY.fullmatch(text)) and _is_subject(found[1]):
        return _deed(found[1], found[2], stance)
    first, second = (*text.split(), "", "")[:2]
    is_order = lexicon.is_verb(first) and (second in DETERMINERS | {"you"} or first in _COMMANDS)
    if not is_order and not _starts_with_its_verb(text) and (clause := read_clause(text, sure=bool(marked))):
        return _of_clause(clause, stance)
    if marked or _NEGATIVE.search(text):
        return None
    if is_order or (
        second and lexicon.is_verb(first) and not lexicon.is_noun(first) and not lexicon.is_adjective(first)
    ):
        return _imperative(text, stance)
    return _headless(text, stance)


def _starts_with_its_verb(text: str) -> bool:
    first, second = (*text.split(), "", "")[:2]
    is_followed_so = second in DETERMINERS | PRONOUNS | {"itself"} or not lexicon.is_plural(first)
    return bool(second) and (first in (*_OWNS, "has") or (lexicon.is_third_person(first) and is_followed_so))


def _is_subject(text: str) -> bool:
    return core(text) == text and lexicon.is_noun(head(text)) and text.split()[0] not in CLOSED - DETERMINERS


def _of_clause(clause: Clause | None, stance: Stance) -> Flag | None:
    if not clause:
        return None
    is_offer = clause.subject == "we" and clause.auxiliary == "do" and stance is Stance.WISHED
    question = f"should we {clause.rest}" if is_offer else clause.question
    return Flag(question, clause.text, clause.denial or f"it isn't true that {clause.text}")


def _state(thing: str, state: str, stance: Stance) -> Flag:
    thing = _indefinite(thing)
    be = "are" if lexicon.is_plural(head(thing)) else "is"
    question = f"{be} {thing} {state}"
    if stance is not Stance.FOUND and state in ("required", "needed"):
        question = f"do you need {thing}"
    elif stance is not Stance.FOUND and state in ("included", "wanted", "added", "provided", "requested"):
        question = f"would you like {thing}"
    state = "included" if state in ("wanted", "added") else state
    return Flag(question, f"{thing} {be} {state}", f"{thing} {be}n't {state}")


def _deed(thing: str, done: str, stance: Stance) -> Flag | None:
    if not lexicon.is_participle(done) and done != "read":
        return None
    thing = thing if thing.split()[0] in DETERMINERS else f"the {thing}"
    has = "have" if lexicon.is_plural(head(thing)) else "has"
    flag = _of_clause(Clause(thing, has, f"been {done}", f"{thing} {has} been {done}"), stance)
    is_own = stance is not Stance.FOUND and _DEED.fullmatch(f"it {done}")
    return replace(flag, question=f"have you {done} {thing}") if flag and is_own else flag


def _imperative(text: str, stance: Stance) -> Flag | None:
    verb, _, rest = text.partition(" ")
    if verb in ("add", "include") and rest and _is_subject(rest):
        return _state(rest, "included", Stance.WISHED if stance is Stance.STATED else stance)
    text = f"{verb} {with_article(verb, rest)}".strip()
    if verb in _OWN_ACTS:
        return Flag(f"would you like to {text}", f"you'd like to {text}", f"you don't want to {text}")
    return Flag(f"should we {text}", f"we'll {text}", f"we won't {text}")


def _headless(text: str, stance: Stance) -> Flag | None:
    """ "has a bar", "toasted", "damage waiver": the subject is left to be understood."""
    first, _, rest = text.partition(" ")
    if first == "first" and _is_subject(text):
        first, rest = "is", text
    if first in ("is", "are") and rest:
        if not (_describes(rest) or _is_subject(rest)):
            return None
        is_person = stance is not Stance.FOUND and head(rest) in _PEOPLE
        said = rest if _describes(rest) else _indefinite(rest, always=True)
        return _of_clause(read_clause(f"you are {said}" if is_person else f"it is {said}"), stance)
    if _starts_with_its_verb(text):
        said = _indefinite(rest) if _is_subject(rest) else rest
        is_theirs = stance is not Stance.FOUND and first not in _OF_THINGS and "itself" not in rest
        return _of_clause(
            read_clause(f"you {lexicon.verb_of(first)} {said}" if is_theirs else f"it {first} {said}"), stance
        )
    if _describes(text):
        question = f"would you like it {text}" if stance is Stance.WISHED else f"is it {text}"
        return Flag(question, f"it's {text}", f"it isn't {text}")
    thing = text.removeprefix("with ")
    start = core(thing).split()
    could_be_a_clause = any(map(lexicon.is_third_person, thing.split()[:-1])) or start[0] in ("only", *CLOSED)
    if stance is Stance.STATED or could_be_a_clause or not lexicon.is_noun(thing.rpartition(" ")[2]):
        return None
    thing = _indefinite(thing)
    if stance is Stance.WISHED:
        return Flag(f"would you like {thing}", f"it includes {thing}", f"it doesn't include {thing}")
    return Flag(f"does it have {thing}", f"it has {thing}", f"it doesn't have {thing}")


def _describes(text: str) -> bool:
    """Whether it can follow "it is"."""
    first, second = (*text.split(), "")[:2]
    if first in ("in", "on", "for") or lexicon.is_adjective(text):
        return True
    if lexicon.is_participle(first) or lexicon.is_adjective(first):
        return not second or second in PREPOSITIONS
    last = text.rpartition(" ")[2]
    return len(text.split()) == 2 and (last in _FINISHES or (lexicon.is_adjective(last) and not lexicon.is_noun(last)))


def _indefinite(thing: str, always: bool = False) -> str:
    noun = head(thing)
    needs_one = lexicon.is_countable(noun) or (always and not lexicon.is_plural(noun))
    return f"{article(thing)} {thing}" if needs_one and thing.split()[0] not in DETERMINERS else thing
