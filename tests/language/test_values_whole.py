"""Names, addresses, prose, codes and secrets are taken whole, however much of them the tracker marked."""

import pytest

from app.language.values import LiveService
from cache_store.schema import Intent, Service, Slot

SLOTS = (
    Slot(name="customer", description="Name of the customer", type="text"),
    Slot(name="surname"),
    Slot(name="vet", description="Name of the vet"),
    Slot(name="address", description="Where to deliver"),
    Slot(name="corner", description="Meeting place"),
    Slot(name="fault", description="Description of the fault"),
    Slot(name="card_number"),
    Slot(name="pin", type="number"),
    Slot(name="cvv"),
    Slot(name="password"),
    Slot(name="parcel_id"),
    Slot(name="permit", type="code", pattern=r"[A-Z]{2}-\d{3}"),
    Slot(name="reference", type="code"),
    Slot(name="phone"),
    Slot(name="email"),
)
ROWS = {
    "vet": ["Dr Amara Okoye", "Dr Lind"],
    "parcel_id": ["PX-3310", "00719", "640275", "ZB90"],
    "fault": ["The hinge of the lid has snapped"],
}


@pytest.fixture(scope="module")
def live():
    intents = (
        Intent(name="Find", optional_slots={"vet": "dontcare"}, result_slots=tuple(ROWS)),
        Intent(name="Order", is_transactional=True, required_slots=tuple(slot.name for slot in SLOTS)),
    )
    return LiveService.build(Service(service_name="Shop", slots=SLOTS, intents=intents), ROWS)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Hi, my name is Nora Quist", "Nora Quist"),
        ("it's under the name of nora quist, thanks", "nora quist"),
        ("I\u2019m [Nora] van der Berg and I need a room", "Nora van der Berg"),
        ("for Mrs. Anna-Lena [O'Hara] please", "Mrs. Anna-Lena O'Hara"),
        ("this is [John] F. Park Jr", "John F. Park Jr"),
        ("Pay [Nora] Friday", "Nora"),
        ("ask [Nora] I think", "Nora"),
        ("book [Nora]'s table", "Nora"),
        ("Mary-[Jane] Quist", "Mary-Jane Quist"),
        ("i'm [nora] quist, i need a room", "nora quist"),
        ("I am Nora Quist and I need a room", "Nora Quist"),
        ("Oh Se-hun", "Oh Se-hun"),
        ("Nora\U0001f44d\U0001f3fd", "Nora"),
        ("rather not say", "invalid"),
    ],
)
def test_a_person(read, message, expected):
    assert read("customer", message) == expected


def test_a_slot_for_part_of_a_name_takes_only_that(read):
    assert read("surname", "I am Nora [Quist]") == "Quist"


def test_people_in_the_rows_are_matched_as_names(read):
    assert read("vet", "with okoye") == read("vet", "it's Amara Okoey") == "Dr Amara Okoye"
    assert read("vet", "Dr Voss") == "unknown_name"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("my address is Unit 4, 220 Mill Lane, York", "Unit 4, 220 Mill Lane, York"),
        ("send it to Flat 2B, 220 [Mill Lane], York YO1 7HH on Friday", "Flat 2B, 220 Mill Lane, York YO1 7HH"),
        ("to [Flat 2], 220 mill lane, york", "Flat 2, 220 mill lane, york"),
        ("[77 Oak] Avenue, Apt 9, Salem, OR 97301, thanks", "77 Oak Avenue, Apt 9, Salem, OR 97301"),
        ("77 oak avenue, [Salem]", "77 oak avenue, Salem"),
        ("[77 Oak Avenue], tomorrow", "77 Oak Avenue"),
        ("[77 Oak Avenue], leave it at the door", "77 Oak Avenue"),
        ("on May 3 [Oak Avenue]", "Oak Avenue"),
    ],
)
def test_an_address(read, message, expected):
    assert read("address", message) == expected


def test_a_street_in_any_text_keeps_its_number_or_corner(read):
    assert read("corner", "meet at 9th and [Pine]") == "9th and Pine"
    assert read("corner", "meet at 40 [Pine St]") == "40 Pine St"
    assert read("corner", "for 2 [Pine Lodge]") == "Pine Lodge"


@pytest.mark.parametrize("message", ["the hinge", 'at 3pm it said "no", twice!  \U0001f62d', "no idea, it just died."])
def test_prose_is_kept_word_for_word(read, message):
    assert read("fault", message) == message


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("card_number", "it is 4012 [8888] 8888 1881 321", "4012 8888 8888 1881"),
        ("cvv", "it is 4012 8888 8888 1881 [021]", "021"),
        ("pin", "0070", "0070"),
        ("pin", "my pin is [00] 70", "00 70"),
        ("pin", "oh oh seven oh", "0070"),
        ("password", "my password is in!T0wn?", "in!T0wn?"),
        ("password", "set it to #[Sun]_day9!", "#Sun_day9!"),
        ("parcel_id", "parcel px [3310]", "PX-3310"),
        ("parcel_id", "px3310", "PX-3310"),
        ("parcel_id", "zb 90", "ZB90"),
        ("parcel_id", "p x double three one oh", "PX-3310"),
        ("parcel_id", "it's double zero [seven] one nine", "00719"),
        ("parcel_id", "6 4 0 2 7 5", "640275"),
        ("parcel_id", "parcel [640] 275 please", "640275"),
        ("parcel_id", "sixty four, zero two, seventy-five", "640275"),
        ("permit", "permit ab [123]", "AB-123"),
        ("permit", "ab123", "AB-123"),
        ("reference", "post it to [EH1] 2NG", "EH1 2NG"),
        ("reference", "it is QD [5521]", "QD 5521"),
        ("reference", "ref [5521] 20 boxes", "5521"),
        ("reference", "TEN-4", "TEN-4"),
        ("reference", "the blue one", "invalid"),
        ("phone", "oh one six one, four nine six, triple oh two", "01614960002"),
        ("phone", "ring [202 555 0187] ext. 12", "202 555 0187 ext. 12"),
        ("phone", "ring 0161 [496 0002]", "0161 496 0002"),
        ("email", "write to nora underscore q at [mail dot example] dot com", "nora_q@mail.example.com"),
        ("email", "n q 42 at example.com", "nq42@example.com"),
        ("email", "my email is nq@example.com", "nq@example.com"),
        ("email", "try nq@example.com", "invalid"),
        ("email", "look at example.com for it", "invalid"),
    ],
)
def test_codes_and_secrets(read, slot, message, expected):
    assert read(slot, message) == expected
