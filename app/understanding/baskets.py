"""Which line of a basket each of a message's items is about."""

from dataclasses import replace
from itertools import groupby

from app.dialog.calls import Item
from app.dialog.commands import Remove, Set
from app.dialog.state import Task
from app.language.phrases import Cue
from app.language.values import resolve
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.types import UserAct


def placed(scene: Scene, match: Match, task: Task | None, sets: list[Set]) -> list[Set]:
    """The commands, with their items counted among the basket's lines and not the message's."""
    slots, said = match.intent.item_slots, scene.said
    own = sorted((one for one in sets if one.slot in slots), key=lambda one: one.item or 0)
    whole = [replace(one, item=None) for one in sets if one.slot not in slots]
    product = next((name for name in slots if match.live.types[name] is not SlotType.NUMBER), "")
    lines, count = list(task.form.items) if task else [], len(task.form.items) if task else 0
    asked = task.question.item if task and task.is_waiting and task.question else None
    is_adding = match.has(UserAct.ADD) or (said.has(Cue.ADDING) and not said.has(Cue.CORRECTION))
    is_removing = (match.has(UserAct.REMOVE) or said.has(Cue.REMOVING)) and not is_adding
    changes, removed = list[Set](), list[int]()
    for _, grouped in groupby(own, lambda one: one.item or 0):
        item = list(grouped)
        named = next((one for one in item if one.slot == product), None)
        line = _line_of(scene, match, lines, item) if named else None
        if named and (isinstance(named, Remove) or (is_removing and line is not None)):
            removed += [] if line is None else [line]
            continue
        if (
            asked is not None
            and asked <= count
            and not is_adding
            and (line == asked or not named or product not in _at(lines, asked))
        ):
            line = asked
        elif (
            not named
            and lines
            and not (
                is_adding
                and not any(one.slot != product and match.live.schema.slot[one.slot].multiple for one in item)
                and said.has(Cue.ANOTHER)
            )
        ) or (named and line is None and lines and said.has(Cue.CORRECTION) and not (is_adding or removed or changes)):
            line = len(lines) - 1
        elif line is None or is_adding or any(one.item == line for one in changes):
            line, count = count, count + 1
            if not named and lines and product in lines[-1]:
                changes.append(Set(product, lines[-1][product], line, source="rule"))
        changes += [replace(one, item=line) for one in item]
        asked = None
    return [*whole, *changes, *(Remove("", "", line) for line in sorted(set(removed), reverse=True))]


def _at(lines: list[Item], line: int) -> Item:
    return lines[line] if line < len(lines) else {}


def _line_of(scene: Scene, match: Match, lines: list[Item], item: list[Set]) -> int | None:
    """The latest of the lines that have the item's product and most of its options."""
    live = match.live
    said = {one.slot: resolve(live, one.slot, str(one.value), now=scene.message.now).value for one in item}
    product = next(name for name in match.intent.item_slots if live.types[name] is not SlotType.NUMBER)
    fitting = [number for number, line in enumerate(lines) if line.get(product) == said[product]]
    return max(reversed(fitting), key=lambda n: sum(lines[n].get(slot) == v for slot, v in said.items()), default=None)
