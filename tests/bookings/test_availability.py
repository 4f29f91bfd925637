"""A booking matches one row and takes from what is left of it."""

import pytest

from app.dialog.calls import Obstacle
from tests.bookings.venues import CABIN_ROWS, CABINS, PAINT_ROWS, PAINTS, VET_ROWS, VETS, service, stocked

TEN = {"vet": "Ines", "date": "2031-05-02", "time": "10:00", "pet": "Biscuit"}
MATT = {"paint": "Ochre", "finish": "matt"}


@pytest.fixture
def runtime(open_runtime, stores):
    return open_runtime(**stores)


def times(*values):
    return tuple({"time": value} for value in values)


def test_a_time_in_a_diary_is_booked_once_and_the_nearest_are_offered(runtime):
    first = stocked(runtime, VETS, VET_ROWS)
    assert first.do(**TEN).reference
    second = first.another()
    assert second.do(**TEN).status == "failed"
    assert second.quote(**TEN).obstacle == Obstacle(kind="full", slots=("time",), nearest=times("09:00", "15:00"))
    assert second.sees("time", vet="Ines") == ["09:00", "15:00", "09:00"]
    assert second.dispatch().tally(second.call("Find", vet="Ines", date="2031-05-02"), "time").total == 2

    never = second.quote(**TEN | {"date": "2031-05-04", "time": "03:00"}).obstacle
    assert (never.kind, never.slots, never.nearest[0]) == (
        "no_row",
        ("date", "time"),
        {"date": "2031-05-05", "time": "09:00"},
    )
    gone = second.quote(**TEN | {"date": "2031-05-01", "time": "09:00"}).obstacle
    assert (gone.kind, gone.nearest[0]) == ("past", {"date": "2031-05-02"})

    assert second.quote(vet="Ines").obstacle is None
    assert second.quote(vet="Omar").implied == {"date": "2031-05-02", "time": "10:00"}
    assert second.do(**TEN | {"vet": "dontcare"}).rows[0]["vet"] == "Omar"
    assert second.quote(vet="Omar").obstacle.kind == "full"


def test_a_basket_is_priced_and_takes_stock_for_all_its_lines_or_none(runtime):
    buyer = stocked(runtime, PAINTS, PAINT_ROWS)
    basket = [MATT | {"quantity": "2"}, {"paint": "Slate"}]
    quote = buyer.quote(items=basket)
    assert (quote.price_slot, quote.prices, quote.total) == ("price", ("25.00", "9.10"), "34.10")
    too_many = buyer.quote(items=[*basket, MATT | {"quantity": "2"}]).obstacle
    assert (too_many.kind, too_many.item, too_many.slots, too_many.left) == ("full", 2, ("quantity",), 1)
    assert buyer.do(items=[*basket, MATT | {"quantity": "2"}]).status == "failed"
    assert buyer.sees("stock") == ["3", "1", "2"]
    assert buyer.do(items=basket).status == "ok"
    assert buyer.sees("stock") == ["1", "1", "1"]

    asked = buyer.quote(items=[{"paint": "Ochre"}]).obstacle
    assert (asked.kind, asked.slots, len(asked.nearest)) == ("undecided", ("finish",), 2)
    assert buyer.quote(items=[MATT | {"quantity": "0.5"}]).obstacle.slots == ("quantity",)

    buyer.do(items=[MATT])
    assert (buyer.sees("finish", paint="Ochre"), buyer.sees("stock", **MATT)) == (["gloss"], ["0"])
    assert buyer.quote(items=[MATT]).obstacle.nearest == ({"finish": "gloss"},)
    assert buyer.dispatch().tally(buyer.call("Find", paint="Ochre"), "finish").sold_out == ("matt",)
    assert runtime.rows.page(runtime.editor.get("Paints").rows, 0, 1).items[0]["stock"] == "3"


def test_a_stay_competes_with_those_that_it_overlaps(runtime):
    guest = stocked(runtime, CABINS, CABIN_ROWS)

    def stay(day, nights):
        return {"site": "Tarn", "arrival_date": f"2031-06-{day:02}", "nights": str(nights)}

    assert guest.quote(**stay(1, 3)).total == "120"
    made = [guest.do(**stay(*when)) for when in [(1, 2), (3, 2), (1, 4), (4, 1), (5, 1)]]
    assert [result.status for result in made] == ["ok", "ok", "ok", "failed", "ok"]
    assert [guest.sees("cabins_left", arrival_date=f"2031-06-0{day}") for day in (2, 5, 6)] == [["0"], ["1"], ["2"]]
    assert guest.quote(**stay(4, 1)).obstacle.nearest[0] == {"arrival_date": "2031-06-05"}
    assert guest.do(".change", reference=made[2].reference, **stay(2, 4)).status == "ok"
    assert guest.quote(**stay(9, 0)).obstacle.slots == ("nights",)


def test_each_night_needs_its_own_row_where_the_rows_are_nights(scripted_runtime):
    nights = [CABIN_ROWS[0] | {"arrival_date": f"2031-06-0{day}", "cabins_left": 3 - day} for day in (1, 2, 3)]
    guest, stay = stocked(scripted_runtime, CABINS, nights), {"site": "Tarn", "arrival_date": "2031-06-01"}
    assert guest.quote(**stay, nights="3").obstacle == Obstacle(kind="full", slots=("nights",))
    assert guest.quote(**stay, nights="2").total == "80"
    guest.do(**stay, nights="2")
    assert guest.sees("cabins_left") == ["1"]


def test_a_stated_capacity_needs_no_rows(runtime):
    slots = {"date": "date", "start_time": "time", "end_time": "time", "players": "number"}
    rule = {"per": ["date", "start_time"], "capacity": 4, "takes": "players"}
    runtime.editor.put_service(
        service("Wall", slots, [], {"name": "Climb", "required_slots": [*slots], "booking": rule})
    )
    climber = stocked(runtime, runtime.editor.get("Wall").schema, [])

    def climb(start, end, players):
        return {"date": "2031-05-02", "start_time": start, "end_time": end, "players": players}

    assert climber.do(**climb("10:00", "11:30", "3")).status == "ok"
    assert climber.quote(**climb("11:00", "12:00", "2")).obstacle.left == 1
    assert climber.do(**climb("11:30", "12:00", "4")).status == "ok"
    assert climber.quote(**climb("11:30", "12:00", "1")).obstacle.nearest[0] == {
        "start_time": "12:30",
        "end_time": "13:00",
    }


def test_values_must_match_one_row_together(scripted_runtime):
    slots = {"hall": "text", "town": "text", "guests": "number", "date": "date", "available": "text"}
    halls = service("Halls", slots, ["hall", "town", "guests"], {"name": "HireHall", "required_slots": [*slots][:4]})
    rows = [("Corn", "Ely", 80, "yes"), ("Wool", "Diss", 20, "yes"), ("Malt", "Diss", 90, "no")]
    host = stocked(
        scripted_runtime, halls, [dict(zip(("hall", "town", "guests", "available"), row, strict=True)) for row in rows]
    )
    party = {"hall": "Corn", "town": "Ely", "guests": "50", "date": "2031-07-01"}
    assert [host.do(**party).status for _ in range(2)] == ["ok", "ok"]
    assert host.quote(**party | {"town": "Diss"}).obstacle.nearest == ({"town": "Ely"},)
    assert host.quote(**party | {"guests": "81"}).obstacle.kind == "no_row"
    assert host.quote(**party | {"hall": "Malt", "town": "Diss"}).obstacle.kind == "full"
    assert host.quote(**party | {"date": "2031-04-30"}).obstacle.kind == "past"
    assert host.sees("hall") == ["Corn", "Wool"]


def test_adults_and_children_are_added_up(scripted_runtime):
    slots = {"cruise": "text", "seats_left": "number", "adults": "number", "children": "number"}
    book = {"name": "BookCruise", "required_slots": ["cruise", "adults"], "optional_slots": {"children": "0"}}
    family = stocked(
        scripted_runtime, service("Boats", slots, [*slots][:2], book), [{"cruise": "Dusk", "seats_left": 5}]
    )
    assert family.do(cruise="Dusk", adults="0").status == "failed"
    assert family.do(cruise="Dusk", adults="1").status == "ok"
    assert family.quote(cruise="Dusk", adults="2", children="3").obstacle.slots == ("adults", "children")
    family.do(cruise="Dusk", adults="1", children="2")
    assert family.sees("seats_left") == ["1"]


def test_today_is_not_past_when_no_time_is_given(scripted_runtime):
    book = {"name": "OrderLogs", "required_slots": ["date"], "optional_slots": {"time": "dontcare"}}
    buyer = stocked(scripted_runtime, service("Logs", {"date": "date", "time": "time"}, [], book), [])
    assert buyer.do(date="2031-05-01").status == "ok"
    assert buyer.quote(date="2031-05-01", time="11:59").obstacle.kind == "past"
    assert buyer.quote(date="2031-04-30").obstacle.slots == ("date",)
