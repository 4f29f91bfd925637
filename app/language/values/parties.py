"""Counts a party that is given in parts: "2 adults and a baby", "me and my husband", "two couples"."""

from dataclasses import dataclass
from functools import lru_cache

from app.language.values import grammar
from app.language.values.grammar import Match, compiled
from app.language.values.numbers import count
from app.language.values.words import singular, slot_words, word_set
from cache_store.schema import Service, Slot

ANYONE = word_set("people person ppl pax guest passenger traveler traveller rider diner attendee visitor participant")
AGES = word_set("adult child children kid infant baby senior toddler teen teenager student")
_COMPANIONS = word_set("friend colleague coworker co-worker associate mate buddy pal other")
_RELATIONS = word_set(
    "wife husband hubby partner spouse girlfriend boyfriend fiance fiancee son daughter mum mom mother dad father "
    "brother bro sister sis sibling parent grandparent grandma granny nan grandpa grandmother grandfather grandson "
    "granddaughter grandchildren grandkid aunt uncle cousin niece nephew boss client boy girl guy man men woman women "
    "lady grownup grown-up couple twin family"
)
MEMBERS = ANYONE | AGES | _COMPANIONS | _RELATIONS
_PLURALS = word_set("people ppl pax children grandchildren men women family")
_PAIRS = ("parent", "twin", "grandparent")
_PLACES = word_set("seat ticket party headcount cover")

_KIND = r"(?:(?:little|young|small|older|elderly|teenage|best|other|more|adult|baby|work|lady) )?"
_NUMBER = rf"(?P<number>[0-9]{{1,3}}|{grammar.SMALL})"
_MEMBER = compiled(
    r"\b(?<![0-9][.:/-]|[$£€])(?:(?P<me>me|myself|(?<=\band\s)i)\b(?!')"
    rf"|(?:(?P<own>my|our|his|her|their|the) )?(?:(?:{_NUMBER}|(?P<number>a couple of|an?)) (?:of (?:my|our) )?)?"
    rf"{_KIND}(?:(?P<noun>[a-z0-9]+[\s-]year[\s-]old)(?P<plural>s)?(?: (?:son|daughter))?"
    rf"|(?P<noun>{grammar.any_of(MEMBERS)})(?P<plural>s)?|(?P<noun>babies|buddies|ladies|families)(?P<plural>))\b(?!'s)"
    rf"|(?:the )?{_NUMBER} (?P<noun>of us|little ones?)\b"
    rf"|(?:the )?{_NUMBER}(?: more)?(?={grammar.CLAUSE_END}| ?\+| (?:plus|not|excluding|besides)\b)"
    rf"|(?P<own>my|our|his|her|their) (?P<stranger>[a-z]+)(?={grammar.CLAUSE_END}))"
)
_PLUS = compiled(r",? (?:plus|not (?:including|counting)|excluding|besides) | ?\+ ?")
_AND = compiled(r",? (?:and|plus|with|as well as) | ?[+&] ?")
_ENDS = compiled(grammar.CLAUSE_END)
_OPENS = compiled(r"^|(?<=\b(?:for|are|be)\s)")
_ALONE = compiled(r"\b(?:(?:just|only)(?: for)? (?:me|myself)|(?:me|myself) (?:alone|only)|by myself|on my own)\b")
_COMMA = compiled(r",? ")
_WITH = compiled(r"(?<=\bwith\s)")


@dataclass(frozen=True, slots=True)
class Party:
    start: int
    end: int
    sizes: tuple[int, ...]
    """None if a part has no number, and two if the speaker may or may not be one of the party."""


def counts_people(slot: Slot) -> bool:
    """For a number slot."""
    return bool(slot_words(slot, described=False) & (ANYONE | _PLACES) or slot_words(slot) & {"people", "headcount"})


def counts_everyone(slot: Slot, service: Service) -> bool:
    """Adults and children are not added up where either have a slot of their own."""
    is_split = any(slot_words(service.slot[name], described=False) & AGES for name in service.settable)
    return counts_people(slot) and not is_split


@lru_cache(maxsize=128)
def find_parties(text: str) -> tuple[Party, ...]:
    """`text` is in lower case. A plain "4 people" is left to the reader of numbers."""
    chains: list[list[Match]] = []
    for member in _MEMBER.finditer(text):
        if chains and _continues(chains[-1], member):
            chains[-1].append(member)
        elif not member["stranger"]:
            chains.append([member])
    parties = tuple(party for chain in chains if (party := _party(chain)))
    return parties or tuple(Party(*alone.span(), (1,)) for alone in _ALONE.finditer(text))


def _continues(chain: list[Match], member: Match) -> bool:
    last, gap = chain[-1], member.string[chain[-1].end() : member.start()]
    if not (last["noun"] or last["me"] or len(chain) > 1):
        # In "at 7 and 2 adults", the 7 counts nobody.
        return bool((_AND if member["noun"] and _OPENS.match(last.string, last.start()) else _PLUS).fullmatch(gap))
    if member["me"] == "i" and last["noun"] in ANYONE | AGES and not any(other["own"] for other in chain):
        return bool(_ENDS.match(member.string, member.end()))  # "2 people and I need a high chair"
    if not (member["noun"] or member["me"]):
        is_open = chain[0]["me"] or (member["stranger"] and len(chain) > 1)
        return bool((_AND if is_open else _PLUS).fullmatch(gap))
    if _AND.fullmatch(gap) or _PLUS.fullmatch(gap):
        return True
    # In "6 people, 2 children" and "book me 2 adults", the first is not a part.
    is_total = last["noun"] in ANYONE or (last["me"] and len(chain) == 1 and not (gap[:1] == "," and _is_kin(member)))
    return not is_total and bool(_COMMA.fullmatch(gap)) and ("," in gap or bool(member["number"]))


def _is_kin(member: Match) -> bool:
    return member["noun"] in _COMPANIONS | _RELATIONS or bool(member["own"])


def _party(chain: list[Match]) -> Party | None:
    first, sizes = chain[0], [_size(member) for member in chain]
    total = () if None in sizes else (sum(filter(None, sizes)),)
    is_accompanied = not any(member["me"] for member in chain) and _WITH.match(first.string, first.start())
    if is_accompanied and first["noun"] in _COMPANIONS | _RELATIONS:
        return Party(first.start() - len("with "), chain[-1].end(), (*total, *(size + 1 for size in total)))
    is_in_parts = len(chain) > 1 or (first["noun"] == "couple" and first["number"] not in (None, "a"))
    return Party(first.start(), chain[-1].end(), total) if is_in_parts else None


def _size(member: Match) -> int | None:
    noun = singular(member["noun"] or "")
    if noun == "family" or member["stranger"]:
        return None
    if member["number"]:
        return int(count(member["number"])) * (2 if noun == "couple" else 1)
    if member["plural"] is not None or noun in _PLURALS:
        return 2 if noun in _PAIRS else None
    return 1
