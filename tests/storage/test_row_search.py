import operator

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.service.messages import TurnRequest
from cache_store import edits
from cache_store.errors import InvalidError
from cache_store.schema import Intent, Service, Slot
from tests.scripted import BIKE_ROWS, BIKES, call


@pytest.fixture
def bikes(open_runtime, stores):
    runtime = open_runtime(**stores)
    runtime.editor.put_service(Service.model_validate(BIKES))
    runtime.editor.replace_rows("Bikes_1", BIKE_ROWS)
    return runtime


def find(runtime, context=None, intent="FindBike", **parameters):
    return runtime.turns.take(TurnRequest(text=call(intent, **parameters), context=context)).reply.api_result


def shops(result):
    return [row["shop"] for row in result.rows]


def change(runtime, part):
    put = edits.put_slot if isinstance(part, Slot) else edits.put_intent
    runtime.editor.edit("Bikes_1", lambda service: put(service, part))


def test_matching(bikes):
    assert shops(find(bikes, town="ALDERWICK")) == ["Spoke & Bell", "Freewheel"]
    assert shops(find(bikes, town="Alderwick", price="14.00")) == ["Spoke & Bell"]
    assert shops(find(bikes, town="Bramford", date="2031-01-01")) == ["Chain Lane"]
    for town in ["Alder%", "' OR 1=1 --", "\0", "x" * 1000]:
        assert find(bikes, town=town).status == "empty"
    assert find(bikes, town="Alderwick", price="cheap").status == "empty"


def test_declared_defaults_apply_unless_the_user_chose(bikes):
    change(bikes, Intent(name="FindBike", optional_slots={"kind": "road"}, result_slots=("shop",)))
    assert find(bikes).rows == ({"shop": "Spoke & Bell"}, {"shop": "Chain Lane"})
    assert shops(find(bikes, kind="cargo")) == ["Freewheel"]


def test_searches_agree_with_a_scan_of_the_rows(bikes):
    rows = [
        {"shop": f"Shop {n}", "town": f"Town {n % 7}", "kind": ["road", "cargo"][n % 2], "price": n * 37 % 101 or None}
        for n in range(600)
    ]
    bikes.editor.replace_rows("Bikes_1", rows[:550])
    bikes.editor.append_rows("Bikes_1", rows[550:])
    assert bikes.editor.get("Bikes_1").rows.layout.indexes
    compare = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

    @settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
    @given(
        st.fixed_dictionaries({}, optional={"town": st.sampled_from(["Town 1", "Town 9"]), "kind": st.just("road")}),
        st.lists(st.tuples(st.sampled_from(list(compare)), st.integers(0, 101)), max_size=2),
        st.sampled_from([0, 1, -1]),
        st.sampled_from([0, 10, 40, 1000]),
    )
    def check(wanted, bounds, sign, offset):
        expected = [row for row in rows if wanted.items() <= row.items()]
        expected = [row for row in expected if all(row["price"] and compare[op](row["price"], n) for op, n in bounds)]
        if sign:
            expected.sort(key=lambda row: (row["price"] is None, sign * (row["price"] or 0)))
        result = find(
            bikes,
            bounds=[{"slot": "price", "operator": op, "value": str(n)} for op, n in bounds],
            order={"slot": "price", "descending": sign < 0} if sign else None,
            offset=offset,
            **wanted,
        )
        assert (result.total, shops(result)) == (len(expected), [row["shop"] for row in expected[offset : offset + 10]])

    check()


def test_a_search_does_not_repeat_a_result_for_another_searchs_columns(bikes):
    change(bikes, Intent(name="FindTown", result_slots=("town",)))
    bikes.editor.append_rows("Bikes_1", [{"shop": "Nowhere"}])
    result = find(bikes, intent="FindTown")
    assert (result.total, result.rows) == (2, ({"town": "Alderwick"}, {"town": "Bramford"}))
    dearest = find(bikes, intent="FindTown", order={"slot": "price", "descending": True})
    assert dearest.rows[0] == {"town": "Bramford"}


def test_a_trusted_slot_matches_exactly_and_fails_closed(bikes):
    change(bikes, Slot(name="account", trusted=True))
    change(bikes, Intent(name="FindBike", optional_slots={"account": "aB"}, result_slots=("shop",)))
    assert find(bikes, {"account": "aB"}, account="aB").status == "failed"

    owners = {"aB": "Mine", "Ab": "Theirs", "7": "Seven", "007": "Bond"}
    bikes.editor.replace_rows(
        "Bikes_1", [{"account": account, "shop": shop} for account, shop in owners.items()], force=True
    )
    for account, shop in owners.items():
        assert shops(find(bikes, {"account": account}, account=account)) == [shop]
    assert find(bikes, {"account": "aB"}, account="Ab").status == "failed"
    assert find(bikes, {"account": "aB"}).status == "failed"
    assert find(bikes, account="aB").status == "failed"
    assert not bikes.catalog.current().get("Bikes_1").mentions("Theirs")


def test_values_are_stored_in_canonical_form(bikes):
    odd = 'x"; DROP TABLE services; --'
    report = bikes.editor.replace_rows(
        "Bikes_1", [{"shop": " A\t\\N ", "price": 45.0, "kind": None}, {"price": 1e-7, odd: True}], force=True
    )
    assert (report.slots_without_column, report.unused_columns) == (["town", "date"], [odd])
    stored = bikes.rows.page(bikes.editor.get("Bikes_1").rows, 0, 10).items
    assert stored == [{"shop": "A\t\\N", "price": "45"}, {"price": "0.0000001", odd: "True"}]


def test_a_change_of_type_applies_to_the_rows_already_loaded(bikes):
    change(bikes, Slot(name="price", type="code"))
    assert find(bikes, town="Alderwick", price="14.00").status == "empty"
    with pytest.raises(InvalidError, match="the stored rows, column 'town'"):
        change(bikes, Slot(name="town", type="date"))


def test_a_version_keeps_its_rows_while_later_ones_change_them(bikes):
    before = bikes.editor.get("Bikes_1").rows
    bikes.editor.append_rows("Bikes_1", BIKE_ROWS[:1])
    bikes.editor.append_rows("Bikes_1", [{"shop": "New column", "date": "2031-01-01"}])
    assert bikes.editor.get("Bikes_1").rows.count == 5
    bikes.editor.replace_rows("Bikes_1", [])
    assert find(bikes, town="Alderwick").status == "empty"
    assert bikes.rows.cells(before).columns["shop"] == ("Spoke & Bell", "Freewheel", "Chain Lane")


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ([{"date": "2031-01-01"}, {"date": "03/04/2031"}], "row 2, column 'date'"),
        ([{"date": "4 March 2031"}], "row 1, column 'date'"),
        ([{"date": "2031-02-30"}], "'2031-02-30' is not a date"),
        ([{"shop": ["a"]}], "row 1, column 'shop'"),
        ([{"shop": "a\0"}], "NUL"),
        ([{"shop": "a"}, "b"], "row 2"),
        ([{"Shop Name": "a"}], "no column is named after a slot"),
        ([{f"c{n}": "" for n in range(300)}], "256 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_rows_are_refused_by_name_and_change_nothing(scripted_runtime, rows, named):
    editor = scripted_runtime.editor
    editor.put_service(Service.model_validate(BIKES))
    editor.replace_rows("Bikes_1", BIKE_ROWS)
    before = editor.get("Bikes_1")
    for load in (editor.replace_rows, editor.append_rows):
        with pytest.raises(InvalidError, match=named):
            load("Bikes_1", rows)
    assert editor.get("Bikes_1") == before
