URL = "/cache/services/Kiosk"
SLOTS = [
    {"name": "buyer", "description": "Name of the customer", "type": "text"},
    {"name": "pin", "enabled": False},
    {"name": "price"},
]
KIOSK = {"service_name": "Kiosk", "slots": SLOTS, "intents": [{"name": "Find", "result_slots": ["price"]}]}


def test_get_shows_what_was_inferred_and_can_be_put_back(scripted_client):
    scripted_client.put(URL, json=KIOSK)
    scripted_client.put(f"{URL}/rows", json=[{"price": "€2.50"}])
    shown = scripted_client.get(URL).json()
    assert shown["types"]["buyer"] == "person"
    assert [(slot["unit"], slot["sensitive"]) for slot in shown["slots"]] == [(None, None), (None, True), ("EUR", None)]
    assert scripted_client.put(URL, json=shown).status_code == 200
    assert scripted_client.get(URL).json()["slots"] == shown["slots"]
