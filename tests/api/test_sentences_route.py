from tests.scripted import BIKES

URL = "/cache/services/Bikes_1"


def test_an_operator_reads_the_sentences_and_sees_an_edit_in_them(scripted_client):
    def sentences(**query):
        return scripted_client.get(f"{URL}/sentences", params=query).json()

    assert scripted_client.get(f"{URL}/sentences").status_code == 404
    scripted_client.put(URL, json=BIKES)
    whole = sentences()["items"]
    assert whole[0] == {"intent": "FindBike", "act": "request", "slot": "town", "text": "Which town should I look in?"}
    assert "I'm ready to rent a bicycle from {shop} on {date}. Shall I go ahead?" in [it["text"] for it in whole]
    first = sentences(limit=2)
    assert first["items"] + sentences(cursor=first["next"])["items"] == whole
    scripted_client.put(f"{URL}/slots/town", json={"name": "town", "question": "Where are you?"})
    assert sentences()["items"][0]["text"] == "Where are you?"
    scripted_client.patch(URL, json={"enabled": False})
    assert sentences() == {"items": [], "next": None}
