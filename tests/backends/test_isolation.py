"""A hung back end is released only after the other turns have been answered, so no test here reads a clock."""

from concurrent.futures import ThreadPoolExecutor

from tests.backends.mock_api import ENVIRONMENT
from tests.backends.test_http_backend import FIND, connect, result
from tests.scripted import BIKES, RENT, call
from tests.servers import wait_until


def test_seventy_searches_on_a_hung_back_end_leave_other_services_alone(api, mock_api):
    connect(api, "FindBike", mock_api.backend(timeout_s=20))
    api.put("/cache/services/Other", json=api.get("/cache/services/Bikes_1").json() | {"service_name": "Other"})
    mock_api.manner = "late"
    with ThreadPoolExecutor(70) as pool:
        hung = [pool.submit(result, api, FIND) for _ in range(70)]
        wait_until(lambda: len(mock_api.requests) == 70)
        mock_api.manner = "prompt"
        assert result(api, call("FindBike", "Other", town="Alderwick"))["status"] == "empty"
        assert not any(turn.done() for turn in hung)
        mock_api.closing.set()
    assert {turn.result()["status"] for turn in hung} == {"empty"}


def test_one_back_end_takes_a_quarter_of_the_queue_and_its_conversation_no_place(
    open_runtime, serve, mock_api, monkeypatch
):
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    api = serve(open_runtime(backend_hosts=(mock_api.host,), max_queue=7, turn_threads=1))
    connect(api, "RentBike", mock_api.backend(timeout_s=20), BIKES)
    session_id = api.post("/turn", json={"text": "hi"}).json()["session_id"]
    mock_api.manner = "late"
    with ThreadPoolExecutor() as pool:
        hung = [pool.submit(result, api, RENT, session_id=session_id)]
        wait_until(lambda: mock_api.requests)
        hung += [pool.submit(result, api, FIND, session_id=session_id) for _ in range(2)]
        wait_until(lambda: "turns_in_flight 3.0" in api.get("/metrics").text)
        assert (result(api, RENT)["status"], len(mock_api.requests)) == ("failed", 1)
        assert not any(turn.done() for turn in hung)
        mock_api.closing.set()
    assert sorted(entry["status"] for entry in api.get("/transactions").json()["items"]) == ["failed", "ok"]
