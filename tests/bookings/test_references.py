"""Looking up, changing and cancelling a booking, as its customer and as the operator."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.references import find_references, new_reference
from tests.bookings.test_availability import MATT, TEN
from tests.bookings.venues import PAINT_ROWS, PAINTS, VET_ROWS, VETS, stocked

WRONG = "BB11-BB11-BB11-BB11"


@pytest.fixture
def owner(scripted_runtime):
    return stocked(scripted_runtime, VETS, VET_ROWS)


@settings(derandomize=True, max_examples=50)
@given(st.sampled_from(["", " ", "-", " - ", ". "]), st.integers(1, 8), st.sampled_from([str.lower, str.upper]))
def test_a_reference_is_found_however_it_is_typed(gap, size, case):
    reference = new_reference()
    bare = reference.replace("-", "").replace("0", "O")
    typed = case(gap.join(bare[at : at + size] for at in range(0, len(bare), size)))
    assert find_references(f"it is {typed}, at 10") == [(6, 6 + len(typed), reference)]


def test_other_words_and_numbers_are_no_reference():
    assert find_references("on 12 at 10 pm 15 or 20, call 0161 496 0000 12345 about my lost booking") == []


def test_a_change_keeps_the_reference_and_a_failed_one_keeps_the_booking(owner):
    reference = owner.do(**TEN).reference
    owner.another().do(**TEN | {"time": "15:00"})
    later = owner.another()
    typed = reference.lower().replace("-", " ")
    assert later.do(".change", reference=typed, **TEN | {"time": "15:00"}).status == "failed"
    assert later.do(".change", reference=typed, vet="Ines").status == "failed"
    assert later.do(".look_up", reference=typed).rows == (TEN | {"reference": reference, "status": "confirmed"},)
    assert later.do(".change", reference=typed, **TEN | {"pet": "Crumb"}).reference == reference
    assert later.do(".change", reference=typed, **TEN | {"time": "09:00"}).reference == reference
    assert later.sees("time", vet="Ines", date="2031-05-02") == ["10:00"]
    assert [later.do(".cancel", reference=typed).status for _ in range(2)] == ["ok", "failed"]
    assert later.sees("time", vet="Ines", date="2031-05-02") == ["09:00", "10:00"]
    assert later.do(".look_up", reference=typed).rows[0]["status"] == "cancelled"


def test_a_signed_in_users_booking_needs_their_context(owner):
    reference = owner.another(member="7").do(**TEN).reference
    for stranger in (owner, owner.another(member="8")):
        for action, values in ((".look_up", {}), (".cancel", {}), (".change", TEN)):
            assert stranger.do(action, reference=reference, **values) == stranger.do(action, reference=WRONG, **values)
        assert (stranger.do(".look_up").status, stranger.dispatch().booking(reference)) == ("empty", None)
    again = owner.another(member="7")
    assert again.dispatch().bookings() == {reference: again.call("", **TEN)}
    assert again.do(".cancel", reference=reference).status == "ok"


def test_a_conversation_lists_only_its_own_bookings(owner):
    reference = owner.do(**TEN).reference
    assert (owner.do(".look_up").reference, owner.another().do(".look_up").total) == (reference, 0)


def test_the_operator_lists_downloads_and_cancels(scripted_runtime, scripted_client, owner):
    buyer = stocked(scripted_runtime, PAINTS, PAINT_ROWS)
    owner.do(**TEN)
    reference = buyer.do(items=[MATT | {"quantity": "3"}, {"paint": "Slate"}], buyer="=1+1").reference
    [listed] = scripted_client.get("/bookings?service=Paints&since=2020-01-01").json()["items"]
    assert (listed["reference"], listed["items"][1]) == (reference, {"paint": "Slate", "finish": "matt"})
    assert scripted_client.get("/bookings?since=2999-01-01").json()["items"] == []
    assert [one["service"] for one in scripted_client.get("/bookings?day=2031-05-02").json()["items"]] == ["Vets"]
    sheet = csv.DictReader(io.StringIO(scripted_client.get("/bookings?format=csv").content.decode("utf-8-sig")))
    assert [(line["paint"], line["buyer"]) for line in sheet] == [("", ""), ("Ochre", "'=1+1"), ("Slate", "'=1+1")]

    cancels = [scripted_client.patch(f"/bookings/{one}", json={"status": "cancelled"}) for one in (reference,) * 2]
    assert [reply.json()["status"] for reply in cancels] == ["cancelled"] * 2
    assert buyer.sees("stock") == ["3", "1", "2"]
    assert len(scripted_client.get("/bookings?status=confirmed").json()["items"]) == 1
    assert scripted_client.patch(f"/bookings/{WRONG}", json={"status": "cancelled"}).status_code == 404


def test_erasure_blanks_the_person_and_keeps_the_place(scripted_client, owner):
    reference = owner.do(**TEN).reference
    mover = owner.another()
    mover.do(".change", reference=reference, **TEN | {"pet": "Crumb"})
    scripted_client.delete(f"/sessions/{mover.session_id}?ledger=true")
    assert scripted_client.get("/bookings").json()["items"][0]["parameters"] == TEN | {"pet": ""}
    assert "Crumb" not in scripted_client.get("/transactions").text
    assert owner.another().do(**TEN).status == "failed"
