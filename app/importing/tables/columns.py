"""Decides what a column holds, and turns its cells into canonical values."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from app.importing.tables.dates import date_readings, time_readings
from app.importing.tables.grid import Exact
from app.importing.tables.numbers import CURRENCY, as_money, number_readings
from app.importing.tables.options import TableOptions
from app.language.values import infer_type
from cache_store.errors import InvalidError
from cache_store.schema import Slot, SlotType

YES = frozenset({"true", "yes", "y", "t", "1", "x", "on", "✓", "✔", "ja", "wahr", "oui", "vrai", "sí", "verdadero"})
NO = frozenset({"false", "no", "n", "f", "0", "off", "✗", "nein", "falsch", "non", "faux", "falso"})
MISSING = frozenset({"-", "--", "\u2013", "\u2014", "n/a", "na", "null", "none", "nan", "nat", "\\n", "#n/a"})
MAX_REMEMBERED = 4096

_FULL_WIDTH = {0xFEE0 + code: code for code in range(ord("!"), ord("~"))}
_BROKEN = re.compile(r"#(?:DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|N/A|#{3,})")
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]{2}")
_ZERO_PADDED = re.compile(r"0[0-9]+|\+[0-9 ]{8,}")
_DAY_COUNT = re.compile(r"[2-6][0-9]{4}(?:\.0+)?")
_UNDATED = re.compile(
    rf"{_DAY_COUNT.pattern}|[0-9]{{1,2}}[-/ ](?:[0-9]{{1,2}}|[A-Za-z]{{3,9}})|[A-Za-z]{{3,9}} [0-9]{{1,2}}"
)
_FRACTION_OF_DAY = re.compile(r"0[.,][0-9]+")


@dataclass(frozen=True, slots=True)
class Notation:
    """A kind of value whose spelling may depend on a convention."""

    read: Callable[[str], dict[str, str]]
    noun: str
    option: str = ""
    conventions: frozenset[str] = frozenset()
    """Those that the cells can settle. Any other must be asked for."""


DATES = Notation(date_readings, "a date, such as 2027-03-25", "date_order", frozenset({"dmy", "mdy"}))
TIMES = Notation(time_readings, "a time, such as 19:30")
NUMBERS = Notation(number_readings, "a number", "decimal", frozenset({"point", "comma"}))
NOTATIONS = {SlotType.DATE: DATES, SlotType.TIME: TIMES, SlotType.NUMBER: NUMBERS, SlotType.AMOUNT: NUMBERS}


def column_type(slot: Slot, cells: Sequence[str]) -> SlotType:
    """The type that the slot will have once these cells are canonical."""
    present = [cell for cell in cells if cell and cell.lower() not in MISSING]
    if slot.type or slot.is_categorical or not present:
        return infer_type(slot)
    named = infer_type(slot)
    numerals = [cell for cell in present if any(map(str.isdigit, cell))]
    bare = all(re.fullmatch("[0-9.,]+", cell) and cell.count(".") < 2 for cell in numerals)
    # Only the slot's name can make a date of 20270325, or a time of 19.30.
    kinds = [named] if named in NOTATIONS else [] if bare else [SlotType.DATE, SlotType.TIME]
    for kind in [*kinds, SlotType.NUMBER]:
        readings = [NOTATIONS[kind].read(cell) for cell in numerals]
        lost = {SlotType.DATE: _UNDATED if named is SlotType.DATE else None, SlotType.TIME: _FRACTION_OF_DAY}.get(kind)
        fitting = [c for c, found in zip(numerals, readings, strict=True) if found or (lost and lost.fullmatch(c))]
        if 2 * len(fitting) <= len(numerals) or (kind is not named and 2 * len(fitting) <= len(present)):
            continue
        if kind in (SlotType.DATE, SlotType.TIME):
            return SlotType.CODE if named is SlotType.CODE else kind
        if any(map(CURRENCY.search, fitting)):
            return SlotType.AMOUNT
        if kind is not named and any(map(_ZERO_PADDED.fullmatch, fitting)):
            break
        return infer_type(slot, [next(iter(found.values())).rstrip("%") for found in readings if found])
    inferred = infer_type(slot, present)
    return SlotType.TEXT if inferred in NOTATIONS else inferred


@dataclass(slots=True)
class Column:
    at: int
    title: str
    slot: Slot
    kind: SlotType
    options: TableOptions
    survey: Callable[["Column"], str | None]
    """Looks through the whole table for the convention that a column follows."""
    _convention: str | None = None
    _settled_by: str = ""
    _currency: str | None = None
    _values: dict[str, str] = field(default_factory=dict)
    _categories: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.notation and self.notation.option and (chosen := getattr(self.options, self.notation.option)):
            self._convention, self._settled_by = chosen, f"the option {self.notation.option} is {chosen}"
        spelled = {value.casefold(): value for value in self.slot.possible_values if self.slot.is_categorical}
        if spelled.keys() in ({"true", "false"}, {"yes", "no"}):
            spelled = {word: spelled[key] for words in (YES, NO) for key in words & spelled.keys() for word in words}
        others = self.slot.synonyms.items() if self.slot.is_categorical else ()
        self._categories = {name.casefold(): value for value, names in others for name in names} | spelled

    @property
    def notation(self) -> Notation | None:
        return NOTATIONS.get(self.kind)

    def value(self, cell: str, line: int) -> str:
        """Empty for a cell that says that it has no value."""
        if type(cell) is Exact:
            return self._convert(cell, line)
        value = self._values.get(cell)
        if value is None:
            value = self._convert(cell, line)
            if len(self._values) < MAX_REMEMBERED:
                self._values[cell] = value
        return value

    def _convert(self, cell: str, line: int) -> str:
        if category := self._categories.get(cell.casefold()):
            return category
        notation, is_boolean = self.notation, bool(self._categories) and self.slot.is_boolean
        if (notation or self._categories) and cell.lower() in MISSING:
            return ""
        if cell[0] == "#" and _BROKEN.fullmatch(cell):
            raise self._error(cell, line, "is a spreadsheet error. Correct the cell or empty it.")
        if is_boolean:
            raise self._error(cell, line, "is neither yes nor no.")
        if notation:
            return self._typed(notation, cell, line)
        if _ROUNDED.fullmatch(cell):
            raise self._error(cell, line, "lost digits when it was saved. Format the column as text, or send the xlsx.")
        return cell.replace("\xa0", " ")

    def _typed(self, notation: Notation, cell: str, line: int) -> str:
        readings = notation.read(cell if cell.isascii() else cell.translate(_FULL_WIDTH))
        is_inferred = self.slot.type is None
        if not readings:
            if notation is NUMBERS and is_inferred and not any(map(str.isdigit, cell)):
                return cell
            fix = f"Correct it, or give the slot {self.slot.name} the type text."
            if notation is not NUMBERS and (_DAY_COUNT.fullmatch(cell) or _FRACTION_OF_DAY.fullmatch(cell)):
                fix = f"Format the column as a {self.kind} in the spreadsheet."
            raise self._error(cell, line, f"is not {notation.noun}. {fix}")
        if notation is NUMBERS and is_inferred and _ZERO_PADDED.fullmatch(cell):
            return cell
        value = readings.get("") or self._choose(notation, readings, cell, line)
        if notation is NUMBERS and (currency := CURRENCY.search(cell)):
            self._currency = self._currency or currency[0]
            if currency[0] != self._currency:
                problem = f"is in another currency than the {self._currency} above it. Use one currency in a column."
                raise self._error(cell, line, problem)
        return as_money(value) if self.kind is SlotType.AMOUNT else value

    def _choose(self, notation: Notation, readings: dict[str, str], cell: str, line: int) -> str:
        if self._convention is None:
            usual = {name: value for name, value in readings.items() if name in notation.conventions}
            if len(usual) == 1:
                self._convention, self._settled_by = next(iter(usual)), f"line {line} has {cell!r}"
            elif len(set(usual.values())) == 1:
                return next(iter(usual.values()))
            elif usual and (found := self.survey(self)):
                self._convention, self._settled_by = found, f"other lines follow {notation.option} {found}"
            else:
                choices = " or ".join(f"{name} for {value}" for name, value in (usual or readings).items())
                problem = f"can be read in more than one way. Set the option {notation.option}: {choices}."
                raise self._error(cell, line, problem, notation.option)
        if self._convention not in readings:
            problem = f"is written another way than expected: {self._settled_by}. Write the whole column one way."
            raise self._error(cell, line, problem, notation.option)
        return readings[self._convention]

    def _error(self, cell: str, line: int, problem: str, option: str | None = None) -> InvalidError:
        return InvalidError(f"Line {line}, column {self.title!r}: {cell[:60]!r} {problem}", option or self.slot.name)
