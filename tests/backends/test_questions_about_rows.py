"""The same questions, put to every kind of store."""

from functools import partial
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.backends import sifting
from app.backends.rows import search_rows, tally_rows
from app.dialog.calls import ApiCall, Tally
from app.language.values import LiveService
from cache_store.schema import Service

COLUMNS = ["plant", "pot", "features", "description", "nursery", "stock"]
PLANTS = [
    dict(zip(COLUMNS, values, strict=True))
    for values in [
        ("Fern", "Small", "shade, pet-safe", "Thrives in damp corners and bathrooms", "Évora", "0"),
        ("Fern", "Large", "shade, pet-safe", "Thrives in damp corners and bathrooms", "Leeds", "4"),
        ("Rose", "Small", "scented; Sun", "A climbing kind with thorns, not hardy", "Leeds", "0"),
        ("Jasmine", "Medium", "sun, scented", "Hardy and thorn-free. It climbs a café wall", None, "2"),
        ("Cactus", "Small", None, "No watering for weeks", "Salem, OR", None),
    ]
]
FILLER = [{"plant": f"Moss {n}", "pot": "Tray", "features": "bog", "description": "Green"} for n in range(500)]


def schema(**extras):
    intent = {"name": "Find", "optional_slots": {"light": "dontcare"}, "result_slots": COLUMNS}
    slots = [{"name": name} for name in [*COLUMNS, "light", "margin_notes"]]
    slots[5]["type"] = "number"
    return Service(service_name="Plants", slots=slots, intents=[intent | extras])


def loaded(request, rows, url):
    runtime = request.getfixturevalue("open_runtime")(**({"database_url": url} if url else {}))
    runtime.editor.put_service(schema())
    rows = [row | {"margin_notes": "unprofitable"} for row in rows]
    runtime.editor.replace_rows("Plants", rows[:-2])
    runtime.editor.append_rows("Plants", rows[-2:])
    snapshot = runtime.catalog.current()
    stored = snapshot.record("Plants").rows
    assert bool(stored.layout.worded) == (len(rows) > 500)
    table = runtime.rows._database, snapshot.get("Plants"), stored
    return partial(search_rows, *table), partial(tally_rows, *table)


def foreign(request, url):
    url = url or f"sqlite:///{request.getfixturevalue('tmp_path')}/plants.db"
    request.getfixturevalue("environment")["SLOTWISE_SQL_PLANTS"] = url
    engine = sa.create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    columns = [sa.Column(name, sa.Integer if name == "stock" else sa.Text) for name in COLUMNS]
    table = sa.Table("plants", sa.MetaData(), sa.Column("id", sa.Integer, primary_key=True), *columns)
    with engine.begin() as connection:
        table.create(connection)
        connection.execute(table.insert(), [row | {"stock": row["stock"] and int(row["stock"])} for row in PLANTS])
    engine.dispose()
    backend = {"kind": "sql", "url_env": "SLOTWISE_SQL_PLANTS", "table": "plants"}
    live, remote = LiveService.build(schema(backend=backend, optional_slots={})), request.getfixturevalue("remote")
    intent = live.schema.intents[0]
    return lambda call: remote.call(live, intent, call, None), partial(remote.tally, live, intent)


def fetched():
    live = LiveService.build(schema(optional_slots={}))
    rows = [{name: value for name, value in row.items() if value} for row in PLANTS]
    return lambda call: sifting.sift(live, call, rows), lambda call, slot: sifting.tally(live, call, rows, slot)


@pytest.fixture(params=["few", "indexed", "sql", "http", "few+pg", "indexed+pg", "sql+pg"])
def store(request, monkeypatch):
    kind, _, server = request.param.partition("+")
    url = request.getfixturevalue("postgres_url") if server else None
    # So that a call with a parameter reads its rows' terms, and one with none reads the index.
    monkeypatch.setattr("app.backends.rows._FEW_ROWS_IN", 2)
    # And that tags are sought in the index, as they are where cells are many.
    monkeypatch.setattr("app.language.values.vocabulary._MAX_LISTED_CELLS", 0 if kind == "indexed" else 500)
    if kind in ("few", "indexed"):
        search, tally = loaded(request, FILLER * (kind == "indexed") + PLANTS, url)
    else:
        search, tally = foreign(request, url) if kind == "sql" else fetched()

    def call(parameters=(), none_of=(), **parts):
        none_of = dict(none_of)
        none_of["pot"] = (*none_of.get("pot", ()), "Tray")
        return ApiCall(service="Plants", intent="Find", parameters=dict(parameters), none_of=none_of, **parts)

    return SimpleNamespace(find=lambda **parts: search(call(**parts)), tally=lambda slot, **p: tally(call(**p), slot))


def test_every_store_answers_alike(store):
    for asked, plants in [
        ({"any_of": {"plant": ["rose", "Cactus", "Oak"]}}, "Rose Cactus"),
        ({"none_of": {"nursery": ["leeds", "évora"]}}, "Jasmine Cactus"),
        ({"parameters": {"nursery": "évora"}}, "Fern"),
        ({"parameters": {"nursery": "OR"}}, ""),
        ({"parameters": {"features": "sun"}}, "Rose Jasmine"),
        ({"parameters": {"features": "sun, scented"}}, "Jasmine"),
        ({"parameters": {"features": "Pet safe", "pot": "large"}}, "Fern"),
        ({"parameters": {"features": "safe"}}, ""),
        ({"lists": {"features": ["sun", "shade"]}}, ""),
        ({"none_of": {"features": ["shade", "(["]}}, "Rose Jasmine Cactus"),
        ({"words": ["climber OR \0*"]}, ""),
        ({"words": ["climbed"]}, "Rose Jasmine"),
        ({"words": ["climbing", "roses"]}, "Rose"),
        ({"words": ["climbs"], "parameters": {"pot": "Medium"}}, "Jasmine"),
        ({"words": ["hardy"]}, "Jasmine"),
        ({"words": ["thorn"]}, "Rose"),
        ({"words": ["without", "thorns"]}, "Jasmine"),
        ({"words": ["CAFE"]}, "Jasmine"),
        ({"words": ["unprofitable"]}, ""),
        ({"words": ["scent"], "bounds": [{"slot": "stock", "operator": ">", "value": "0"}]}, "Jasmine"),
    ]:
        found = store.find(**asked)
        assert ([row["plant"] for row in found.rows], found.total) == (plants.split(), len(plants.split())), asked
        assert (found.unchecked, found.unchecked_words, found.status == "failed") == ((), (), False)

    for asked in (
        {"parameters": {"light": "low"}},
        {"any_of": {"light": ["low", "high"]}},
        {"none_of": {"light": ["low"]}},
        {"bounds": [{"slot": "light", "operator": "<", "value": "3"}]},
        {"order": {"slot": "light"}},
    ):
        found = store.find(**asked)
        assert (found.total, found.unchecked) == (5, ("light",))

    assert store.tally("plant") == Tally(total=4, values=("Fern", "Rose", "Jasmine", "Cactus"), sold_out=("Rose",))
    sizes = Tally(total=2, values=("Small", "Large"), sold_out=("Small",))
    assert store.tally("pot", parameters={"plant": "fern"}) == sizes
    assert store.tally("features").values == ("shade", "pet-safe", "scented", "Sun")
    assert store.tally("stock").values == ("0", "2", "4")
    assert store.tally("light") == store.tally("pot", words=["oak"]) == Tally()


@pytest.mark.parametrize("store", ["few", "indexed", "sql"], indirect=True)
def test_sql_agrees_with_reading_every_row(store):
    sift, _ = fetched()
    values = {"pot": ["small", "Large"], "features": ["sun", "shade", "scented"], "nursery": ["Leeds", "ÉVORA"]}
    choices = {slot: st.lists(st.sampled_from(some), min_size=1, max_size=2) for slot, some in values.items()}
    slots = st.fixed_dictionaries({}, optional=choices)

    @settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
    @given(slots, slots, st.lists(st.sampled_from(["damp", "climb", "not", "hardy", "thorn", "free"]), max_size=2))
    def check(any_of, none_of, words):
        asked = {"any_of": any_of, "none_of": none_of, "words": words}
        assert store.find(**asked) == sift(ApiCall(service="Plants", intent="Find", parameters={}, **asked))

    check()


def test_words_with_nowhere_to_look_are_reported():
    call = ApiCall(service="Plants", intent="Find", parameters={}, words=("hardy",))
    found = sifting.sift(LiveService.build(schema()), call, [{"plant": "Fern", "pot": "Small"}])
    assert (found.total, found.unchecked_words) == (1, ("hardy",))


def test_an_endpoint_is_asked_once_for_each_value_of_a_slot_that_it_requires(remote, mock_api):
    backend = mock_api.backend(method="GET")
    live = LiveService.build(schema(required_slots=["light"], optional_slots={}, backend=backend))
    call = ApiCall(service="Plants", intent="Find", parameters={}, any_of={"light": ["low", "high"]})
    mock_api.reply = [{"plant": "Fern"}]
    found = remote.call(live, live.schema.intents[0], call, None)
    assert [request.target for request in mock_api.requests] == ["/call?light=low", "/call?light=high"]
    assert ([row["light"] for row in found.rows], found.unchecked) == (["low", "high"], ())
    assert remote.tally(live, live.schema.intents[0], call, "plant").values == ("Fern",)
    mock_api.status = 500
    assert remote.tally(live, live.schema.intents[0], call, "plant") is None


@pytest.mark.parametrize("parameters", [{}, {"light": "low"}, {"features": "bog"}])
def test_counts_go_beyond_what_is_listed(request, parameters):
    search, tally = loaded(request, PLANTS + [row | {"stock": n % 9} for n, row in enumerate(FILLER)], None)
    call, is_narrowed = ApiCall(service="Plants", intent="Find", parameters=parameters), "features" in parameters
    found = tally(call, "plant")
    assert (found.total, len(found.values)) == (500 if is_narrowed else 504, 20)
    assert found.sold_out == (("Moss 0", "Moss 9", "Moss 18") if is_narrowed else ("Rose", "Moss 0", "Moss 9"))
    assert search(call.model_copy(update={"words": ("green", "mosses")})).total == 500
