"""Real words that are a letter or two from another of their class, and so are never each other's typo."""

from app.language.values.grammar import MONTHS, ORDINALS, WEEKDAYS
from app.language.values.words import singular

_CLASSES = (
    " ".join(WEEKDAYS) + " weekday weekend today someday",
    " ".join(MONTHS),
    " ".join(ORDINALS) + " thirtieth fortieth fiftieth sixtieth",
    "three four five six seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen "
    "twenty thirty forty fifty sixty seventy eighty ninety fourth sixth seventh eighth tenth million billion",
    "north south east west northern southern eastern western northeast northwest southeast southwest northbound "
    "southbound eastbound westbound northeastern northwestern southeastern southwestern northside southside",
    "hourly daily weekly biweekly monthly bimonthly quarterly yearly annual biannual biennial",
    "import export internal external interior exterior inbound outbound indoor outdoor include exclude included "
    "excluded inclusive exclusive increase decrease ascending descending incoming outgoing upstairs downstairs",
    "minimum maximum minimal maximal micro macro employee employer trainee trainer payee payer",
    "kilogram milligram kilometer millimeter kilometre millimetre kilobyte megabyte gigabyte terabyte megabit gigabit",
    "breakfast brunch lunch dinner diner dessert desert",
    "small smaller smallest large larger largest",
    "austria australia austrian australian slovakia slovenia slovakian slovenian niger nigeria iceland ireland india "
    "indiana indian columbia colombia gambia zambia",
)
_CLASSES_OF: dict[str, set[int]] = {}
for _index, _members in enumerate(_CLASSES):
    for _word in _members.split():
        _CLASSES_OF.setdefault(singular(_word), set()).add(_index)
_NEGATIONS = ("un", "non", "in", "im", "dis", "de", "ir")


def are_rivals(first: str, second: str) -> bool:
    """Whether two different words are of one class (Tuesday, Thursday), or one denies the other (unfurnished)."""
    first, second = sorted((singular(first), singular(second)), key=len)
    if second.endswith(first) and second.removesuffix(first) in _NEGATIONS:
        return True
    return not _CLASSES_OF.get(first, set()).isdisjoint(_CLASSES_OF.get(second, ()))
