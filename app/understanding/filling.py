"""The tracker's updates as commands, set right by what the grammar and the rows find in the text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.dialog.commands import Add, Clear, Command, Remove, Set
from app.dialog.state import Task
from app.language.analysis import Span, overlaps
from app.language.phrases import ASKING, CORRECTING, Cue
from app.language.values import TEXT_TYPES, find_mentions, range_slots
from app.language.values.naming import things, vocabulary
from app.language.values.words import FUNCTION_WORDS, WORD, singular, slot_words, words
from app.understanding import baskets, recalling
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.tracker.features import fits
from models.types import Mention, Source, Update, UserAct

MIN_CATEGORY_CONFIDENCE = 0.4
_MOMENTS = (SlotType.DATE, SlotType.TIME)


def value_commands(scene: Scene, match: Match, task: Task | None) -> list[Command]:
    """`task` is the one that they will change, if it has begun."""
    updates = [update for update in match.reading.updates if _is_usable(scene, match, task, update)]
    mentions = _mentions(scene, match)
    sets = [_command(scene, match, update, mentions) for update in updates if update.source != Source.CLEARED]
    sets = _counted(scene, match, [_rehomed(scene, match, task, _snapped(scene, match, one, mentions)) for one in sets])
    sets = [one for one in sets if one.slot in match.intent.parameters or _names_outright(scene, match, one)]
    sets = [_whole_description(scene, match, one, sets) for one in sets]
    sets = _with_ranges(scene, match, task, sets)
    sets = _with_weekday(scene, match, sets, mentions)
    sets += _alternatives(scene, match, sets, mentions)
    sets += _overlooked(scene, match, task, sets, mentions)
    sets += _quantity(scene, match, task, sets, mentions)
    sets += _own_name(scene, match, task, sets)
    sets += recalling.pointed_back(scene, match, task, sets)
    cleared = [Clear(u.slot) for u in updates if u.source == Source.CLEARED and all(one.slot != u.slot for one in sets)]
    return [*baskets.placed(scene, match, task, sets), *cleared]


def _mentions(scene: Scene, match: Match) -> list[Mention]:
    """In a short message, one word of a listed person's name is enough."""
    live, said = match.live, scene.said
    found = list(live.mentions(said.text))
    people = [name for name in live.checked if live.types[name] is SlotType.PERSON] if said.is_short else []
    for word in WORD.finditer(said.without(*((m.start, m.end) for m in found)).lowered) if people else ():
        names = ((slot, name) for slot in people for name in live.names.match(slot, word[0]))
        slots = frozenset(
            slot for slot, name in names if word[0] in words(name) and singular(word[0]) in said.describing
        )
        found += [Mention(*word.span(), SlotType.TEXT, slots)] * bool(slots and not said.introduces(word.span()))
    return found


def _quantity(scene: Scene, match: Match, task: Task | None, sets: list[Set], mentions: Sequence[Mention]) -> list[Set]:
    """A number that stands before what is ordered is not left to a default of one."""
    counts = [name for name in match.intent.parameters if match.live.types[name] is SlotType.NUMBER]
    if len(counts) != 1 or match.intent.item_slots or task or any(one.slot == counts[0] for one in sets):
        return []
    starts = {one.span[0] for one in sets if one.span and match.live.schema.slot[one.slot].is_categorical}
    numbers = [m for m in _free(mentions, sets) if m.type is SlotType.NUMBER and m.end + 1 in starts]
    return [_at(scene, Set(counts[0], "", source="rule"), number) for number in numbers if len(numbers) == 1]


def _own_name(scene: Scene, match: Match, task: Task | None, sets: list[Set]) -> list[Set]:
    live, span = match.live, scene.said.own_name
    held = {*(one.slot for one in sets), *(task.slots if task else ())}
    gaps = [
        n
        for n in live.profile.identifying.intersection(match.intent.parameters) - held
        if live.types[n] is SlotType.PERSON
    ]
    if not (span and len(gaps) == 1) or any(one.span and overlaps(one.span, span) for one in sets):
        return []
    return [Set(gaps[0], scene.said.text[slice(*span)], span=span, source="rule")]


def _is_usable(scene: Scene, match: Match, task: Task | None, update: Update) -> bool:
    if update.source == Source.SYSTEM or (
        update.source == Source.CARRIED and update.slot not in match.intent.parameters
    ):
        return False
    is_held = update.slot in (*match.intent.parameters, *(task.form.values if task else ()))
    if update.slot not in match.live.schema.slot or (update.source == Source.DONTCARE and not is_held):
        return False
    if update.span and scene.said.only(update.span).words in (["same"], ["the", "same"]):
        return False
    if update.source == Source.CATEGORY and update.confidence < MIN_CATEGORY_CONFIDENCE:
        return False
    # A description stands until the user is asked for it again, or corrects it.
    is_written = (
        task is not None and update.slot in task.form.values and match.live.types[update.slot] is SlotType.PROSE
    )
    return not (task and is_written and task.question and not scene.said.has(Cue.CORRECTION))


def _command(scene: Scene, match: Match, update: Update, mentions: Sequence[Mention]) -> Set:
    said, span, slot = scene.said, update.span, match.live.schema.slot[update.slot]
    value = said.text[slice(*span)] if span and update.source == Source.SPAN else update.value
    if span is None and update.source == Source.CATEGORY:
        named = (m for m in mentions if slot.name in m.slots)
        span = next(
            ((m.start, m.end) for m in named if value in match.live.names.match(slot.name, said.text[m.start : m.end])),
            None,
        )
    is_unwanted = update.excluded or bool(span and not slot.is_boolean and said.is_ruled_out(span[0]))
    is_added = slot.multiple and (match.has(UserAct.ADD) or said.has(Cue.ADDING))
    kind = Remove if is_unwanted else Add if is_added else Set
    return kind(slot.name, value, update.item, recalled=update.source == Source.CARRIED, span=span)


def _at(scene: Scene, command: Set, mention: Mention) -> Set:
    return replace(command, value=scene.said.text[mention.start : mention.end], span=(mention.start, mention.end))


def _snapped(scene: Scene, match: Match, command: Set, mentions: Sequence[Mention]) -> Set:
    """A span that cuts a known name short, or runs on past a value, becomes that name or value."""
    text, kind = scene.said.text, match.live.types[command.slot]
    if command.span is None or text[slice(*command.span)] != command.value:
        return command
    (start, end), touched = command.span, [m for m in mentions if overlaps(command.span, (m.start, m.end))]
    if kind in TEXT_TYPES:
        named = (m for m in touched if command.slot in m.slots and command.slot in match.live.checked)
        found = [m for m in named if _is_loose(f"{text[start : m.start]} {text[m.end : end]}")]
    else:
        found = [m for m in touched if m.type == kind] or [m for m in touched if fits(m.type, kind)]
        # Words next to one mention may belong to the value, as in "7 in the evening", and the resolver reads them.
        is_whole = len(touched) == 1 if kind in _MOMENTS else len(found) > 1
        found = [] if is_whole else found
    return _at(scene, command, found[0]) if found else command


def _is_distinctive(scene: Scene, match: Match, span: Span) -> bool:
    """Among thousands of titles, some are everyday phrases."""
    return bool(scene.said.only(span).describing - vocabulary(match.live, match.intent))


def _names_outright(scene: Scene, match: Match, command: Set) -> bool:
    """A slot that a search does not take narrows it only by a name that was said, and not by a likeness."""
    if command.span is None or command.slot not in match.live.checked:
        return True
    said = scene.said.only(command.span)
    names = match.live.names.match(command.slot, str(command.value))
    is_whole = all(len(said.words) * 2 >= len(words(name)) for name in names)
    return is_whole and _is_distinctive(scene, match, command.span)


def _whole_description(scene: Scene, match: Match, command: Set, sets: list[Set]) -> Set:
    """A description runs to the ends of its clauses, short of another value or the words that ask for the job."""
    said, span = scene.said, command.span
    if span is None or match.live.types[command.slot] is not SlotType.PROSE or command.slot in match.live.checked:
        return command
    if said.is_quoted(span):
        return command
    clauses = [clause for clause in said.clauses if overlaps(clause, span)] or [span]
    others = [one.span for one in sets if one.span and one is not command]
    start = max([clauses[0][0], said.core[0], *(end for _, end in others if end <= span[0])])
    end = min([clauses[-1][1], said.core[1], *(begin for begin, _ in others if begin >= span[1])])
    is_request = said.only((start, span[0])).content & (vocabulary(match.live, match.intent) | ASKING | CORRECTING)
    is_cut = any(begin == end for begin, _ in others)
    start, end = span[0] if is_request else min(start, span[0]), span[1] if is_cut else max(end, span[1])
    start += len(said.text[start:end]) - len(said.text[start:end].lstrip())
    return replace(command, value=said.text[start:end], span=(start, end))


def _is_loose(leftover: str) -> bool:
    """Whether what a span holds besides a name is plainly not part of a longer name."""
    return not leftover.strip() or bool(FUNCTION_WORDS.intersection(words(leftover)) - {"and", "of", "on"})


def _rehomed(scene: Scene, match: Match, task: Task | None, command: Set) -> Set:
    """A town, given when a hotel's name was asked for, is still a town. A name on the staff is not the customer's."""
    live, said, slot = match.live, str(command.value), command.slot
    kinds = [m.type for m in find_mentions(scene.said.text) if (m.start, m.end) == command.span and m.type in _MOMENTS]
    typed = [name for name in match.intent.parameters if live.types[name] in kinds]
    if (
        len(typed) == 1
        and live.schema.slot[slot].is_categorical
        and not live.names.match(slot, said)
        and slot not in live.weekdays
    ):
        return replace(command, slot=typed[0])
    is_asked = bool(task and task.question and task.question.slot == slot)
    is_anyone = live.types[slot] is SlotType.PERSON and not (is_asked or scene.said.introduces(command.span or (0, 0)))
    if not command.span or not (slot in live.checked or is_anyone) or live.names.match(slot, said):
        return command
    others = [
        name
        for name in live.checked & live.schema.settable
        if slot in live.checked or live.types[name] is SlotType.PERSON
    ]
    homes = [name for name in others if live.names.match(name, said, loose=slot not in live.checked)]
    return replace(command, slot=homes[0]) if len(homes) == 1 else command


def _counted(scene: Scene, match: Match, sets: list[Set]) -> list[Set]:
    """Of several counts, each number goes to the one that the word after it names: "3 kids and 1 adult"."""
    live = match.live
    counts = (live.schema.slot[name] for name in match.intent.parameters if live.types[name] == SlotType.NUMBER)
    nouns = {slot.name: things(slot_words(slot, described=False)) for slot in counts}
    moved = []
    for command in sets:
        following = words(scene.said.text[command.span[1] :][:20])[:1] if command.span and command.slot in nouns else []
        owners = [name for name, own in nouns.items() if own & things(following)]
        moved.append(replace(command, slot=owners[0]) if len(owners) == 1 else command)
    return moved if len({one.slot for one in moved}) == len({one.slot for one in sets}) else sets


def _with_ranges(scene: Scene, match: Match, task: Task | None, sets: list[Set]) -> list[Set]:
    """ "From 2 to 3pm" gives both ends, in that order, unless it moves one of them from the first to the second."""
    for kind in _MOMENTS:
        slots = range_slots(match.live, match.intent.name, kind)
        ends = slots and scene.said.range_of(kind)
        if slots and ends and not (task and task.slots.keys() & set(slots) and scene.said.has(Cue.CORRECTION)):
            taken = (ends[0].start, ends[1].end)
            sets = [one for one in sets if one.slot not in slots and not (one.span and overlaps(one.span, taken))]
            sets += [_at(scene, Set(slot, "", source="rule"), end) for slot, end in zip(slots, ends, strict=True)]
    return sets


def _with_weekday(scene: Scene, match: Match, sets: list[Set], mentions: Sequence[Mention]) -> list[Set]:
    """The tracker picks among a list of weekdays, and cannot know which of them "tomorrow" is."""
    live, names = match.live, match.intent.parameters
    slots, days = live.weekdays.keys() & set(names), [one for one in mentions if one.type is SlotType.DATE]
    if len(slots) != 1 or len(days) != 1 or any(live.types[name] is SlotType.DATE for name in names):
        return sets
    kind = Remove if scene.said.is_ruled_out(days[0].start) else Set
    return [*(one for one in sets if one.slot not in slots), _at(scene, kind(min(slots), "", source="rule"), days[0])]


def _free(mentions: Sequence[Mention], sets: list[Set]) -> Iterator[Mention]:
    return (m for m in mentions if not any(one.span and overlaps((m.start, m.end), one.span) for one in sets))


def _alternatives(scene: Scene, match: Match, sets: list[Set], mentions: Sequence[Mention]) -> list[Set]:
    """Known names that are listed together share a slot: "Thai or Greek"."""
    found = list(sets)
    named = [mention for mention in mentions if mention.slots]
    for mention in _free([*named, *reversed(named)], found):
        span = (mention.start, mention.end)
        for one in found:
            can_list = not match.intent.is_transactional or match.live.schema.slot[one.slot].multiple
            if (
                can_list
                and one.span
                and one.slot in mention.slots
                and scene.said.are_alternatives(*sorted([span, one.span]))
            ):
                found.append(_at(scene, replace(one, source="rule"), mention))
                break
    return found[len(sets) :]


def _overlooked(
    scene: Scene, match: Match, task: Task | None, sets: list[Set], mentions: Sequence[Mention]
) -> list[Set]:
    """Values that the tracker passed over, where a value fits only one of the intent's slots and that slot only it."""
    said, live, intent, given = scene.said, match.live, match.intent, {one.slot for one in sets}
    is_search = live.profile.is_catalogue(intent)
    is_only_a_name = any(m.slots and (m.start, m.end) == said.core for m in mentions)
    gives = match.has(UserAct.INFORM) or is_only_a_name or any(one.span for one in sets)
    if intent.item_slots or not (is_search or (gives and not match.reading.requested)):
        return []
    # A short message that gives nothing else must be about its one value. A longer one may only fill a gap.
    is_all_there_is = gives and not given and said.is_short and not match.reading.requested
    gaps = {name for name in intent.required_slots if not (task and name in task.slots)} if gives else set()
    searched = [name for name in intent.result_slots if name in live.checked and name not in intent.parameters]
    found: dict[str, list[Set]] = {}
    for mention in _free(mentions, sets):
        takers = [name for name in intent.parameters if _takes(match, name, mention, is_all_there_is)]
        takers = takers or [
            name
            for name in searched
            if is_search and name in mention.slots and _is_distinctive(scene, match, (mention.start, mention.end))
        ]
        takers = takers if is_all_there_is else [name for name in takers if name not in given]
        is_telling = bool(mention.slots) or (mention.type in _MOMENTS and not intent.required_slots)
        stands_out = said.is_short or said.is_ruled_out(mention.start) or not set(takers).isdisjoint(searched)
        narrows = is_search and is_telling and stands_out
        kind = Remove if said.is_ruled_out(mention.start) else Set
        is_open = len(takers) == 1 and (narrows or is_all_there_is or takers[0] in gaps)
        if is_open and (narrows if kind is Remove else not said.is_negated(mention.start)):
            found.setdefault(takers[0], []).append(_at(scene, kind(takers[0], "", source="rule"), mention))
    return [one for name, own in found.items() if len(own) == 1 or name in searched for one in own]


def _takes(match: Match, slot: str, mention: Mention, is_all_there_is: bool) -> bool:
    if mention.slots:
        return slot in mention.slots
    if mention.type == SlotType.NUMBER:
        return is_all_there_is and fits(mention.type, match.live.types[slot])
    return mention.type == match.live.types[slot]
