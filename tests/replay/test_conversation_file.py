import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from app.replay.conversation_file import read_conversations
from cache_store.errors import InvalidError

HEAD = """\
services:
  - schema:
      service_name: Lockers
      slots: [{name: code}, {name: time}, {name: large, is_categorical: true, possible_values: [true, false]}]
      intents: [{name: Open, is_transactional: true, required_slots: [code, time, large]}]
    rows: [{code: 007, time: 19:00, large: true, price: 4.50, note: null}]
conversations:
  - id: 1
    steps:
"""


def read(folder, text, name="script.yaml"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_conversations(path)


def test_yaml_scalars_keep_their_spelling(tmp_path):
    steps = """\
      - {user: no, call: null, reply_has: [yes, 1_000]}
      - user: 007
        now: 2027-03-10 19:30
        call: {service: Lockers, intent: Open, parameters: {code: 0x1F, time: 19:00, large: false}}
    """
    script = read(tmp_path, HEAD + steps)
    first, second = script.conversations[0].steps
    assert script.services[0].rows == [{"code": "007", "time": "19:00", "large": "True", "price": "4.50", "note": None}]
    assert script.services[0].service.slot["large"].is_boolean
    assert (first.user, first.reply_has, first.forbids_call) == ("no", ("yes", "1_000"), True)
    assert (second.user, second.now.hour, second.forbids_call) == ("007", 19, False)
    assert second.call.parameters == {"code": "0x1F", "time": "19:00", "large": "False"}


def test_json_numbers_and_booleans_become_canonical_text(tmp_path):
    text = """{"services": [{"schema": {"service_name": "S"}, "rows": [{"price": 4.50, "large": true}]}],
               "conversations": [{"id": "a", "steps": [{"user": "hi", "no_transaction": true}]}]}"""
    script = read(tmp_path, text.encode("utf-8-sig"), "script.JSON")
    assert script.services[0].rows == [{"price": "4.50", "large": "True"}]
    step = script.conversations[0].steps[0]
    assert step.no_transaction and not step.forbids_call


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("      - {user: hi, reply_contains: [x]}", "steps.0.reply_contains"),
        ("      - user: hi\n        user: again", "'user' appears 2 times in the mapping that starts on line 10"),
        ("      - {user: ' '}", "must not be blank"),
        ("      - {user: hi, now: Friday}", "steps.0.now"),
        ("      - {user: hi, call: {service: Locker, intent: Open}}", "the service 'Locker'"),
        ("      - {user: hi, call: {service: Lockers, intent: Shut}}", "the intent 'Shut'"),
        ("      - {user: hi, call: {service: Lockers, intent: Open, without: [cod]}}", "the slot 'cod'"),
        ("      - {user: hi}\n  - {id: 1, steps: [{user: hi}]}", "id '1' appears 2 times"),
        ("      - {user: hi", "line 10"),
        ("      []", "steps must not be empty"),
    ],
)
def test_a_mistake_is_named(tmp_path, steps, cause):
    with pytest.raises(InvalidError, match=r"script\.yaml") as raised:
        read(tmp_path, HEAD + steps)
    assert cause in str(raised.value)


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\x00\xfe"])
@pytest.mark.parametrize("name", ["script.json", "script.yml"])
def test_other_files_are_refused(tmp_path, content, name):
    with pytest.raises(InvalidError, match=name):
        read(tmp_path, content, name)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text(min_size=1).filter(lambda text: text.strip() and text.isprintable()))
def test_json_and_yaml_give_the_same_text(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("script")
    document = {"services": [], "conversations": [{"id": "a", "steps": [{"user": text}]}]}
    from_json = read(folder, json.dumps(document), "script.json")
    assert from_json == read(folder, yaml.safe_dump(document))
    assert from_json.conversations[0].steps[0].user == text
