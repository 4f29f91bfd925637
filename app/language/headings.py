"""What the heading of a spreadsheet's column says of the column. Patterns are for lower-case words with spaces."""

import re

from app.language.values.words import singular


def _list(phrases: str) -> tuple[str, ...]:
    return tuple(phrases.split(", "))


def _any(phrases: str) -> re.Pattern[str]:
    """Anywhere in the heading, in the singular or the plural."""
    return re.compile(rf"\b(?:{phrases.replace(', ', '|')})(?:e?s)?\b")


def _head(phrases: str) -> re.Pattern[str]:
    """As the thing that the heading names: `Lead stylist` and `Stylist name`, but not `Stylist phone`."""
    return re.compile(rf"\b(?P<noun>{phrases.replace(', ', '|')})(?:e?s)?(?: name| title| no| number)?$")


QUESTIONS = _list("question, questions, q, faq, customer question, title, article title, heading, topic, problem")
ANSWERS = _list("answer, answers, a, our answer, reply, response, body, article body, content, text, solution")
REPHRASINGS = _list("examples, example, also asked as, alternative questions, other questions, variations")

# What a row is.
NAMING = ("name", "title")
STAFF = _head(
    "practitioner, doctor, dr, gp, dentist, hygienist, nurse, clinician, physician, surgeon, vet, optician, "
    "optometrist, physio, physiotherapist, osteopath, chiropractor, podiatrist, therapist, counsellor, counselor, "
    "stylist, barber, hairdresser, beautician, groomer, technician, mechanic, engineer, plumber, electrician, fitter, "
    "tutor, teacher, instructor, coach, trainer, guide, adviser, advisor, consultant, solicitor, lawyer, accountant, "
    "agent, photographer, specialist, provider, staff, staff member, team member, employee, with, who"
)
SPACES = _head(
    "room, court, pitch, table, desk, lane, bay, studio, hall, booth, field, berth, cottage, cabin, lodge, apartment, "
    "property, boat, van, car, vehicle, machine"
)
EVENTS = _head(
    "event, class, course, workshop, show, film, movie, play, concert, gig, performance, screening, talk, lecture, "
    "seminar, webinar, tour, walk, trip, excursion, cruise, tasting, activity, camp, match, race, session, sailing, "
    "train, bus, ferry, flight, departure, sitting"
)
GOODS = _head("product, item, article, dish, drink, pizza, cake, wine, beer, book, plant, bouquet, part, model")
WORK = _head("treatment, service, procedure, repair, job, package, plan, membership, test, therapy")
SHOPS = _any("shop, store, menu, catalog, catalogue, product, stock, inventory, takeaway, bakery, cafe")
VISITS = _any("appointment, lesson, session, consultation, viewing, fitting, interview, visit, call, meeting, table")
VISIT_WITH = {
    "lesson": _any("tutor, teacher, instructor"),
    "session": _any("coach, trainer, photographer"),
}
NOT_A_NOUN = _any(
    "name, title, no, number, of, the, our, my, all, new, final, copy, list, sheet, export, data, schedule, timetable"
)

# What a row has.
LEFT = re.compile(r"\b(?:left|remaining|available|availability|free|open|stock|inventory|on hand|vacancies)\b")
PLACES = re.compile(
    r"(?:(?:max|maximum|total|no of|number of) )?(?P<noun>place|seat|space|spot|ticket|cover|slot)s"
    r"|capacity|(?:class|group) size|max(?:imum)?(?: (?:people|participants|attendees|guests|students))?"
)
PLACE_NOUN = re.compile(r"\b(place|seat|space|spot|ticket)s?\b")
QUANTITY = re.compile(r"qty|quantity|units|count")
TAKEN_PLACES = re.compile(r"(?:(?:place|seat|space|spot|ticket)s )?(?:booked|sold|taken|reserved|enrolled|signed up)")
FREE = ("available", "free", "open", "vacant")
VARIANT = _any(
    "size, colour, color, flavour, flavor, variant, option, style, fit, length, width, weight, volume, pack, finish, "
    "material, scent, grind, format, crust"
)
SIZE_OR_COLOUR = _any("size, colour, color")
GROUP = _head("category, type, kind, role, speciality, specialty, department, genre, subject, section, level")
OF_STAFF = ("role", "speciality", "specialty")
ENDS_OF_A_JOURNEY = ("from", "to")
SITE = _head("branch, location, site, clinic, office, venue, practice, salon, centre, center")
WHERE = _head("from, to, origin, destination, route, branch, location, site, venue, town, city, area")
CUSTOMER = re.compile(
    r"(?:customer|client|patient|student|pupil|guest|member)(?: (?:name|id|phone|email|e mail|mobile|number))?"
    r"|(?:booked|taken|reserved) (?:by|for)"
)
CONFIDENTIAL = re.compile(
    r"\b(?:(?:cost|buy|buying|purchase|wholesale|trade) price|unit cost|our cost|margin|markup|profit|supplier|"
    r"reorder|commission|internal|(?:staff|private) notes?)\b"
)
SELLING_PRICE = _any("price, rrp, retail")
DURATION = _any("duration, length, min, minute, hour")
END = _any("end, ending, finish, until, arrival, arrive, return, close, closing, deadline")
STOCKING = _any("added, updated, created, modified, expiry, expires, best before, restock, released, published")
OPEN_ENDED = _any(
    "name, title, city, town, area, region, district, location, place, venue, address, country, branch, shop, store, "
    "origin, destination, from, to, host, owner, author, brand, note, description, comment"
)
NOT_ASKED_FOR = _any("address, note, description, comment, detail, url, link, website, image, photo")
ADJECTIVE = re.compile(r"(?:ble|ly|ed|free|ive|door|line|ic|an|open|new)$|^(?:in|on|for) ")
MOMENT = _any("date, time, datetime, and, when, slot, appointment, timestamp, at")
"""Words that say no more of a column than that it holds a date and a time."""

LABELS = {
    "from": "departure point", "to": "destination", "departs": "departure {}", "leaves": "departure {}",
    "arrives": "arrival {}", "start": "start {}", "starts": "start {}", "end": "end {}", "ends": "end {}",
    "takes": "duration", "with": "staff member", "who": "staff member", "where": "place", "when": "{}",
}  # fmt: skip
"""For headings that cannot follow "the". The blank is "date" or "time"."""
OTHER_NAMES = {
    "xs": ("extra small",), "s": ("small",), "m": ("medium",), "l": ("large",), "xl": ("extra large",),
    "xxl": ("2XL", "extra extra large"), "grey": ("gray",), "gray": ("grey",),
}  # fmt: skip
"""Of the values in a column of variants."""


def whether(heading: str, noun: str) -> str:
    """The description of a column of yes and no."""
    if heading.startswith(("is ", "has ", "needs ", "allows ", "includes ")):
        return f"Whether the {noun} {heading}"
    if found := re.fullmatch(r"(.+) (allowed|included|provided|required|available|welcome)", heading):
        return f"Whether {found[1]} {'are' if singular(found[1]) != found[1] else 'is'} {found[2]}"
    return f"Whether the {noun} {'is' if ADJECTIVE.search(heading) else 'has'} {heading}"
