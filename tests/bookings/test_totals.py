"""What is left stays true through races, reloads, edits and the upgrade."""

import json
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import event, insert, select, update

from app.service.loads import Load
from app.service.settings import Settings
from app.storage import bookings, tables
from app.storage.cells import cells_of
from cache_store import edits
from cache_store.schema import Booking
from tests.bookings.test_availability import MATT, TEN
from tests.bookings.venues import PAINT_ROWS, PAINTS, VET_ROWS, VETS, Customer, stocked
from tests.scripted import open_scripted, scripted_turn

TINS = [(row["paint"], row["finish"]) for row in PAINT_ROWS]
BASKETS = st.lists(st.tuples(st.sampled_from(TINS), st.integers(1, 3)), min_size=1, max_size=3)
STEPS = st.one_of(
    st.tuples(st.just("book"), BASKETS),
    st.tuples(st.just("change"), st.integers(0, 9), BASKETS),
    st.tuples(st.just("cancel"), st.integers(0, 9)),
    st.tuples(
        st.just("reload"), st.permutations(TINS), st.lists(st.integers(0, 8), min_size=3, max_size=3), st.booleans()
    ),
)


class Shelf:
    """The model. `reflected` is what the loaded figures had already allowed for."""

    def __init__(self):
        self.loaded = Counter({tin: row["stock"] for tin, row in zip(TINS, PAINT_ROWS, strict=True)})
        self.orders, self.reflected = {}, {}

    def left(self, tin, orders):
        allowed_for = sum(order[tin] for order in self.reflected.values())
        return self.loaded[tin] + allowed_for - sum(order[tin] for order in orders.values())

    def fits(self, reference, order):
        return all(self.left(tin, self.orders | {reference: order}) >= 0 for tin in order)

    def reload(self, stock, recount):
        untouched = {ref: order for ref, order in self.reflected.items() if self.orders.get(ref) is order}
        self.loaded, self.reflected = stock, dict(self.orders) if recount else untouched


@settings(derandomize=True, max_examples=8, deadline=None)
@given(st.lists(STEPS, min_size=6, max_size=14))
def test_booking_changing_cancelling_and_reloading_agree_with_a_model(steps):
    with tempfile.TemporaryDirectory() as folder, open_scripted(Settings(data_dir=folder, no_demo=True)) as runtime:
        buyer, shelf, references = stocked(runtime, PAINTS, PAINT_ROWS), Shelf(), []
        for action, *given_with in steps:
            if action == "reload":
                tins, counts, recount = given_with
                shelf.reload(dict(zip(tins, counts, strict=True)), recount)
                rows = [{"paint": tin[0], "finish": tin[1], "price": 9, "stock": shelf.loaded[tin]} for tin in tins]
                runtime.editor.load("Paints", Load(cells_of(rows), replaces=True, recount=recount))
            elif action == "book" or references:
                reference = None if action == "book" else references[given_with[0] % len(references)]
                basket = [] if action == "cancel" else given_with[-1]
                order = sum((Counter({tin: count}) for tin, count in basket), Counter())
                items = [{"paint": tin[0], "finish": tin[1], "quantity": str(count)} for tin, count in basket]
                result = buyer.do(f".{action}", items, reference=reference) if reference else buyer.do("", items)
                expected = reference in (None, *shelf.orders) and shelf.fits(reference, order)
                assert (result.status == "ok") == expected
                if expected:
                    references.append(result.reference)
                    shelf.orders = {
                        ref: kept for ref, kept in (shelf.orders | {result.reference: order}).items() if kept
                    }
            for tin in TINS:
                [row] = buyer.dispatch()(buyer.call("Find", paint=tin[0], finish=tin[1])).rows
                assert int(row["stock"]) == max(0, shelf.left(tin, shelf.orders))
        assert buyer.dispatch().bookings().keys() == shelf.orders.keys()


def test_racing_replicas_sell_each_place_once_and_tell_the_losers(open_runtime, stores):
    everyone_has_planned, attempts = threading.Barrier(8), threading.local()

    def hesitant(*arguments):
        turn = scripted_turn(*arguments)
        if not getattr(attempts, "made", False):
            attempts.made = True
            everyone_has_planned.wait(30)
        return turn

    shop = stocked(open_runtime(**stores), PAINTS, PAINT_ROWS)
    replicas = [open_runtime(turn_function=hesitant, **stores) for _ in range(2)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda n: Customer(replicas[n % 2], "Paints").do(items=[MATT]), range(8)))
    with shop.runtime.database.read() as connection:
        stored = {booking.reference for booking in bookings.every(connection, bookings.Filter())}
    assert Counter(result.status for result in results) == {"ok": 3, "failed": 5}
    assert stored == {result.reference for result in results} - {None}
    assert len(shop.runtime.ledger.page(None, 0, 10).items) == 3


def test_a_row_that_is_unloaded_while_the_turn_runs_is_not_booked(open_runtime):
    clinic = stocked(open_runtime(), VETS, VET_ROWS)
    reloads = [VET_ROWS[3:]]

    def overtaken(*arguments):
        if reloads:
            clinic.runtime.editor.replace_rows("Vets", reloads.pop())
        return scripted_turn(*arguments)

    assert Customer(open_runtime(turn_function=overtaken), "Vets").do(**TEN).status == "failed"


def test_a_load_reports_the_bookings_that_lose_their_row(scripted_runtime, scripted_client):
    clinic, path = stocked(scripted_runtime, VETS, VET_ROWS), "/cache/services/Vets/rows"
    reference = clinic.do(**TEN).reference
    assert scripted_client.put(f"{path}?dry_run=true", json=VET_ROWS[3:]).json()["bookings_without_row"] == [reference]
    assert scripted_client.put(path, json=VET_ROWS[3:]).json()["bookings_without_row"] == [reference]
    assert scripted_client.put(f"{path}?recount=true", json=VET_ROWS[::-1]).json()["bookings_without_row"] == []
    assert clinic.do(**TEN).status == "failed"


def test_bookings_go_on_counting_when_the_rule_changes_or_a_slot_is_switched_off(open_runtime, stores):
    buyer = stocked(open_runtime(**stores), PAINTS, PAINT_ROWS)
    buyer.do(items=[MATT | {"quantity": "2"}])
    by_paint = PAINTS.intents[1].model_copy(update={"booking": Booking(per=("finish",), capacity=3)})
    buyer.runtime.editor.edit("Paints", lambda service: edits.put_intent(service, by_paint))
    assert buyer.quote(items=[{"paint": "Slate", "quantity": "2"}]).obstacle.left == 1
    buyer.runtime.editor.edit("Paints", lambda service: edits.switch_slot(service, "finish", False))
    assert buyer.quote(items=[{"paint": "Slate", "quantity": "2"}]).obstacle.left == 1
    buyer.runtime.editor.put_service(PAINTS)
    assert buyer.sees("stock") == ["1", "1", "2"]


def test_the_first_versions_entries_for_dates_to_come_count(open_runtime, stores):
    old = open_runtime(**stores)
    stocked(old, VETS, VET_ROWS)
    with old.database.write() as connection:
        record = json.loads(connection.scalar(select(tables.services.c.record)))
        del record["from_release"]
        connection.execute(update(tables.services).values(record=json.dumps(record), revision="r"))
        connection.execute(update(tables.services).values(record=json.dumps(record | {"revision": "r"})))
        connection.execute(update(tables.deployment).values(ledger_adopted=False))
        for key, date in (("a", "2031-05-02"), ("b", "2020-01-06")):
            call = {"service": "Vets", "intent": "BookVisit", "parameters": json.dumps(TEN | {"date": date})}
            entry = {"idempotency_key": key, "session_id": "s", "turn": 1, "status": "ok", "at": 1}
            connection.execute(insert(tables.ledger), call | entry)
    open_runtime(**stores)
    clinic = Customer(open_runtime(**stores), "Vets")
    with old.database.read() as connection:
        assert [booking.day for booking in bookings.every(connection, bookings.Filter())] == ["2031-05-02"]
    clinic.runtime.editor.replace_rows("Vets", VET_ROWS)
    assert clinic.quote(**TEN).obstacle is None
    limited = VETS.intents[1].model_copy(update={"booking": Booking(capacity=1)})
    clinic.runtime.editor.put_service(edits.put_intent(VETS, limited))
    assert clinic.quote(**TEN).obstacle.kind == "full"


@pytest.fixture
def steps_of(open_runtime, tmp_path):
    def count(vets):
        """Of SQLite's virtual machine, with a tenth of the rows booked."""
        days = [f"2031-06-{day:02}" for day in range(1, 21)]
        rows = [
            {"vet": f"V{n}", "date": day, "time": f"1{hour}:00"}
            for n in range(vets)
            for day in days
            for hour in range(5)
        ]
        clinic, steps = stocked(open_runtime(data_dir=tmp_path / str(vets)), VETS, rows), []
        first = clinic.do(**rows[0], pet="Biscuit").reference
        with clinic.runtime.database.write() as connection:
            model = replace(bookings.find(connection, first), id=0, session_id="others")
            for row in rows[10::10]:
                call = model.call.model_copy(update={"parameters": row})
                bookings.save(connection, replace(model, reference=str(row), call=call, lines=(row,)))
        clinic.runtime.editor.load("Vets", Load(cells_of(rows), replaces=True, recount=True))

        @event.listens_for(clinic.runtime.database._engine, "checkout")
        def watch(connection, *_):
            connection.set_progress_handler(lambda: steps.append(1), 20)

        for wanted in ({"vet": "V3"}, {"date": days[-1]}, rows[310], rows[311] | {"time": "03:00"}, rows[311]):
            clinic.quote(**wanted)
        assert [clinic.do(**row, pet="Crumb").status for row in rows[310:312]] == ["failed", "ok"]
        assert clinic.do(".look_up").total == 2
        return len(steps)

    return count


def test_a_booking_costs_no_more_among_many_rows_and_bookings(steps_of):
    assert steps_of(100) < 1.5 * steps_of(10)
