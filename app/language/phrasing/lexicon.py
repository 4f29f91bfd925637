"""What kind of word a word can be, and its forms. Open classes come from LemmInflect's dictionary."""

import re
from collections.abc import Mapping
from functools import lru_cache

import lemminflect

from app.language.english import word_set
from app.language.values import words

ARTICLES = word_set("a an the")
DETERMINERS = ARTICLES | word_set("your our their its his her this these some any all each every another no")
PRONOUNS = word_set(
    "you we they it he she there someone somebody anyone anything something everyone everybody nobody them us"
)
PARTICLES = word_set("up out off down back away over")
PREPOSITIONS = word_set(
    "about after against as at before between by during for from in inside into near of on onto per since through to "
    "towards under until via with within without"
)
QUESTION_WORDS = word_set("how what when where whether which who whom whose why if")
AUXILIARIES = word_set("is are was were has have does do did can could will would may might shall should must")
CONJUNCTIONS = word_set("and or but so because while that unless than then")
CLOSED = DETERMINERS | PRONOUNS | PARTICLES | PREPOSITIONS | QUESTION_WORDS | AUXILIARIES | CONJUNCTIONS

_PREFIX = re.compile(r"^(?:re|un|pre|de)-?(?=\w{3})")
_ADJECTIVE_ENDING = re.compile(r"(?:ble|less|ous|ful|proof|[- ]free|[- ]friendly|[- ]only|vegan|vegetarian)$")
UNCOUNTED = word_set(
    "money cash food equipment furniture information luggage baggage music feedback stock staff breakfast lunch dinner "
    "wifi insurance transport alcohol"
)
_COUNTED = word_set(
    "account address alarm appointment bar battery callback class code comment consultation delivery deposit discount "
    "email flight gym issue kit licence license lift meeting membership message note order payment playlist policy "
    "pool prescription receipt record refund repair report request reservation return review room session shipment "
    "booking building business listing painting recording viewing wedding "
    "song space subscription taxi test ticket toilet transfer trial view waiver warranty"
)
"""The dictionary allows these to be uncounted, which in a schema they are not."""
_FOLLOW_NOUNS = word_set("being including left available remaining currently")
_PLURAL_ONLY = {"people": "person", "children": "child"}


@lru_cache(maxsize=50_000)
def _lemmas(word: str) -> Mapping[str, tuple[str, ...]]:
    found: Mapping[str, tuple[str, ...]] = lemminflect.getAllLemmas(word.lower())
    return found


def is_known(word: str) -> bool:
    return word in CLOSED or bool(_lemmas(word))


def is_noun(word: str) -> bool:
    """A word that the dictionary lacks is taken for one, as is a gerund."""
    if word in CLOSED:
        return False
    kinds = _lemmas(word)
    return "NOUN" in kinds or word.endswith("ing") or not (kinds or is_adjective(word) or is_participle(word))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and verb_of(word) not in ("", word) and word not in _COUNTED and not is_countable(word)


def is_adjective(word: str) -> bool:
    kinds = _lemmas(word)
    return word not in CLOSED and ("ADJ" in kinds or ("NOUN" not in kinds and bool(_ADJECTIVE_ENDING.search(word))))


def is_adverb(word: str) -> bool:
    return word in ("already", "still", "also", "currently", "ever") or set(_lemmas(word)) == {"ADV"}


def verb_of(word: str) -> str:
    """The verb of which the word is a form, if any: "rebook" for "rebooked"."""
    if lemmas := _lemmas(word).get("VERB"):
        return word if word in lemmas else lemmas[0]
    prefix = None if _lemmas(word) else _PREFIX.match(word)
    root = prefix and _lemmas(word[prefix.end() :]).get("VERB")
    return prefix[0] + root[0] if prefix and root else ""


def is_verb(word: str) -> bool:
    """Whether it can be an imperative."""
    return bool(word) and word not in CLOSED - {"have", "back"} and verb_of(word) == word


def is_third_person(word: str) -> bool:
    return word.endswith("s") and verb_of(word) not in ("", word)


def third_person(verb: str) -> str:
    form: str = lemminflect.getInflection(verb, "VBZ")[0]
    return form


def is_participle(word: str) -> bool:
    if not (verb := verb_of(word)):
        return word.endswith("ed") and not _lemmas(word)
    return word != verb and (word.endswith("ed") or word in lemminflect.getInflection(verb, "VBN"))


def is_past(word: str) -> bool:
    verb = verb_of(word)
    return verb not in ("", word) and word in lemminflect.getInflection(verb, "VBD")


def participle(verb: str) -> str:
    """Where spellings differ, the one with the doubled letter: "cancelled"."""
    forms: tuple[str, ...] = lemminflect.getInflection(verb, "VBN")
    return next((form for form in forms if form.endswith("lled")), forms[0])


def singular(noun: str) -> str:
    lemmas = _lemmas(noun).get("NOUN")
    if lemmas is None and noun.islower():
        return noun[:-1] if noun.endswith("ies") else words.singular(noun)
    return _PLURAL_ONLY.get(noun) or next((it for it in lemmas or () if it.lower() != noun.lower()), noun)


def is_plural(noun: str) -> bool:
    return noun in _PLURAL_ONLY or (noun.endswith("s") and singular(noun) != noun)


def plural(noun: str) -> str:
    if is_plural(noun) or noun in UNCOUNTED:
        return noun
    if not noun.islower():
        return f"{noun}s"
    forms: tuple[str, ...] = lemminflect.getInflection(noun, "NNS")
    return "people" if noun == "person" else next((form for form in forms if form.endswith("s")), (*forms, noun)[0])


def is_countable(noun: str) -> bool:
    """Whether it is a singular that cannot do without an article."""
    if not is_noun(noun) or is_plural(noun) or noun in UNCOUNTED:
        return False
    forms = lemminflect.getAllInflections(noun.lower(), "NOUN").get("NNS", ())
    return noun in _COUNTED or (bool(forms) and noun.lower() not in forms)


def core(phrase: str) -> str:
    """A noun phrase up to its head: "the delivery date" of "the delivery date for the order"."""
    tokens = phrase.split()
    for at, token in enumerate(tokens[1:], 1):
        after_noun = is_noun(tokens[at - 1]) and not is_adjective(tokens[at - 1])
        is_last = tokens[at + 1 :][:1] in ([], *([word] for word in CLOSED))
        trails = is_last and (not is_noun(token) or is_gerund(token))
        if (
            token in CLOSED - {"and", "or"}
            or token in _FOLLOW_NOUNS
            or (trails and (after_noun or is_participle(token)))
        ):
            return " ".join(tokens[:at]).rstrip(",")
        if token.endswith(","):
            return " ".join(tokens[: at + 1]).rstrip(",")
    return phrase.rstrip(",")


def head(phrase: str) -> str:
    return core(phrase).rpartition(" ")[2]


def with_head(phrase: str, noun: str) -> str:
    start = core(phrase)
    return start.removesuffix(head(phrase)) + noun + phrase.removeprefix(start)
