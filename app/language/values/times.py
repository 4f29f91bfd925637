"""Reads times of day, as minutes since midnight."""

from collections.abc import Iterator, Sequence

from app.language.values import grammar
from app.language.values.context import Context
from app.language.values.grammar import Match, compiled
from app.language.values.measures import Measure, whole_measure
from app.language.values.numbers import count
from app.language.values.units import MEASURES, converted

HOUR = 60
HALF_DAY = 12 * HOUR
DAY = 24 * HOUR


def hours(first: int, last: int) -> range:
    """A window of the day, which may run past midnight."""
    return range(first * HOUR, last * HOUR)


_CANONICAL = compiled("([01][0-9]|2[0-3]):([0-5][0-9])")
NOW = compiled("(?:right )?now|right away|asap")
_WAIT = compiled(r"in (?:about |around )?(?P<length>.+?)(?: from now)?|(?P<length>.+) from now")
_PARTS = {"morning": hours(0, 12), "afternoon": hours(12, 24), "evening": hours(13, 25), "night": hours(17, 29)}
_PARTS |= {"a": hours(0, 12), "p": hours(12, 24)}
_CUES = _PARTS | dict.fromkeys(("tonight", "tonite", "2nite"), _PARTS["night"])
_CUES |= {"breakfast": hours(4, 12), "brunch": hours(8, 16), "lunch": hours(10, 17), "wake": hours(3, 12)}
_CUES |= dict.fromkeys(("dinner", "supper"), hours(15, 24))
_CUE = compiled(rf"(?<!\b(?:good|per|a|one|[0-9]+)[\s-])\b(?:{'|'.join(cue for cue in _CUES if len(cue) > 1)})\b")
_TRADES = (
    (compiled(r"\b(?:restaurant|dining|table|movie|cinema|theat(?:er|re)|concert|showtime)s?\b"), hours(10, 23)),
    (
        compiled(
            r"\b(?:appointment|meeting|doctor|dentist|clinic|salon|stylist|therapist|visit|viewing|tour|lesson|office"
            r"|repair|deliver(?:y|ie)|pharmacy|rental|calendar|consultation|technician|store|shop)s?\b"
        ),
        hours(7, 20),
    ),
)


def read_times(text: str, context: Context, usual: Sequence[range] = ()) -> list[int]:
    """None if `text` is no time, and two if nothing tells the half of the day. `usual` windows are a last resort."""
    clock = context.now.hour * HOUR + context.now.minute
    if NOW.fullmatch(text):
        return [clock]
    if (wait := _WAIT.fullmatch(text)) and (length := whole_measure(wait["length"])):
        minutes = minutes_in(length)
        return [(clock + minutes) % DAY] if minutes is not None and minutes < DAY else []
    match = grammar.TIME.fullmatch(text) or grammar.BARE_TIME.fullmatch(text)
    if not match or match.groupdict().get("unit"):
        return []
    options = _readings(match)
    if len(options) < 2:
        return options
    written = clock_minutes(text)
    if written is not None and not (context.head or context.tail):
        return [written]
    # "10:30" and "12" have a plain reading, which only what the user said can overturn.
    plain = next((option for option in options if option // HOUR == 12), written)
    for window in (*_windows(context, clock, sure=plain is not None), *(usual if plain is None else ())):
        if len(fitting := _within(options, window)) == 1:
            return fitting
    return options if plain is None else [plain]


def described_hours(*descriptions: str) -> Iterator[range]:
    """The hours that each description suggests."""
    for description in descriptions:
        if len(cues := set(_CUE.findall(description))) == 1:
            yield _CUES[cues.pop()]
        yield from [window for trade, window in _TRADES if trade.search(description)][:1]


def clock_minutes(canonical: str | None) -> int | None:
    match = _CANONICAL.fullmatch(canonical or "")
    return int(match[1]) * HOUR + int(match[2]) if match else None


def minutes_in(length: Measure) -> int | None:
    """None unless it is a whole number of them."""
    minutes = converted(length.number, length.unit, MEASURES["minutes"])
    return int(minutes) if minutes is not None and minutes % 1 == 0 else None


def time_text(minutes: int) -> str:
    return f"{minutes // HOUR:02}:{minutes % HOUR:02}"


def _readings(match: Match) -> list[int]:
    parts = match.groupdict()
    offset = 0
    if parts.get("offset"):
        offset = {"quarter": 15, "half": 30}.get(parts["offset"]) or int(count(parts["offset"]))
        offset *= 1 if parts["side"] in ("past", "after", "") else -1
    if parts.get("noon"):
        return [((0 if parts["noon"] == "midnight" else HALF_DAY) + offset) % DAY]
    hour, minute = int(count(parts["hour"])), int(count(parts["minute"] or "0"))
    if hour > 23 or minute > 59 or abs(offset) > 59:
        return []
    half = parts.get("half") or parts.get("part")
    is_24_hour = not 1 <= hour <= 12 or (parts["hour"][0] == "0" and not half)
    options = [hour * HOUR + minute] if is_24_hour else [hour % 12 * HOUR + minute + late for late in (0, HALF_DAY)]
    if half:
        # "Quarter to 12 in the morning" is 11:45, while "quarter to 12 pm" counts back from noon.
        counts_back = offset < 0 and hour == 12 and half == "morning"
        options = [HALF_DAY] if counts_back else _within(options, _PARTS[half])
    return sorted((option + offset) % DAY for option in options)


def _windows(context: Context, clock: int, *, sure: bool) -> Iterator[range]:
    """The windows that the message and the dialog suggest, strongest first. With `sure`, only close ones."""
    reach = 4 * HOUR if sure else HALF_DAY
    end, start = context.range_end(grammar.TIME), context.range_start(grammar.TIME)
    if end and (ends := _explicit(end)) is not None:
        is_choice = context.tail.split()[0] == "or"
        yield range(ends - 6 * HOUR, ends + 6 * HOUR) if is_choice else range(ends - HALF_DAY, ends)
    if start and (starts := _explicit(start)) is not None:
        is_choice = context.head.split()[-1] == "or"
        yield range(starts - 6 * HOUR, starts + 6 * HOUR) if is_choice else range(starts + 1, starts + HALF_DAY + 1)
    if (after := clock_minutes(context.after)) is not None:
        yield range(after + 1, after + reach + 1)
    cues = [(len(context.head) - cue.end(), cue[0]) for cue in _CUE.finditer(context.head)]
    cues += [(cue.start(), cue[0]) for cue in _CUE.finditer(context.tail)]
    if cues:
        yield _CUES[min(cues)[1]]
    if (near := clock_minutes(context.near)) is not None:
        leeway = (2 if sure else 4) * HOUR
        yield range(near - leeway, near + leeway + 1)
    if not sure and "today" in context.head + context.tail:
        yield range(clock, DAY)


def _explicit(match: Match) -> int | None:
    options = [] if match["unit"] else _readings(match)
    return options[0] if len(options) == 1 else None


def _within(options: list[int], window: range) -> list[int]:
    return [option for option in options if any(option + days in window for days in (-DAY, 0, DAY))]
