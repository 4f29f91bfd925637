"""The tagged values of a basket's slots as whole items."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cache_store.schema import Intent, SlotType
from models.tracker.flags import Step
from models.tracker.tagging import Tagged
from models.types import Source, TrackerInput, Update

_COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]

Item = dict[str, list[Update]]


@dataclass(slots=True)
class _Line:
    """What was ordered in one breath: an item, and those of it that differ."""

    whole: Item
    parts: list[Item] = field(default_factory=list)


def items(turn: TrackerInput, job: Intent, values: Sequence[Tagged]) -> list[Update]:
    """Each item holds all that was said of it, so "two pizzas, one large" is a pizza and a large pizza."""
    names = sorted(job.item_slots, key=lambda name: name not in job.required_slots)
    counts = [name for name in names if turn.types[name] == SlotType.NUMBER]
    product = next((name for name in names if name not in counts), names[0])
    lines: list[_Line] = []
    for step, group in _groups(turn, values, product):
        named = [line for line in lines if product in group and _values(line.whole, product) == _values(group, product)]
        if lines and _is_part(lines[-1], step, group, product, counts):
            lines[-1].parts.append(group)
        elif lines and step is Step.EVERY and product not in group:
            for line in lines:
                line.whole = group | line.whole
        elif named and step is Step.EARLIER:
            named[0].whole |= group
        else:
            if lines and product not in group and product in lines[-1].whole:
                group[product] = [replace(update, excluded=False) for update in lines[-1].whole[product]]
            lines.append(_Line(group))
    whole = [item for line in lines for item in _split(line, counts)]
    # A count that heads a list ("two things: ...") is no item.
    whole = [item for item in whole if product in item] or whole
    return [replace(u, item=number) for number, item in enumerate(whole) for given in item.values() for u in given]


def _values(item: Item, slot: str) -> list[str]:
    return [update.value.lower() for update in item.get(slot, ())]


def _groups(turn: TrackerInput, values: Sequence[Tagged], product: str) -> list[tuple[Step, Item]]:
    groups: list[tuple[Step, Item]] = []
    end = 0
    for value in values:
        update, last = value.update, groups[-1][1] if groups else {}
        step, held = Step(int(value.steps.argmax())), last.get(update.slot, [])
        start, after = update.span or (0, 0)
        is_next = not turn.text[end:start].strip()
        if is_next and held and (held[0].source, update.source) == (Source.SPAN, Source.CATEGORY):
            end, held[:] = after, [update]  # The unknown word only described this value.
            continue
        # The words before a product describe it, and a count alone is no item.
        is_count = len(last) == 1 and turn.types[next(iter(last))] == SlotType.NUMBER and update.slot != product
        is_leading = len(groups) == 1 and any(turn.types[name] != SlotType.NUMBER for name in last)
        if last and product not in last and not held and (is_count or is_leading or is_next):
            step = Step.SAME
        end, is_second = after, bool(held) and not turn.service.slot[update.slot].multiple
        if step is Step.SAME and is_second and turn.types[update.slot] != SlotType.NUMBER:
            # A value that is said again, ruled out or unknown adds nothing to the one in hand.
            is_unknown = update.source == Source.SPAN and held[0].source == Source.CATEGORY
            if update.excluded or is_unknown or update.value.lower() == held[0].value.lower():
                continue
            if held[0].source == Source.SPAN and update.source == Source.CATEGORY and update.slot != product:
                held[:] = [update]
                continue
        if not groups or (step is Step.SAME and is_second):
            step = max(set(Step) - {Step.SAME}, key=lambda other: value.steps[other])
        if step is not Step.SAME:
            groups.append((step, {}))
        groups[-1][1].setdefault(update.slot, []).append(update)
    return groups


def _is_part(line: _Line, step: Step, group: Item, product: str, counts: Sequence[str]) -> bool:
    """The counts settle most cases: one thing has no parts, and a bare option after several things is for some."""
    slot = next((name for name in counts if name in line.whole), "")
    total = _number(line.whole, slot)
    differs = bool((group.keys() - {slot, product}) & line.whole.keys())
    if total is None:
        return step is Step.PART and not differs
    has_room = max(1, sum(_number(part, slot) or 1 for part in line.parts)) < total
    is_bare = product not in group and not differs
    return has_room and (step is Step.PART or (step is Step.NEW and is_bare))


def _number(item: Item, slot: str) -> int | None:
    said = next(iter(_values(item, slot)), "")
    return int(said) if said.isdecimal() and len(said) < 10 else _COUNTS.index(said) + 1 if said in _COUNTS else None


def _split(line: _Line, counts: Sequence[str]) -> list[Item]:
    """A part with no count is one, unless it is the last of several: then it is the rest."""
    slot = next((name for name in counts if name in line.whole), None)
    if slot is None or not line.parts:
        return [line.whole | part for part in line.parts] or [line.whole]
    left, split = _number(line.whole, slot), list[Item]()
    if left is None:
        return [line.whole, *({k: v for k, v in line.whole.items() if k != slot} | part for part in line.parts)]
    for part in line.parts:
        count = _number(part, slot) or (max(left, 1) if split and part is line.parts[-1] else 1)
        split.append(line.whole | part | {slot: [Update(slot, Source.CATEGORY, str(count))]})
        left -= count
    return [line.whole | {slot: [Update(slot, Source.CATEGORY, str(left))]}] * (left > 0) + split
