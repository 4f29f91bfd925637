"""Examples as padded tensors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
import torch

from cache_store.schema import Service
from models.tracker.features import Features, SlotOptions, featurise, stack
from models.tracker.flags import IMPLIED_COUNTS, Relevance, Special
from models.tracker.wordpieces import Wordpieces
from models.types import Source, Update, UserAct
from training.tracker.example import Example

IGNORED = -100
_WITHHELD = 0.2
_SPECIAL_OF = {Source.DONTCARE: Special.DONTCARE, Source.SYSTEM: Special.SYSTEM, Source.CLEARED: Special.CLEARED}
_NAMED_SPECIALS = {"True": Special.TRUE, "False": Special.FALSE} | {v: k for k, v in IMPLIED_COUNTS.items()}
_ACT_INDEX = {act: index for index, act in enumerate(UserAct)}


@dataclass(frozen=True, slots=True)
class Prepared:
    example: Example
    features: Features


def _withholding(example: Example, rng: Random) -> Example:
    """At times takes a value that was said outright off its slot's list. The tracker must then point at the words,
    rather than settle for the nearest value that is left."""
    turn = example.turn
    for name, (way, *others) in (item for item in example.updates.items() if item[1]):
        slot = turn.service.slot[name]
        is_literal = way.span and turn.text[slice(*way.span)].lower() == way.value.lower() and not others
        if way.source == Source.CATEGORY and is_literal and len(slot.possible_values) > 2 and rng.random() < _WITHHELD:
            shorter = slot.model_copy(
                update={"possible_values": tuple(v for v in slot.possible_values if v != way.value)}
            )
            slots = tuple(shorter if other is slot else other for other in turn.service.slots)
            service = Service.model_construct(
                **{**{f: getattr(turn.service, f) for f in Service.model_fields}, "slots": slots}
            )
            mentions = tuple(mention for mention in turn.mentions if name not in mention.slots)
            updates = {**example.updates, name: [replace(way, source=Source.SPAN)]}
            return replace(example, turn=replace(turn, service=service, mentions=mentions), updates=updates)
    return example


def prepare(example: Example, words: Wordpieces, rng: Random) -> Prepared:
    """Shuffles the schema and leaves out some idle slots, which makes passes shorter and more varied."""
    example = _withholding(example, rng)
    turn = example.turn
    needed = {*example.updates, *example.requested, *(act.slot for act in turn.last_acts)}
    thinning = rng.choice([0.0, 0.5, 1.0, 1.0])
    # A turn that names no slot teaches as much beside a few of them as beside all.
    settable_thinning = 0.12 if example.updates or example.requested else 0.6
    slots = [
        slot
        for slot in turn.service.slots
        if slot.name in needed
        or rng.random() >= thinning * (settable_thinning if slot.name in turn.service.settable else 0.8)
    ]
    intents = list(turn.service.intents)
    rng.shuffle(intents)
    if rng.random() < 0.6:
        rng.shuffle(slots)
    return Prepared(example, featurise(turn, words, intents, slots))


class _Targets:
    """A slot's options are its specials, then the elements, then the tokens at which a span may start."""

    def __init__(self, size: int, elements: int, tokens: int) -> None:
        self.first_element, self.first_token = len(Special), len(Special) + elements
        self.relevance = np.full(size, IGNORED)
        self.acts = np.zeros((size, len(UserAct)), np.float32)
        self.acts_scored = np.ones((size, len(UserAct)), np.float32)
        self.intent = np.full(size, IGNORED)
        self.intents_allowed = np.zeros((size, elements), bool)
        self.requested = np.zeros((size, elements), np.float32)
        self.requested_scored = np.zeros((size, elements), np.float32)
        self.options_allowed = np.zeros((size, elements, self.first_token + tokens), bool)
        self.options_right = np.zeros_like(self.options_allowed)
        self.ends_allowed = np.zeros((size, elements, tokens), bool)
        self.ends_right = np.zeros_like(self.ends_allowed)
        self.owner = np.full((size, tokens), IGNORED)
        self.owners_allowed = np.zeros((size, elements), bool)

    def add(self, row: int, example: Example, features: Features) -> None:
        self.relevance[row] = IGNORED if example.relevance is None else example.relevance
        self.acts[row, [_ACT_INDEX[act] for act in example.acts]] = 1
        self.acts_scored[row, [_ACT_INDEX[act] for act in example.unscored_acts]] = 0
        self.intents_allowed[row, [0, *features.intents.values()]] = True
        self.owners_allowed[row, 0] = True
        if example.relevance == Relevance.NONE and not example.turn.has_floor:
            return
        self.intent[row] = features.intents.get(example.intent or "", 0)
        self.owner[row, 1 : len(features.offsets) + 1] = 0
        for name, options in features.slots.items():
            self.requested[row, options.element] = name in example.requested
            self.requested_scored[row, options.element] = 1
            if options.specials:
                self.allow(row, features, options)
                for way in example.updates.get(name, ()):
                    self.accept(row, features, options, way)
                if name not in example.updates or name in example.may_stay:
                    self.options_right[row, options.element, Special.UNCHANGED] = True

    def allow(self, row: int, features: Features, options: SlotOptions) -> None:
        allowed, text = self.options_allowed[row, options.element], slice(1, len(features.offsets) + 1)
        allowed[options.specials] = True
        allowed[[self.first_element + element for element in (*options.listed, *options.carried)]] = True
        self.owners_allowed[row, options.element] = True
        if options.takes_span:
            allowed[self.first_token :][text] = features.can_start
            self.ends_allowed[row, options.element, text] = features.can_end

    def accept(self, row: int, features: Features, options: SlotOptions, way: Update) -> None:
        right = self.options_right[row, options.element]
        pieces = features.pieces(*way.span) if way.span else []
        self.owner[row, [piece + 1 for piece in pieces]] = options.element
        if way.source in _SPECIAL_OF:
            right[_SPECIAL_OF[way.source]] = True
        elif way.source == Source.CARRIED:
            right[[self.first_element + e for e, carried in options.carried.items() if carried.value == way.value]] = (
                True
            )
        elif way.source == Source.CATEGORY and way.value in options.listed.values():
            right[[self.first_element + e for e, value in options.listed.items() if value == way.value]] = True
        elif way.source == Source.CATEGORY and _NAMED_SPECIALS.get(way.value) in options.specials:
            right[_NAMED_SPECIALS[way.value]] = True
        elif pieces:
            right[self.first_token + pieces[0] + 1] = True
            self.ends_right[row, options.element, pieces[-1] + 1] = True


def collate(batch: Sequence[Prepared]) -> dict[str, torch.Tensor]:
    inputs = stack([item.features for item in batch])
    targets = _Targets(*inputs["members"].shape)
    for row, item in enumerate(batch):
        targets.add(row, item.example, item.features)
    arrays = inputs | {name: array for name, array in vars(targets).items() if isinstance(array, np.ndarray)}
    return {name: torch.from_numpy(array) for name, array in arrays.items()}
