"""A turn and a candidate service as the arrays of one encoder pass.

The pass reads `[CLS] text [SEP]` and then the elements: the service, its intents, its slots with their listed values,
and values from other services. Element 0 is the text.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from cache_store.schema import DONTCARE, Intent, Slot, SlotType
from models.tracker.flags import ACT_FLAG, FLAG_COUNT, TYPE_FLAG, Flag, Relation, Special
from models.tracker.roles import Place, Role, place_kind, slot_role, text_roles
from models.tracker.wordpieces import Wordpieces
from models.types import Carried, SystemAct, TrackerInput

MAX_POSITIONS = 512
MAX_LISTED_VALUES = 14
_FIRST_WORD_ID = 2200  # Lower ids are punctuation, letters and the commonest function words.
_CLOSE_SPELLING = 80
_LINK_WORDS = frozenset({"a", "an", "the", "and", "of", "on", "in", "to", "for", "with", "at", "or", "one"})
_WORDY = frozenset({SlotType.PERSON, SlotType.ADDRESS, SlotType.PROSE})
_NUMERIC = frozenset({SlotType.NUMBER, SlotType.AMOUNT})
_ROLE_FLAG = {Role.START: Flag.STARTS, Role.END: Flag.ENDS, Place.CITY: Flag.CITY, Place.VENUE: Flag.VENUE}
_ACT_SLOT_FLAG = {
    SystemAct.REQUEST: Flag.REQUESTED,
    SystemAct.OFFER: Flag.OFFERED,
    SystemAct.CONFIRM: Flag.CONFIRMED,
    SystemAct.INFORM: Flag.INFORMED,
}


@dataclass(slots=True)
class SlotOptions:
    """What the schema allows to happen to one slot on this turn."""

    element: int
    specials: list[Special] = field(default_factory=list)
    listed: dict[int, str] = field(default_factory=dict)
    quoted: set[str] = field(default_factory=set)
    """The listed values that stand in the text."""
    within: set[int] = field(default_factory=set)
    """The pieces of those values, other than each one's first."""
    carried: dict[int, Carried] = field(default_factory=dict)
    takes_span: bool = False
    of_item: bool = False


@dataclass(slots=True)
class Features:
    ids: NDArray[np.int64]
    flags: NDArray[np.float32]
    elements: NDArray[np.int64]
    relations: NDArray[np.int64]
    offsets: list[tuple[int, int]]
    """The characters of each piece of the text. Piece `i` is token `i + 1`."""
    can_start: NDArray[np.bool_]
    can_end: NDArray[np.bool_]
    intents: dict[str, int]
    slots: dict[str, SlotOptions]

    def pieces(self, start: int, end: int) -> list[int]:
        return _pieces(self.offsets, start, end)


def _pieces(offsets: Sequence[tuple[int, int]], start: int, end: int) -> list[int]:
    return [i for i, (low, high) in enumerate(offsets) if low < end and high > start]


def _parts(value: str) -> list[str]:
    return value.lower().replace("-", " ").replace("_", " ").split()


def _broad(kind: SlotType) -> SlotType:
    return SlotType.TEXT if kind in _WORDY else kind


@lru_cache(1024)
def _closest(said: str, values: tuple[str, ...]) -> str | None:
    """One value at most, since "Tuesday" is also spelled much like "Thursday"."""
    best = process.extractOne(said, values, scorer=fuzz.ratio, processor=str.lower, score_cutoff=_CLOSE_SPELLING)
    return best[0] if best else None


def fits(found: SlotType, wanted: SlotType) -> bool:
    """Whether text that looks like `found` can be the value of a `wanted` slot."""
    return found in (wanted, _broad(wanted)) or (found == SlotType.NUMBER and wanted == SlotType.AMOUNT)


def _hints(name: str, description: str) -> set[int]:
    return {_ROLE_FLAG[hint] for hint in (slot_role(name, description), place_kind(name, description)) if hint}


class _Builder:
    def __init__(self, turn: TrackerInput, words: Wordpieces) -> None:
        self.turn, self.words = turn, words
        self.lowered = turn.text.lower()
        encoding = words.text(turn.text)
        self.offsets: list[tuple[int, int]] = encoding.offsets
        self.word_ids = [word or 0 for word in encoding.word_ids]
        self.ids: list[int] = [words.cls_id, *words.ids(turn.text, encoding), words.sep_id]
        self.elements = [0] * len(self.ids)
        self.marks: list[tuple[int, int, Iterable[int]]] = []
        self.links: list[tuple[int, int, Relation]] = []
        self.text_links: list[tuple[list[int], int, Relation]] = []
        self.mentions = [(m, pieces) for m in turn.mentions if (pieces := _pieces(self.offsets, m.start, m.end))]
        self.roles = [(role, _pieces(self.offsets, start, end)) for start, end, role in text_roles(turn.text)]
        self.acts = [(act.kind, act) for act in turn.last_acts]
        self.own_acts = self.acts if turn.has_floor else []
        job = turn.service.intent.get(turn.job or turn.intent or "")
        self.item_slots = job.item_slots if job else ()

    def add(self, name: str, description: str, name_limit: int, limit: int, flags: Iterable[int]) -> int:
        ids, name_length = self.words.element(name, description, name_limit, limit)
        start, element = len(self.ids), self.elements[-1] + 1
        self.ids += ids
        self.elements += [element] * len(ids)
        self.marks += [(start, len(self.ids), flags), (start, start + 1, [Flag.FIRST])]
        self.marks.append((start, start + name_length, [Flag.NAME]))
        return element

    def occurrences(self, value: str) -> list[int]:
        """However its words are spaced or hyphenated."""
        parts = _parts(value)
        if not parts or not all(part in self.lowered for part in parts):
            return []
        matches = re.finditer(rf"(?<!\w){'[ _-]?'.join(map(re.escape, parts))}(?:'?s|es)?(?!\w)", self.lowered)
        return [piece for match in matches for piece in _pieces(self.offsets, *match.span())]

    def add_text(self) -> None:
        turn = self.turn
        flags = [Flag.USER, *{ACT_FLAG[kind] for kind, _ in self.acts if kind in ACT_FLAG}]
        if turn.last_acts:
            flags.append(Flag.HAS_FLOOR if turn.has_floor else Flag.OTHER_HAS_FLOOR)
        if turn.intent or turn.filled:
            flags.append(Flag.USED_BEFORE)
        self.marks.append((0, len(self.ids), flags))
        for i, (start, _) in enumerate(self.offsets):
            if i and turn.text[start].isupper():
                self.marks.append((i + 1, i + 2, [Flag.CAPITALISED]))
        self.marks += [(pieces[0] + 1, pieces[-1] + 2, [_ROLE_FLAG[role]]) for role, pieces in self.roles if pieces]
        for mention, pieces in self.mentions:
            flag = Flag.KNOWN_NAME if mention.slots else TYPE_FLAG[mention.type]
            self.marks.append((pieces[0] + 1, pieces[-1] + 2, [flag]))
            self.marks.append((pieces[0] + 1, pieces[0] + 2, [Flag.MENTION_START]))

    def add_intent(self, intent: Intent) -> int:
        offered = any(kind == SystemAct.OFFER_INTENT and intent.name in act.values for kind, act in self.own_acts)
        facts = {
            Flag.INTENT: True,
            Flag.ACTIVE: intent.name == self.turn.intent,
            Flag.TRANSACTIONAL: intent.is_transactional,
            Flag.OFFERED: offered,
        }
        return self.add(intent.name, intent.description, 6, 14, [flag for flag, holds in facts.items() if holds])

    def slot_flags(self, slot: Slot) -> list[int]:
        turn = self.turn
        active = turn.service.intent.get(turn.intent or "")
        filled, given = turn.filled.get(slot.name), turn.system_values.get(slot.name)
        acts = [(kind, act) for kind, act in self.own_acts if act.slot == slot.name]
        facts = {
            Flag.SLOT: True,
            Flag.SETTABLE: slot.name in turn.service.settable,
            Flag.CATEGORICAL: slot.is_categorical,
            Flag.BOOLEAN: slot.is_boolean,
            Flag.MULTIPLE: slot.multiple,
            Flag.OF_ITEM: slot.name in self.item_slots,
            Flag.FILLED: filled is not None,
            Flag.FILLED_DONTCARE: filled == DONTCARE,
            Flag.REQUIRED: active is not None and slot.name in active.required_slots,
            Flag.OPTIONAL: active is not None and slot.name in active.optional_slots,
            Flag.HAS_SYSTEM_VALUE: given is not None,
            Flag.SYSTEM_VALUE_DIFFERS: None not in (given, filled) and given != filled,
            Flag.PROPOSED: any(kind == SystemAct.REQUEST and len(act.values) == 1 for kind, act in acts),
        }
        flags = [flag for flag, holds in facts.items() if holds]
        flags += [_ACT_SLOT_FLAG[kind] for kind, _ in acts if kind in _ACT_SLOT_FLAG]
        return [*flags, *_hints(slot.name, slot.description), TYPE_FLAG[turn.types[slot.name]]]

    def add_slot(self, slot: Slot) -> SlotOptions:
        turn, slot_type = self.turn, self.turn.types[slot.name]
        settable = slot.name in turn.service.settable
        options = SlotOptions(self.add(slot.name, slot.description, 6, 13 if settable else 7, self.slot_flags(slot)))
        if not settable:
            return options
        options.specials = [Special.UNCHANGED, Special.TAGGED, Special.DONTCARE, Special.CLEARED]
        options.of_item = slot.name in self.item_slots
        if slot.name in turn.system_values:
            options.specials.append(Special.SYSTEM)
        if slot.is_boolean:
            options.specials += [Special.TRUE, Special.FALSE]
            return options
        options.takes_span = bool(self.offsets)
        if slot_type == SlotType.NUMBER:
            options.specials += [Special.ONE, Special.TWO, Special.THREE, Special.FOUR]
        self.link_text(slot, options.element)
        if slot.is_categorical and slot_type not in _NUMERIC:
            values = self.shortlist(slot)
            counts = Counter(part for value in values for part in set(_parts(value)))
            for value in values:
                self.add_value(slot, options, value, [part for part in _parts(value) if counts[part] == 1])
        return options

    def link_text(self, slot: Slot, element: int) -> None:
        turn, slot_type = self.turn, self.turn.types[slot.name]
        for mention, pieces in self.mentions:
            if slot.name in mention.slots:
                self.text_links.append((pieces, element, Relation.NAMES))
            elif not mention.slots and fits(mention.type, slot_type):
                self.text_links.append((pieces, element, Relation.SAME_TYPE))
        if own_role := slot_role(slot.name, slot.description):
            typed = {piece: m.type for m, pieces in self.mentions if not m.slots for piece in pieces}
            for role, pieces in self.roles:
                fitting = [piece for piece in pieces if fits(typed.get(piece, SlotType.TEXT), slot_type)]
                self.text_links.append(
                    (fitting, element, Relation.SAME_ROLE if role == own_role else Relation.OTHER_ROLE)
                )
        # Dates and times are kept in canonical form when serving, so only other types could match as in training.
        if slot_type not in (SlotType.DATE, SlotType.TIME):
            for value in {turn.filled.get(slot.name, ""), turn.system_values.get(slot.name, "")}:
                if pieces := self.occurrences(value):
                    self.text_links.append((pieces, element, Relation.ECHOES))
                    self.marks += [(piece + 1, piece + 2, [Flag.ECHO]) for piece in pieces]

    def shortlist(self, slot: Slot) -> Sequence[str]:
        values = [value for value in slot.possible_values if value != DONTCARE]
        if len(values) <= MAX_LISTED_VALUES:
            return values
        best = process.extract(self.lowered, values, scorer=fuzz.partial_ratio, processor=str.lower, score_cutoff=80)
        return [value for value, _, _ in best]

    def add_value(self, slot: Slot, options: SlotOptions, value: str, telling: Sequence[str]) -> None:
        """`telling` holds the words that no other value has, by which people shorten it."""
        pieces = [piece for name in (value, *slot.synonyms.get(value, ())) for piece in self.occurrences(name)]
        for mention, named in self.mentions:
            said = self.lowered[mention.start : mention.end]
            if slot.name in mention.slots and _closest(said, slot.possible_values) == value:
                pieces += named
        facts = {
            Flag.VALUE: True,
            Flag.IN_TEXT: bool(pieces),
            Flag.FILLED: self.turn.filled.get(slot.name) == value,
            Flag.HAS_SYSTEM_VALUE: self.turn.system_values.get(slot.name) == value,
        }
        element = self.add(value, "", 5, 5, [flag for flag, holds in facts.items() if holds])
        self.links.append((options.element, element, Relation.VALUE_OF))
        shortened = [piece for part in telling if part not in _LINK_WORDS for piece in self.occurrences(part)]
        for target in (element, options.element):
            self.text_links += [(shortened, target, Relation.SAME_WORD), (pieces, target, Relation.NAMES)]
        options.listed[element] = value
        options.within |= {piece for piece in pieces if piece - 1 in pieces}
        options.quoted |= {value} if pieces else set()

    def add_carried(self, carried: Carried, slots: dict[str, SlotOptions]) -> None:
        kind = _broad(carried.type)
        takers = {name: o for name, o in slots.items() if o.takes_span and _broad(self.turn.types[name]) == kind}
        if not takers:
            return
        facts = {Flag.CARRIED: True, Flag.FROM_USER: carried.from_user, Flag.LATEST: carried.latest}
        hints = _hints(carried.slot, carried.description)
        flags = [*(flag for flag, holds in facts.items() if holds), *hints, TYPE_FLAG[carried.type]]
        title = f"{carried.service.rstrip('_0123456789')} {carried.slot}"
        element = self.add(title, carried.value if kind == SlotType.TEXT else "", 5, 8, flags)
        for name, options in takers.items():
            options.carried[element] = carried
            wanted = _hints(name, self.turn.service.slot[name].description)
            clashes = any(pair <= hints | wanted for pair in ({Flag.STARTS, Flag.ENDS}, {Flag.CITY, Flag.VENUE}))
            relation = Relation.OTHER_ROLE if clashes else Relation.SAME_ROLE if hints & wanted else Relation.SAME_TYPE
            self.links.append((options.element, element, relation))

    def relations(self, ids: NDArray[np.int64], elements: NDArray[np.int64]) -> NDArray[np.int64]:
        between = np.eye(elements[-1] + 1, dtype=np.int64) * Relation.SAME_ELEMENT
        between[0, 0] = Relation.WITHIN_TEXT
        for first, second, relation in self.links:
            between[first, second] = between[second, first] = relation
        relations = between[elements][:, elements]
        later = np.arange(1, len(self.offsets) + 1)
        relations[later, later - 1], relations[later, later + 1] = Relation.PREVIOUS, Relation.NEXT
        same_word = (ids[:, None] == ids) & (ids >= _FIRST_WORD_ID) & (elements[:, None] != elements)
        relations[same_word] = Relation.SAME_WORD
        for pieces, element, relation in self.text_links:
            low, high = np.searchsorted(elements, (element, element + 1))
            for piece in pieces:
                relations[piece + 1, low:high] = relations[low:high, piece + 1] = relation
        return relations

    def word_edges(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Where a span may start and end: never inside a word, a code, an address or a phone number."""
        edges = np.diff(self.word_ids, prepend=-1, append=-1) != 0
        for mention, pieces in self.mentions:
            if mention.type in (SlotType.CODE, SlotType.EMAIL, SlotType.PHONE) and not mention.slots:
                edges[pieces[0] + 1 : pieces[-1] + 1] = False
        return edges[:-1], edges[1:]


def featurise(turn: TrackerInput, words: Wordpieces, intents: Sequence[Intent], slots: Sequence[Slot]) -> Features:
    """Lay out one pass over the given intents and slots of the turn's service, in the order given."""
    builder = _Builder(turn, words)
    builder.add_text()
    builder.add(turn.service.service_name.rstrip("_0123456789"), turn.service.description, 3, 10, [Flag.SERVICE])
    intent_elements = {intent.name: builder.add_intent(intent) for intent in intents}
    options = {slot.name: builder.add_slot(slot) for slot in slots}
    for intent in intents:
        for name in intent.parameters:
            if name in options:
                relation = Relation.REQUIRES if name in intent.required_slots else Relation.ALLOWS
                builder.links.append((intent_elements[intent.name], options[name].element, relation))
    for carried in turn.carried:
        builder.add_carried(carried, options)

    ids, elements = np.array(builder.ids, dtype=np.int64), np.array(builder.elements, dtype=np.int64)
    flags = np.zeros((len(ids), FLAG_COUNT), dtype=np.float32)
    for start, end, marked in builder.marks:
        for flag in marked:
            flags[start:end, flag] = 1.0
    relations = builder.relations(ids, elements)
    return Features(ids, flags, elements, relations, builder.offsets, *builder.word_edges(), intent_elements, options)


def stack(passes: Sequence[Features]) -> dict[str, NDArray[np.generic]]:
    """Pad passes into the network's inputs."""
    length = max(len(features.ids) for features in passes)
    element_count = max(int(features.elements[-1]) for features in passes) + 1
    ids = np.zeros((len(passes), length), dtype=np.int64)
    flags = np.zeros((len(passes), length, FLAG_COUNT), dtype=np.float32)
    relations = np.zeros((len(passes), length, length), dtype=np.int64)
    members = np.zeros((len(passes), element_count, length), dtype=np.float32)
    for row, features in enumerate(passes):
        used = len(features.ids)
        ids[row, :used], flags[row, :used] = features.ids, features.flags
        relations[row, :used, :used] = features.relations
        members[row, features.elements, np.arange(used)] = 1.0
    return {"ids": ids, "flags": flags, "relations": relations, "members": members}
