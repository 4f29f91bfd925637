from tests.bookings.venues import NOW, VET_ROWS, VETS, stocked
from tests.scripted import call

TEN = {"vet": "Ines", "date": "2031-05-02", "time": "10:00", "pet": "Biscuit"}


def test_a_trial_reaches_a_disabled_service_and_books_sends_and_keeps_nothing(remote, open_runtime, serve, mock_api):
    runtime = open_runtime(remote=remote)
    api = serve(runtime)
    stocked(runtime, VETS.model_copy(update={"enabled": False}), VET_ROWS)
    pay = {"name": "Pay", "is_transactional": True, "backend": mock_api.backend()}
    api.put("/cache/services/Vets/intents/Pay", json=pay)

    def trial(text, memory=None):
        return api.post("/cache/services/Vets/trial", json={"text": text, "memory": memory, "now": NOW.isoformat()})

    first = trial(call("BookVisit", "Vets", **TEN)).json()
    again = trial(call("BookVisit", "Vets", **TEN), first["memory"]).json()
    assert (first["api_result"]["status"], again["api_result"]["status"], again["turn"]) == ("ok", "ok", 2)
    assert trial(call("Pay", "Vets")).json()["api_result"]["reason"] == "not_connected"
    assert [api.get(path).json()["items"] for path in ("/bookings", "/transactions", "/sessions")] == [[], [], []]
    assert (mock_api.requests, list(runtime.catalog.current().names)) == ([], [])

    api.put("/cache/services/Vets/rows", json=VET_ROWS[:1])
    assert trial(call("BookVisit", "Vets", **TEN)).json()["api_result"]["status"] == "failed"
    assert trial("hello", "[1]").status_code == 422
