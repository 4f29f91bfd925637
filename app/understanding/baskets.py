"""Which line of a basket each of a message's items is about."""

from dataclasses import replace
from itertools import groupby

from app.dialog.calls import Item
from app.dialog.commands import Adjust, Remove, Set
from app.language.phrases import Cue
from app.language.values import resolve
from app.language.values.naming import things
from app.language.values.words import words
from app.understanding.draft import Draft
from cache_store.schema import SlotType
from models.types import UserAct


def placed(draft: Draft, sets: list[Set]) -> list[Set]:
    """The commands, with their items counted among the basket's lines and not the message's."""
    slots, said, product = draft.intent.item_slots, draft.said, draft.live.profile.product(draft.intent)
    own = sorted((one for one in sets if one.slot in slots), key=lambda one: one.item or 0)
    task = draft.task
    lines = list(task.form.items) if task else []
    count, asked = len(lines), task.line if task else None
    is_adding = draft.match.has(UserAct.ADD) or (said.has(Cue.ADDING) and not said.has(Cue.CORRECTION))
    is_removing = (draft.match.has(UserAct.REMOVE) or said.has(Cue.REMOVING)) and not is_adding
    changes, removed = list[Set](), list[int]()
    for _, grouped in groupby(own, lambda one: one.item or 0):
        item = list(grouped)
        named = next((one for one in item if one.slot == product), None)
        line = _line_of(draft, lines, item) if named else None
        if named and (isinstance(named, Remove) or (is_removing and line is not None)):
            removed += [] if line is None else [line]
            continue
        if is_adding and line is not None and (more := _more_of(draft, lines[line], item)):
            item = [more]
        elif asked is not None and (
            product not in _at(lines, asked) or (not is_adding and (line == asked or not named))
        ):
            line = asked
        elif lines and not named and not (is_adding and said.has(Cue.ANOTHER)):
            line = len(lines) - 1
        elif lines and line is None and said.has(Cue.CORRECTION) and not (is_adding or removed or changes):
            line = len(lines) - 1  # "Make it a ..." replaces the last thing ordered.
        elif line is None or is_adding or any(one.item == line for one in changes):
            line = count
            changes += (
                [Set(product, lines[-1][product], line, source="rule")]
                if not named and product in _at(lines, -1)
                else []
            )
        changes += [replace(one, item=line) for one in item]
        count, asked = max(count, line + 1), None
    if is_removing and not own:
        # One word of a product's name is enough to find it in the basket.
        named_lines = [n for n, line in enumerate(lines) if said.describing & things(words(str(line.get(product, ""))))]
        removed += named_lines if len(named_lines) == 1 else []
    whole = [replace(one, item=None) for one in sets if one.slot not in slots]
    return [*whole, *changes, *(Remove("", "", line, source="rule") for line in sorted(set(removed), reverse=True))]


def _at(lines: list[Item], line: int) -> Item:
    return lines[line] if lines and line < len(lines) else {}


def _resolved(draft: Draft, item: list[Set]) -> dict[str, str | None]:
    return {one.slot: resolve(draft.live, one.slot, str(one.value), now=draft.scene.message.now).value for one in item}


def _more_of(draft: Draft, line: Item, item: list[Set]) -> Adjust | None:
    """Another of something that is in the basket raises its count."""
    count = next((name for name in draft.intent.item_slots if draft.live.types[name] is SlotType.NUMBER), None)
    said = _resolved(draft, item)
    more, held = said.pop(count or "", None) or "1", str(line.get(count or "", "1"))
    is_same = count and all(line.get(slot) == value for slot, value in said.items()) and (more + held).isdigit()
    return Adjust(count, str(int(held) + int(more)), source="rule") if count and is_same else None


def _line_of(draft: Draft, lines: list[Item], item: list[Set]) -> int | None:
    """The latest of the lines that have the item's product and most of its options."""
    said, product = _resolved(draft, item), draft.live.profile.product(draft.intent)
    fitting = [number for number, line in enumerate(lines) if line.get(product) == said[product]]
    return max(reversed(fitting), key=lambda n: sum(lines[n].get(slot) == v for slot, v in said.items()), default=None)
