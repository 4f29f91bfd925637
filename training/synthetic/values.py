"""Random values of each kind, spelled in the many ways that people type them."""

import calendar
import re
import string
import unicodedata
from random import Random

from training.synthetic.specs import Phrases, SlotSpec

NUMBER_WORDS = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
_TENS = {30: "thirty", 40: "forty", 50: "fifty", 60: "sixty", 80: "eighty", 100: "a hundred", 200: "two hundred"}
_LANDMARKS = [
    "Station",
    "Park",
    "Library",
    "Stadium",
    "Mall",
    "College",
    "Museum",
    "Clinic",
    "Harbour",
    "Square",
    *(
        "Zoo",
        "Office",
        "School",
        "Gym",
        "Market",
        "Cinema",
        "Bus Depot",
        "Town Hall",
        "Terminal 2",
        "Campus",
        "Airport",
        "Hospital",
        "University",
        "Downtown",
        "Home",
        "Church",
        "Courthouse",
        "Pier 9",
    ),
]
_CODE_SHAPES = [
    "123",
    "1234",
    "AB-1234",
    "A1234567",
    "123456",
    "AB12CD",
    "ABC-123-45",
    "12345678",
    "AB123",
    "1234-5678",
    "AB_1234",
]


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def spell_number(rng: Random, number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number <= 20 and rng.random() < 0.3 else str(number)


def date(rng: Random) -> str:
    day, month = rng.randint(1, 28), rng.randint(1, 12)
    weekday, month_name = rng.choice(list(calendar.day_name)), calendar.month_name[month]
    year = rng.randint(1945, 2030)
    if rng.random() < 0.2:
        weekday, month_name = weekday[:3], month_name[:3]
    return rng.choice(
        [
            *("tomorrow", "tomorrow", "today", "tmrw", "the day after tomorrow"),
            *(weekday, weekday, weekday, weekday, f"next {weekday}", f"this {weekday}", f"{weekday} next week"),
            *(f"the {ordinal(day)}", f"the {ordinal(day)}", f"{month_name} {day}", f"{month_name} {ordinal(day)}"),
            *(f"{day} {month_name}", f"the {ordinal(day)} of {month_name}", f"{weekday} the {ordinal(day)}"),
            *(f"20{rng.randint(24, 31)}-{month:02}-{day:02}", f"{month}/{rng.randint(13, 28)}"),
            rng.choice([f"in {rng.randint(2, 9)} days", f"{month_name} {day}, 20{rng.randint(24, 31)}"]),
            rng.choice([f"{day} {month_name} {year}", f"{month}/{day}/{year}", f"{month_name} {ordinal(day)} {year}"]),
            rng.choice(["yesterday", f"last {weekday}", f"{rng.randint(2, 9)} days ago", f"a week from {weekday}"]),
        ]
    )


def time(rng: Random) -> str:
    hour, minute, half = rng.randint(1, 12), rng.choice(["00", "15", "30", "30", "45"]), rng.choice(["am", "pm", "pm"])
    part = "in the morning" if half == "am" else rng.choice(["in the afternoon", "in the evening"])
    return rng.choice(
        [
            *(f"{hour}{half}", f"{hour}{half}", f"{hour}{half}", f"{hour} {half}", f"{hour} {half.upper()}"),
            *(f"{hour}:{minute}{half}", f"{hour}:{minute} {half}", f"{hour}:{minute}", f"{hour}.{minute}{half}"),
            *(f"{rng.randint(0, 23):02}:{minute}", f"{rng.randint(8, 22)}:{minute}", str(hour), str(hour)),
            *(rng.choice(["noon", "noon", "midday", "midnight"]), f"{spell_number(rng, hour)} {part}"),
            rng.choice([f"half past {spell_number(rng, hour)}", f"{hour} o'clock", f"quarter to {hour}"]),
        ]
    )


def date_ends(rng: Random) -> tuple[str, str]:
    month, first = rng.randint(1, 12), rng.randint(1, 20)
    name, last = calendar.month_name[month], rng.randint(first + 1, 28)
    a, b = (rng.choice([str(day), ordinal(day)]) for day in (first, last))
    return rng.choice(
        [
            *[(f"{name} {a}", b)] * 4,
            *((f"{name} {a}", f"{name} {b}"), (a, f"{b} {name}"), (ordinal(first), f"{ordinal(last)} of {name}")),
            *(
                (f"{month}/{first}", f"{month}/{last}"),
                (f"{month}/{first}", str(last)),
                (ordinal(first), ordinal(last)),
            ),
            (f"{name} {a}", f"the {ordinal(last)}"),
        ]
    )


def time_ends(rng: Random) -> tuple[str, str]:
    first, half = rng.randint(1, 9), rng.choice(["am", "pm", " pm", ""])
    return f"{first}{rng.choice(['', '', ':30'])}", f"{first + rng.randint(1, 2)}{rng.choice(['', '', ':15'])}{half}"


def amount(rng: Random, low: float, high: float) -> str:
    value = rng.randint(int(low), max(int(low), int(high)))
    unit = rng.choice(["dollars", "dollars", "bucks", "euros", "pounds", "quid"])
    return rng.choice(
        [
            *(f"${value}", f"${value:,}", f"{rng.choice('£€$')}{value}", f"{value} {unit}", f"{value} {unit}"),
            *(str(value), str(value), f"${value}.{rng.choice(['50', '99', '25'])}"),
            f"{rng.choice(list(_TENS.values()))} {unit}",
            f"{rng.randint(1, 9)}{rng.choice(['k', ' grand', f' thousand {unit}', ' hundred', '.5k'])}",
        ]
    )


def code(rng: Random, like: str | None) -> str:
    shape = like if like and rng.random() < 0.7 else rng.choice(_CODE_SHAPES)
    return "".join(
        rng.choice(string.digits) if c.isdigit() else rng.choice(string.ascii_uppercase) if c.isalpha() else c
        for c in shape
    )


def person(rng: Random, phrases: Phrases) -> str:
    first, last = rng.choice(phrases["first_names"]), rng.choice(phrases["last_names"])
    return rng.choice([first, first, f"{first} {last}", f"{first} {last}", f"{first} {last}", f"Dr. {last}"])


def email(rng: Random, phrases: Phrases) -> str:
    first, last = rng.choice(phrases["first_names"]), rng.choice(phrases["last_names"])
    local = rng.choice([first, f"{first}.{last}", f"{first[0]}{last}", f"{first}_{last}{rng.randint(1, 99)}"])
    plain = unicodedata.normalize("NFKD", local).lower()
    return f"{re.sub(r'[^a-z0-9._]', '', plain)}@{rng.choice(phrases['domains'])}"


def address(rng: Random, phrases: Phrases) -> str:
    street = f"{rng.randint(1, rng.choice([30, 300, 3000]))} {rng.choice(phrases['streets'])}"
    fuller = [f"{street}, {rng.choice(phrases['cities'])}", f"{street} apt {rng.randint(1, 30)}", f"Flat 2, {street}"]
    fuller += [f"{fuller[0]}{rng.choice([', ', ' '])}{code(rng, rng.choice(['AB1 2CD', '12345', 'AB 12345']))}"] * 2
    return street if rng.random() < 0.6 else rng.choice(fuller)


def place(rng: Random, phrases: Phrases) -> str:
    one, other = (rng.choice([*phrases["last_names"], *map(ordinal, range(1, 60))]) for _ in range(2))
    landmark = f"{rng.choice(phrases['last_names'])} {rng.choice(_LANDMARKS)}"
    corner = f"{one} {rng.choice(['and', 'and', '&'])} {other}"
    return rng.choice(
        [
            corner,
            corner,
            landmark,
            rng.choice(_LANDMARKS),
            f"the {rng.choice(_LANDMARKS).lower()}",
            address(rng, phrases),
        ]
    )


def draw(rng: Random, spec: SlotSpec, phrases: Phrases) -> str:
    """A value for a slot that is neither a choice nor a yes or no."""
    match spec.kind:
        case "date":
            return date(rng)
        case "time":
            return time(rng)
        case "number":
            low, high = spec.range or (1, 9)
            return spell_number(rng, rng.randint(int(low), int(high) + (4 if rng.random() < 0.1 else 0)))
        case "amount":
            return amount(rng, *(spec.range or (5, 900)))
        case "email":
            return email(rng, phrases)
        case "phone":
            shape = rng.choice(["555-0123", "415-555-0123", "(415) 555-0123", "+44 7700 900123", "07700900123"])
            return shape[:2] + "".join(rng.choice(string.digits) if c.isdigit() else c for c in shape[2:])
        case "code":
            return code(rng, spec.like)
        case "person":
            return person(rng, phrases)
        case "city":
            return rng.choice(phrases["cities"])
        case "address":
            return address(rng, phrases)
        case "place" if not spec.values or rng.random() < 0.4:
            return place(rng, phrases)
        case _:
            return rng.choice(spec.values)
