"""Examples as padded tensors."""

from collections.abc import Sequence

import numpy as np
import torch

from models.tracker.features import Features, SlotOptions, stack
from models.tracker.flags import IMPLIED_COUNTS, Special, Tag
from models.types import Source, Update, UserAct
from training.tracker.example import Example, ItemUpdate
from training.tracker.passes import Prepared

IGNORED = -100
_OWNER_WEIGHT = {False: 0.2, True: 0.6}  # by whether the tags are all that will be read
_SPECIAL_OF = {Source.DONTCARE: Special.DONTCARE, Source.SYSTEM: Special.SYSTEM, Source.CLEARED: Special.CLEARED}
_NAMED_SPECIALS = {"True": Special.TRUE, "False": Special.FALSE} | {v: k for k, v in IMPLIED_COUNTS.items()}
_ACT_INDEX = {act: index for index, act in enumerate(UserAct)}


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
        self.owner_weight = np.zeros((size, 1), np.float32)
        self.listed_allowed = np.zeros((size, tokens, elements), bool)
        self.listed_right = np.zeros_like(self.listed_allowed)
        self.tags = np.zeros((size, tokens, len(Tag)), np.float32)
        self.tags_scored = np.zeros_like(self.tags)
        self.step = np.full((size, tokens), IGNORED)

    def add(self, row: int, example: Example, features: Features) -> None:
        self.relevance[row] = IGNORED if example.relevance is None else example.relevance
        self.acts[row, [_ACT_INDEX[act] for act in example.acts]] = 1
        self.acts_scored[row, [_ACT_INDEX[act] for act in example.unscored_acts]] = 0
        self.intents_allowed[row, [0, *features.intents.values()]] = True
        self.owners_allowed[row, 0] = True
        if example.scores_intent:
            self.intent[row] = features.intents.get(example.intent or "", 0)
        if not example.scores_slots:
            return
        self.owner[row, 1 : len(features.offsets) + 1] = 0
        is_basket = any(options.of_item for options in features.slots.values())
        self.owner_weight[row] = _OWNER_WEIGHT[is_basket or bool(example.together)]
        for name, options in features.slots.items():
            self.requested[row, options.element] = name in example.requested
            self.requested_scored[row, options.element] = 1
            if options.specials:
                self.add_slot(row, example, features, name)

    def add_slot(self, row: int, example: Example, features: Features, name: str) -> None:
        options, ways = features.slots[name], example.updates.get(name, ())
        right = self.options_right[row, options.element]
        self.allow(row, features, options)
        # SGD does not say which words gave a listed value, so no word counts against its slot.
        is_unplaced = all(way.source == Source.CATEGORY and not way.span for way in ways)
        self.owners_allowed[row, options.element] = name not in example.updates or not is_unplaced
        right[Special.TAGGED] = name in example.together
        right[Special.UNCHANGED] = name not in example.updates or name in example.may_stay
        for way in ways:
            if way.span and (pieces := features.pieces(*way.span)):
                self.tag(row, options, way, [piece + 1 for piece in pieces])
            if name not in example.together:
                self.accept(row, features, options, way)

    def tag(self, row: int, options: SlotOptions, way: Update, tokens: list[int]) -> None:
        first, is_boolean = tokens[0], Special.TRUE in options.specials
        self.owner[row, tokens] = options.element
        self.tags[row, first, Tag.BEGINS] = 1
        self.tags_scored[row, tokens, Tag.BEGINS] = [1, *[0.3] * (len(tokens) - 1)]
        self.tags[row, tokens, Tag.EXCLUDED] = way.excluded or (is_boolean and way.value == "False")
        self.tags_scored[row, tokens, Tag.EXCLUDED] = 1 / len(tokens)
        if options.listed:
            named = [element for element, value in options.listed.items() if value == way.value]
            self.tags[row, tokens, Tag.UNLISTED] = not named
            self.tags_scored[row, tokens, Tag.UNLISTED] = 1 / len(tokens)
            self.listed_allowed[row][np.ix_(tokens, list(options.listed))] = True
            self.listed_right[row][np.ix_(tokens, named)] = True
        if isinstance(way, ItemUpdate) and options.of_item:
            self.step[row, first] = way.step

    def allow(self, row: int, features: Features, options: SlotOptions) -> None:
        allowed, text = self.options_allowed[row, options.element], slice(1, len(features.offsets) + 1)
        allowed[options.specials] = True
        allowed[[self.first_element + element for element in (*options.listed, *options.carried)]] = True
        if options.takes_span:
            allowed[self.first_token :][text] = features.can_start
            self.ends_allowed[row, options.element, text] = features.can_end

    def accept(self, row: int, features: Features, options: SlotOptions, way: Update) -> None:
        right = self.options_right[row, options.element]
        pieces = features.pieces(*way.span) if way.span else []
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
