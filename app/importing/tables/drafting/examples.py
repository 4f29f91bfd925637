"""Things that a customer of this sheet might say, which is how a message finds its way to a drafted intent."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from app.importing.tables.drafting.sheets import Sheet
from app.importing.tables.drafting.slots import place_noun, staff_noun
from app.language import headings
from app.language.english import article
from app.language.phrasing.lexicon import plural
from app.language.values.words import singular

MAX_NAMED = 36
MAX_CHARS = 500


def one(noun: str) -> str:
    return f"{article(noun)} {noun}"


def examples_for(sheet: Sheet, templates: Sequence[str]) -> tuple[str, ...]:
    names = list(sheet.subject.values.values())[:MAX_NAMED] if sheet.subject and sheet.subject.is_name else []
    groups = list(sheet.group.values)[:MAX_NAMED] if sheet.group else []
    fixed, examples = _blanks(sheet, names, groups), []
    for name, group in list(zip_longest(names, groups)) or [(None, None)]:
        # People shorten a name to its last word.
        each = {"each": name, "each_head": name and name.split()[-1].lower(), "each_group": group}
        blanks = fixed | {blank: text for blank, text in each.items() if text}
        blanks |= {f"a_{blank}": one(text) for blank, text in blanks.items()}
        for template in templates:
            with suppress(KeyError):
                examples.append(template.format_map(blanks)[:MAX_CHARS])
    return tuple(dict.fromkeys(examples))


def _blanks(sheet: Sheet, names: Sequence[str], groups: Sequence[str]) -> dict[str, str]:
    place = place_noun(sheet)
    blanks = {"noun": sheet.noun, "nouns": plural(sheet.noun), "place": place, "places": f"{place}s"}
    if names:
        blanks |= {"name": names[0], "other": names[-1]}
    if names and any(column.says(headings.DURATION) for column in sheet.columns):
        blanks["timed"] = names[0]
    if groups:
        blanks |= {"group": singular(groups[0]), "groups": groups[-1]}
    if sheet.staff and sheet.noun == "appointment":
        is_role = sheet.group and sheet.group.words in headings.OF_STAFF
        blanks["person"] = blanks["group"] if is_role else staff_noun(sheet.staff)
    if variant := next((column for column in sheet.key if column.says(headings.VARIANT)), None):
        blanks["variants"] = plural(variant.words)
    return blanks
