from datetime import date, time

import pytest
import sqlalchemy as sa

from tests.conftest import CONTEXT_KEY
from tests.scripted import call

TABLE = 'Plot "rentals"; --'
SLOTS = ["site", "owner", "date", "start_time", "price", "shed"]
BACKEND = {"kind": "sql", "url_env": "SLOTWISE_SQL_PLOTS", "table": TABLE, "columns": {"site": "Site name"}}


def service(trusted=False, is_transactional=False, **backend):
    extras = {"owner": {"trusted": trusted}, "shed": {"is_categorical": True, "possible_values": ["True", "False"]}}
    intent = {"name": "Find", "optional_slots": dict.fromkeys(SLOTS, "dontcare"), "result_slots": SLOTS}
    return {
        "service_name": "Plots",
        "slots": [{"name": name} | extras.get(name, {}) for name in SLOTS],
        "intents": [intent | {"is_transactional": is_transactional, "backend": BACKEND | backend}],
    }


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path, environment):
    url = f"sqlite:///{tmp_path}/plots.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    environment["SLOTWISE_SQL_PLOTS"] = url
    engine = sa.create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    kinds = {"Site name": sa.Text, "owner": sa.Text, "date": sa.Date, "StartTime": sa.Time, "price": sa.Numeric(8, 2)}
    columns = [sa.Column(name, kind) for name, kind in (kinds | {"shed": sa.Boolean}).items()]
    table = sa.Table(TABLE, sa.MetaData(), sa.Column("id", sa.Integer, primary_key=True), *columns)
    rows = [
        (
            at,
            "Elm Field" if at % 2 else "O'Hara Lane",
            "ab" if at < 3 else "AB",
            date(2031, 5, at),
            time(7 + at),
            at * 2.5,
        )
        for at in range(1, 14)
    ]
    with engine.begin() as connection:
        table.create(connection)
        connection.execute(table.insert().values([(*row, row[0] == 3) for row in rows]))
    yield engine
    engine.dispose()


def find(api, **asked):
    return api.post("/turn", json={"text": call("Find", "Plots", **asked)}).json()["api_result"]


def test_searches(database, api):
    assert api.put("/cache/services/Plots", json=service()).status_code == 201
    third = dict(zip(SLOTS, ["Elm Field", "AB", "2031-05-03", "10:00", "7.5", "True"], strict=True))
    for name in ("date", "start_time", "price", "shed"):
        assert find(api, site="elm field", **{name: third[name]})["rows"] == [third]
    assert find(api, site="o'hara lane")["total"] == 6
    for hostile in ({"site": "' OR 1=1 --"}, {"site": "%"}, {"price": "cheap"}, {"price": "1e400"}, {"date": "soon"}):
        assert find(api, **hostile)["status"] == "empty"
    last = find(api, offset=10)
    assert (last["total"], [row["date"][-2:] for row in last["rows"]]) == (13, ["11", "12", "13"])
    bounds = [
        {"slot": "price", "operator": ">", "value": "5"},
        {"slot": "start_time", "operator": "<=", "value": "12:00"},
    ]
    found = find(api, bounds=bounds, order={"slot": "price", "descending": True})
    assert [row["price"] for row in found["rows"]] == ["12.5", "10", "7.5"]


def test_a_trusted_value_matches_exactly(database, api):
    api.put("/cache/services/Plots", json=service(trusted=True))
    turn = {"text": call("Find", "Plots", owner="ab"), "context": {"owner": "ab"}}
    assert api.post("/turn", json=turn, headers={"X-Context-Key": CONTEXT_KEY}).json()["api_result"]["total"] == 2


def test_a_trusted_column_scopes_a_search_that_does_not_list_it(database, api):
    search = {"name": "Find", "result_slots": ["site"], "backend": BACKEND}
    slots = [{"name": "site"}, {"name": "owner", "trusted": True}, {"name": "region", "trusted": True}]
    api.put("/cache/services/Plots", json={"service_name": "Plots", "slots": slots, "intents": [search]})

    def total(**context):
        turn = {"text": call("Find", "Plots"), "context": context}
        return api.post("/turn", json=turn, headers={"X-Context-Key": CONTEXT_KEY}).json()["api_result"]["total"]

    assert [total(owner="ab", region="north"), total(region="north"), total()] == [2, 0, 0]


def test_mistakes_are_refused_when_the_schema_is_put(database, api):
    for schema, cause in (
        (service(table="plots"), "no table or view"),
        (service(columns={}), "'site' has no column"),
        (service(order_by=["id; DROP"]), "has no column"),
        (service(is_transactional=True), "read-only"),
        (service(url_env="SLOTWISE_DATABASE_URL"), "SLOTWISE_SQL_"),
        (service(url_env="SLOTWISE_SQL_UNSET"), "is not set"),
    ):
        assert cause in api.put("/cache/services/Plots", json=schema).json()["detail"]


def put_view(database, api, price):
    quoted = database.dialect.identifier_preparer.quote(TABLE)
    with database.begin() as connection:
        columns = f'"Site name", owner, date, "StartTime", shed, {price} AS price'
        connection.exec_driver_sql(f"CREATE VIEW offers AS SELECT {columns} FROM {quoted}")
    assert api.put("/cache/services/Plots", json=service(table="offers", timeout_s=0.5)).status_code == 201


def test_a_query_that_never_ends_is_cut_short(database, api):
    put_view(database, api, "(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n)")
    assert find(api)["status"] == "failed"


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_view_cannot_write(database, api):
    with database.begin() as connection:
        connection.exec_driver_sql("CREATE SEQUENCE tickets")
    put_view(database, api, "nextval('tickets')")
    assert find(api)["status"] == "failed"


def test_a_missing_sqlite_file_is_not_created(api, environment, tmp_path):
    environment["SLOTWISE_SQL_PLOTS"] = f"sqlite:///{tmp_path}/absent.db"
    assert "cannot be read" in api.put("/cache/services/Plots", json=service()).json()["detail"]
    assert not (tmp_path / "absent.db").exists()


def test_a_time_with_an_offset_stays_on_its_own_day(database, api):
    with database.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE visits (at TEXT)")
        connection.exec_driver_sql("INSERT INTO visits VALUES ('2031-05-03T23:30:00-05:00')")
    slots = {"date": "at", "time": "at"}
    backend = BACKEND | {"table": "visits", "columns": slots}
    intent = {"name": "Find", "required_slots": list(slots), "result_slots": list(slots), "backend": backend}
    api.put(
        "/cache/services/Plots", json=service() | {"slots": [{"name": name} for name in slots], "intents": [intent]}
    )
    assert find(api, date="2031-05-03", time="23:30")["rows"] == [{"date": "2031-05-03", "time": "23:30"}]
    assert find(api, date="2031-05-04", time="04:30")["status"] == "empty"
