"""Reads a date, time, number or amount for one slot."""

from dataclasses import replace
from datetime import timedelta

from app.language.values.context import Context, Read, Span
from app.language.values.dates import is_days, iso_date, read_dates, shifted
from app.language.values.grammar import SPOKEN_YEAR, compiled
from app.language.values.measures import Measure, find_measures, whole_measure
from app.language.values.mentions import CONTEXT_CHARS, find_mentions, mentions_at
from app.language.values.parties import counts_everyone, find_parties
from app.language.values.quantities import read_quantity, takes_measure
from app.language.values.service import LiveService
from app.language.values.tense import is_birth, is_past_tense, looks_back
from app.language.values.times import DAY, NOW, clock_minutes, described_hours, minutes_in, read_times, time_text
from app.language.values.words import identifier_words, name_key, slot_words
from app.language.values.zones import stated_zone
from cache_store.schema import Slot, SlotType

ORDERED_TYPES = (SlotType.DATE, SlotType.TIME, SlotType.NUMBER, SlotType.AMOUNT)

_LEAD_IN = compiled(
    r"(?:(?:on|at|for|by|from|to|until|till?|around|about|approximately|of|in|starting|only|just|exactly|born|back"
    r"|it'?s|it (?:is|was)|(?:we|i)(?:'re|'m| are| am| was)(?: staying)?|there (?:are|will be)"
    r"|(?:it|we)(?:'ll| will) be|with|the(?= [a-z0-9]+ [a-z]|\s[0-9]+$)|(?:a )?(?:party|group|family) of) |[@~] ?)"
)
_TRAILER = compiled(r"(?<!\s)(?: ?-?ish| sharp|,? please| in (?:all|total)|(?<!not),? including (?:me|myself))$")
MOMENT_FILLER = frozenset({"at", "on", "in", "for", "the", "around", "morning", "afternoon", "evening", "night"})
_YEAR = compiled(rf"\b(?:{SPOKEN_YEAR})|'[0-9]{{2}}\b")
_STEP = compiled(r" (?:(?P<back>before)|after) ")
_INCLUSIVE = frozenset({"last", "inclusive", "absence", "vacation"})
_TIME_OFF = compiled(r"\b(?:(?:of|annual|sick|the) leave|leave end|(?:time|days?) off)\b")


def whole_typed(live: LiveService, slot: Slot, text: str, span: Span) -> Span:
    """A span that cuts a value short, as "2" of "2k" or of "2 weeks" does, is widened. `text` is normalised."""
    kind, (start, end) = SlotType.DATE if slot.name in live.weekdays else live.types[slot.name], span
    is_moment = kind in (SlotType.DATE, SlotType.TIME)
    mentions = mentions_at(text, span, *((kind,) if is_moment else (SlotType.NUMBER, SlotType.AMOUNT)))
    spans = [(found.start, found.end) for found in mentions]
    for measure in find_measures(text):
        is_bulk = not is_moment and text.startswith(" of ", measure.end) and measure.unit.scales & {"mass", "volume"}
        if measure.start < end and start < measure.end and not (is_moment and mentions):
            is_own = is_moment or is_bulk or measure.unit.name == "percent" or takes_measure(live, slot)
            spans += [(measure.start, measure.end)] if is_own else []
        if (
            kind is SlotType.TIME
            and (step := _STEP.match(text, measure.end))
            and step.end() == min(spans, default=span)[0]
        ):
            spans.append((measure.start, max([span, *spans], key=lambda found: found[1])[1]))
    if kind is SlotType.NUMBER and counts_everyone(slot, live.schema):
        spans += [(party.start, party.end) for party in find_parties(text) if party.start < end and start < party.end]
    if kind is SlotType.NUMBER and "year" in identifier_words(slot.name):
        years = _YEAR.finditer(text, max(0, start - CONTEXT_CHARS), end + CONTEXT_CHARS)
        spans += [year.span() for year in years if year.start() < end and start < year.end()]
    low, high = max(spans, key=lambda found: found[1] - found[0], default=span)
    is_within = (low <= start or text[start:low] in ("the ", "a ")) and not text[high:end].strip(" .,!?")
    return (low, high) if is_within else (min(low, start), max(high, end))


def read_typed(live: LiveService, slot: Slot, text: str, context: Context) -> Read:
    """What normalised `text` may mean, before the slot's own limits."""
    text = _TRAILER.sub("", text)
    if live.types[slot.name] is SlotType.TIME and (zone := _foreign_zone(live, slot, text, context)):
        return Read([], zone, "time_zone")
    for _ in range(4):
        read = _read(live, slot, text, context)
        if read.values or read.problem:
            return read
        if not (lead_in := _LEAD_IN.match(text)):
            break
        text, context = text[lead_in.end() :], replace(context, head=context.head + lead_in[0] * bool(context.tail))
    return _half_of_moment(live, slot, text, context)


def _foreign_zone(live: LiveService, slot: Slot, text: str, context: Context) -> str | None:
    """A zone that was stated, unless it is the one that the schema names."""
    clock = next((found.end for found in find_mentions(text) if found.type in ORDERED_TYPES[1:3]), len(text))
    zone = stated_zone(text[clock:] + context.tail)
    named = f" {name_key(slot.description)} {name_key(live.schema.description)} "
    return zone if zone and f" {name_key(zone).removesuffix(' time')} " not in named else None


def _half_of_moment(live: LiveService, slot: Slot, text: str, context: Context) -> Read:
    """The date in "Friday night", or the time in "7 tonight"."""
    kind, mentions = live.types[slot.name], find_mentions(text)
    kinds = {SlotType.DATE: (SlotType.DATE,), SlotType.TIME: (SlotType.TIME, SlotType.NUMBER)}.get(kind, ())
    own = [mention for mention in mentions if mention.type in kinds]
    rest = text
    for mention in reversed(mentions):
        if mention.type in (SlotType.DATE, SlotType.TIME, *kinds):
            rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    zone = (stated_zone(rest) or "").lower().split()
    if len(own) != 1 or not set(rest.replace(",", " ").split()) <= MOMENT_FILLER.union(zone):
        return Read([])
    start, end = own[0].start, own[0].end
    around = replace(context, head=context.head + text[:start], tail=text[end:] + context.tail)
    return _read(live, slot, text[start:end], around)


def _read(live: LiveService, slot: Slot, text: str, context: Context) -> Read:
    kind = live.types[slot.name]
    if kind not in (SlotType.DATE, SlotType.TIME):
        return read_quantity(live, slot, text, context)
    length = whole_measure(text)
    if length and not (kind is SlotType.TIME and not context.after and length.number >= 100):  # "1900 hours"
        return Read(_end(slot, kind, length, context.after))
    if kind is SlotType.DATE:
        is_past = looks_back(slot) or is_past_tense(context.head)
        days = read_dates(
            "today" if NOW.fullmatch(text) else text, replace(context, is_past=is_past, needs_year=is_birth(slot))
        )
        return Read([day.isoformat() for day in days if not is_birth(slot) or day <= context.now.date()])
    about = (
        " ".join([*identifier_words(element), description.lower()])
        for element, description in ((slot.name, slot.description), (live.name, live.schema.description))
    )
    usual = [live.hours.get(slot.name, range(0)), *described_hours(*about)]
    times, shift = read_times(text, context, usual), 0
    lead = next((found for found in find_measures(text) if found.start == 0), None)
    if not times and lead and (step := _STEP.match(text, lead.end)) and (minutes := minutes_in(lead)):
        times, shift = read_times(text[step.end() :], context, usual), -minutes if step["back"] else minutes
    return Read([time_text(time + shift) for time in times if 0 <= time + shift < DAY])


def _end(slot: Slot, kind: SlotType, length: Measure, start: str | None) -> list[str]:
    """The end of a range that is given as its length."""
    if kind is SlotType.TIME:
        begins, minutes = clock_minutes(start), minutes_in(length)
        return [time_text((begins + minutes) % DAY)] if begins is not None and minutes and minutes < DAY else []
    first = iso_date(start)
    # Five days off from a Monday end on the Friday, while a car that is hired for five is back on the Saturday.
    is_inclusive = slot_words(slot) & _INCLUSIVE or _TIME_OFF.search(name_key(f"{slot.name} {slot.description}"))
    last = shifted(first, length) if first and length.number and is_days(length) else None
    return [(last - timedelta(bool(is_inclusive) and length.unit.name != "nights")).isoformat()] if last else []
