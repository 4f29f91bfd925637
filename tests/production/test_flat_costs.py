"""Neither edits nor turns leave behind something that grows."""

from collections import Counter
from dataclasses import dataclass

import redis
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import Engine, event

from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from cache_store.schema import Service
from tests.scripted import BIKE_ROWS, BIKES

WARM_UP_CYCLES = 300  # until the bounded caches of statements are full
CYCLES = 500
MAX_GROWTH_BYTES = 6 << 20

TEXTS = [
    "Find me a bicycle to rent in Alderwick",
    "How much is it?",
    "Rent one from Freewheel on May 2nd 2031",
    "Yes, that's correct.",
    "Are there any in Bramford?",
]


def test_memory_is_flat_over_500_services_added_and_deleted(cluster, redis_url):
    def cycle(number):
        writer, reader = (cluster.replicas[(number + step) % 2].http for step in (0, 1))
        name = f"Bikes_{number}"
        # The words differ each time, so that whatever is remembered by its text would pile up.
        service = BIKES | {"service_name": name, "description": f"Bicycle rental at depot {number}"}
        writer.put(f"/cache/services/{name}", json=service).raise_for_status()
        writer.put(f"/cache/services/{name}/rows", json=BIKE_ROWS).raise_for_status()
        reader.post("/turn", json={"text": TEXTS[0], "services": [name]}).raise_for_status()
        writer.delete(f"/cache/services/{name}").raise_for_status()

    def measure():
        with redis.from_url(redis_url) as client:
            return [_resident_bytes(replica) for replica in cluster.replicas], sorted(client.keys("*:service:*"))

    for number in range(WARM_UP_CYCLES):
        cycle(number)
    bytes_before, keys_before = measure()
    for number in range(WARM_UP_CYCLES, WARM_UP_CYCLES + CYCLES):
        cycle(number)
    bytes_after, keys_after = measure()

    growth = [after - before for before, after in zip(bytes_before, bytes_after, strict=True)]
    print(f"\nresident bytes before: {bytes_before}, growth: {growth}")
    assert max(growth) < MAX_GROWTH_BYTES
    assert keys_after == keys_before


def test_turn_1000_costs_what_turn_50_does(settings, retriever, engine):
    spent = Counter()

    def count_statement(connection, cursor, *statement):
        spent["statements"] += 1
        # A statement that read the whole transcript would count once, but its steps would grow.
        cursor.connection.set_progress_handler(lambda: spent.update(["SQLite steps"]), 1)

    with Runtime.open(settings, retriever, _Measured(engine, spent)) as runtime:
        runtime.editor.put_service(Service.model_validate(BIKES))
        runtime.editor.replace_rows("Bikes_1", BIKE_ROWS)
        costs, session_id = [], None
        event.listen(Engine, "before_cursor_execute", count_statement)
        try:
            for number in range(1000):
                spent.clear()
                request = TurnRequest(text=TEXTS[number % len(TEXTS)], session_id=session_id, turn_id=str(number))
                session_id = runtime.turns.take(request).reply.session_id
                cost = spent.copy()
                cost["state bytes"] = len(runtime.conversations.find(session_id).conversation.state)
                costs.append(cost)
        finally:
            event.remove(Engine, "before_cursor_execute", count_statement)

    # By the fiftieth turn the stack of tasks is full.
    early, late = (sum(costs[end - 10 : end], Counter()) for end in (50, 1000))
    print(f"\nturns 41 to 50: {dict(early)}\nturns 991 to 1,000: {dict(late)}")
    assert len(early) == 4
    # The margin is for a conversation that has taken another course by then. Growth would be twentyfold.
    assert all(late[what] <= 1.5 * early[what] for what in early)


@dataclass
class _Measured:
    engine: object
    spent: Counter

    def track(self, turns):
        self.spent["characters given to the tracker"] += len(repr(turns))
        return self.engine.track(turns)

    def word(self, speech):
        return self.engine.word(speech)


def _resident_bytes(replica):
    families = text_string_to_metric_families(replica.http.get("/metrics").text)
    return next(int(family.samples[0].value) for family in families if family.name == "process_resident_memory_bytes")
