import csv
import io
import zipfile
from datetime import date, datetime, time

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.importing.tables import TableOptions, open_for
from app.importing.tables.dates import date_readings
from app.importing.tables.numbers import number_readings
from cache_store.errors import InvalidError, SlotwiseError, TooLargeError
from cache_store.schema import Service

SERVICE = Service.model_validate(
    {
        "service_name": "Kilns",
        "slots": [
            {"name": "class_name", "label": "course"},
            {"name": "code"},
            {"name": "date"},
            {"name": "start_time"},
            {"name": "price"},
            {"name": "weight", "type": "number"},
            {"name": "indoor", "is_categorical": True, "possible_values": ["True", "False"]},
            {"name": "level", "is_categorical": True, "possible_values": ["Beginner", "Advanced"]},
        ],
    }
)


@pytest.fixture
def load(tmp_path):
    def opened(content, **options):
        path = tmp_path / "table"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_for(SERVICE, path, TableOptions(**options))

    return opened


def column(name, *cells):
    return "\n".join([f"class_name;{name}", *(f"Raku;{cell}" for cell in cells)])


def saved(book):
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    "text",
    [
        "class_name,code,price\nRaku,007,12.5\nGlaze,010,8",
        "\ufeffClass Name;CODE;Price (EUR)\r\nRaku;007;12,50 €\r\nGlaze;010;8,00 €\r\n",
        "sep=|\nclassName|code|price\nRaku|007|12.50\nGlaze|010|8",
        "course\tcode\tprice\rRaku\t007\t$12.50\rGlaze\t010\t$8\r",
        'Spring term, 2027\n\n,Class name ,,Code,Price,\n, Raku,,="007",12.5,\n,,,,,\n,Glaze,,010,8,\n',
        "class_name,code,price\n,-,EUR\nRaku,007,12.5\nclass_name,code,price\nGlaze,010,8\nTotal,,20.5\n\nPrinted",
    ],
)
def test_layouts_give_the_same_rows(load, text):
    assert list(load(text)) == [
        {"class_name": "Raku", "code": "007", "price": "12.50"},
        {"class_name": "Glaze", "code": "010", "price": "8"},
    ]


@pytest.mark.parametrize(
    ("slot", "cells", "values"),
    [
        ("date", ["04/03/2027", "25/03/2027"], ["2027-03-04", "2027-03-25"]),
        ("date", ["4/3/27", "3/25/27"], ["2027-04-03", "2027-03-25"]),
        ("date", ["Thursday, March 4th, 2027", "4-Mar-27", "20270304", "2027/3/4 00:00:00"], ["2027-03-04"] * 4),
        ("start_time", ["7pm", "7:00\u202fPM", "19.00", "19h", "19:00:00", "1900"], ["19:00"] * 6),
        ("start_time", ["12:05 am", "noon", "9:30"], ["00:05", "12:00", "09:30"]),
        ("price", ["1.250", "2,5", "1 300,00 €"], ["1250", "2.50", "1300"]),
        ("price", ["$1,250", "($3.10)", "Free", "n/a"], ["1250", "-3.10", "Free", None]),
        (
            "weight",
            ["1,250", "12,34,567.5", "1'000", "\u22122", "1.5E+03"],
            ["1250", "1234567.5", "1000", "-2", "1500"],
        ),
        ("indoor", ["Yes", "n", "WAHR", "0", "-"], ["True", "False", "True", "False", None]),
        ("level", ["BEGINNER", "advanced"], ["Beginner", "Advanced"]),
        ("code", ["1.10", "0042", "03-04-27"], ["1.10", "0042", "03-04-27"]),
    ],
)
def test_spellings(load, slot, cells, values):
    assert [row.get(slot) for row in load(column(slot, *cells))] == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (column("date", "2027-01-01", "03/04/2027"), r"Line 3.*'03/04/2027'.*date_order: dmy for 2027-04-03 or mdy"),
        (column("price", "1.250"), r"Line 2.*'1.250'.*decimal: point for 1.250 or comma for 1250"),
        (column("date", "25/03/2027", "03/25/2027"), r"Line 3.*line 2 has '25/03/2027'"),
        (column("date", "2027-02-28", "2027-02-27", "2027-02-30"), "Line 4.*not a date"),
        (column("date", "46450"), "Format the column as a date"),
        (column("date", "4 March"), "not a date"),
        (column("price", "$4", "€5"), "another currency"),
        (column("price", "4", "#DIV/0!"), "spreadsheet error"),
        (column("code", "4.00638E+12"), "lost digits"),
        (column("weight", "heavy"), "not a number"),
        (column("indoor", "sometimes"), "neither yes nor no"),
        ("class_name,price\nRaku,1,250\nGlaze,8", "Line 2 has 3 cells"),
        ('class_name,price\n"Raku,12\nGlaze,8', "Line 2 is not valid CSV"),
        ("class_name,price,Price\nRaku,1,2", "twice"),
        ("colour,shape\nred,round", "No column is named after a slot"),
        ("Raku,12,2027-03-04", "header"),
        ("\n\n", "empty"),
        ("class_name\nCafé".encode("cp1252"), "option encoding"),
        (b"\xd0\xcf\x11\xe0old", "xls workbook"),
        (b"PK\x03\x04broken", "not a readable xlsx"),
    ],
)
def test_refusals_name_the_cause(load, text, message):
    with pytest.raises(InvalidError, match=message):
        list(load(text))


def test_options_settle_what_the_file_leaves_open(load):
    text = "date;price;class_name\n03/04/2027;1.250;Café".encode("cp1252")
    rows = load(text, date_order="mdy", decimal="comma", encoding="cp1252")
    assert list(rows) == [{"date": "2027-03-04", "price": "1250", "class_name": "Café"}]


def test_evidence_far_below_or_in_another_column_counts(load):
    assert next(iter(load(column("date", *["03/04/2027"] * 2000, "13/04/2027"))))["date"] == "2027-04-03"
    assert list(load("price;weight\n1.250;0,5")) == [{"price": "1250", "weight": "0.5"}]


def test_what_is_left_out_is_reported(load):
    rows = load("class_name,tutor,,price\nRaku,Ines,x,8\nTotal,,,8")
    assert len(list(rows)) == 1
    assert (rows.unused_columns, rows.table.skipped_lines) == (["tutor", "(unnamed column 3)"], ["line 3: Total"])


def test_workbook_cells_are_read_as_shown(load):
    book = workbook(
        ["Spring term"],
        ["Class Name", "Code", "Date", "Start Time", "Price", "Weight", "Indoor"],
        ["Raku", 42, datetime(2027, 3, 4), time(9, 29, 59, 999000), 0.1 + 0.2, 1.234, True],
        [None, 5551234, date(2027, 12, 1), "7pm", 12.0, "2,5", "no"],
    )
    book.active["B3"].number_format = "00000"
    book.active["B4"].number_format = "000\\-0000"
    book.active.merge_cells("A3:A4")
    book.create_sheet("Read me", 0).append(["Ask Ines", "before editing"])
    assert [list(row.values()) for row in load(saved(book))] == [
        ["Raku", "00042", "2027-03-04", "09:30", "0.30", "1.234", "True"],
        ["Raku", "555-1234", "2027-12-01", "19:00", "12", "2.5", "False"],
    ]


def rewritten(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(out := io.BytesIO(), "w", 8) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def test_a_formula_gives_its_cached_value_or_is_refused(load):
    content = saved(workbook(["class_name", "price"], ["Raku", "=4*2"]))
    with pytest.raises(InvalidError, match="B2 holds a formula"):
        list(load(content))
    calculated = rewritten(rewritten(content, b"<v></v>", b"<v>8</v>"), b"<v />", b"<v>8</v>")
    assert list(load(calculated)) == [{"class_name": "Raku", "price": "8"}]


def test_two_sheets_that_fit_need_a_choice(load):
    book = workbook(["class_name", "price"], ["Raku", 8])
    book.copy_worksheet(book.active).title = "Autumn"
    book["Autumn"]["B2"] = 9
    with pytest.raises(InvalidError, match="Sheet, Autumn"):
        load(saved(book))
    assert next(iter(load(saved(book), sheet="Autumn")))["price"] == "9"


def test_a_workbook_that_unpacks_too_far_is_refused(load):
    padded = rewritten(saved(workbook(["price"], [8])), b"<sheetData>", b"<sheetData>" + b" " * 20_000_000)
    with pytest.raises(TooLargeError, match="unpacks"):
        load(padded)


@pytest.mark.parametrize(
    ("filler", "message"),
    [(b"<row>" + b"<c/>" * 100_000 + b"</row>", "over 16,384 cells"), (b"<row><c/><c/></row>" * 99_000, "elements")],
    ids=["one row", "many rows"],
)
def test_a_small_workbook_of_countless_empty_cells_is_refused_unread(load, monkeypatch, filler, message):
    padded = rewritten(saved(workbook(["price"], [8])), b"</sheetData>", filler + b"</sheetData>")
    monkeypatch.setattr("app.importing.tables.workbook.load_workbook", pytest.fail)
    with pytest.raises(TooLargeError, match=message):
        load(padded)


@settings(derandomize=True, deadline=None)
@given(st.dates(date(1950, 1, 1), date(2049, 12, 31)), st.decimals(0, 10**9, places=2))
def test_the_written_value_is_among_the_readings(day, number):
    assert date_readings(f"{day:%d.%m.%y}")["dmy"] == date_readings(f"{day:%b %d, %Y}")[""] == day.isoformat()
    european = f"{number:,}".translate(str.maketrans(",.", ".,"))
    assert {mark: float(value) for mark, value in number_readings(european).items()} == {"comma": float(number)}


@settings(derandomize=True, deadline=None)
@given(cells=st.lists(st.text('019.,/-:;$%e+ "\nax', max_size=9), min_size=4, max_size=4))
def test_any_cells_are_read_or_refused_in_words(tmp_path_factory, cells):
    path = tmp_path_factory.getbasetemp() / "random.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["date", "start_time", "price", "weight"], cells])
    try:
        assert len(list(open_for(SERVICE, path, TableOptions()))) <= 1
    except SlotwiseError as error:
        assert "line" in str(error).lower()
