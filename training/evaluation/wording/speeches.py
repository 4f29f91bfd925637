"""Things to say, for services that the generator was not trained on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from app.dialog.acts import Act
from app.dialog.acts import ActKind as K
from app.importing.documents import read_document
from app.importing.sgd import Action, Frame, Reworded, Sgd, exchanges
from app.language.values import LiveService
from app.replay.conversation_file import Fixture, read_conversations
from app.wording.samples import sample_speeches
from app.wording.speech import Speech
from cache_store.schema import Intent

SERVICES = Path(__file__).with_name("services.yaml")

Row = Mapping[str, str]


def sgd_speeches(sgd: Sgd, split: str, variant: int) -> Iterator[Speech]:
    """The gold system acts of the services that train lacks."""
    seen = sgd.services("train")
    forms = {name: form for name, form in sgd.reworded(split, variant).items() if name not in seen}
    frames = [(intent, frame) for intent, frame in _system_frames(sgd, split) if frame["service"] in forms]
    columns: dict[str, dict[str, dict[str, None]]] = {name: {} for name in forms}
    for _, frame in frames:
        for row in frame.get("service_results", ()):
            for slot, value in row.items():
                columns[frame["service"]].setdefault(forms[frame["service"]].slots[slot], {})[value] = None
    lives = {
        name: LiveService.build(form.service, {slot: list(values) for slot, values in columns[name].items()})
        for name, form in forms.items()
    }
    for intent, frame in frames:
        form = forms[frame["service"]]
        acts = tuple(_act(action, form) for action in frame["actions"])
        yield Speech(acts, lives[frame["service"]], form.intents[intent])


def _system_frames(sgd: Sgd, split: str) -> Iterator[tuple[str, Frame]]:
    for dialogue in sgd.dialogues(split):
        intents: dict[str, str] = {}
        for user, system in exchanges(dialogue):
            for frame in user["frames"]:
                if frame["state"]["active_intent"] != "NONE":
                    intents[frame["service"]] = frame["state"]["active_intent"]
            frame = system["frames"][0]
            if frame["service"] in intents:
                yield intents[frame["service"]], frame


def _act(action: Action, form: Reworded) -> Act:
    act = Act(K(action["act"].lower()), form.slots.get(action["slot"], ""), tuple(action["canonical_values"]))
    return replace(act, values=(form.intents[act.values[0]],)) if act.kind is K.OFFER_INTENT else act


def schema_speeches(conversation_files: Sequence[Path]) -> Iterator[Speech]:
    for path in conversation_files:
        for fixture in read_conversations(path).services:
            yield from sample_speeches(LiveService.build(fixture.service))


def written_speeches(path: Path, rng: Random) -> Iterator[Speech]:
    """Replies of each kind, for services whose two or more rows have a value for every slot."""
    for fixture in TypeAdapter(list[Fixture]).validate_python(read_document(path)):
        schema = fixture.service
        rows = [{name: value for name, value in row.items() if value} for row in fixture.rows]
        returned = {name for intent in schema.intents if not intent.is_transactional for name in intent.result_slots}
        live = LiveService.build(schema, {name: [row[name] for row in rows] for name in returned})
        jobs = tuple(intent.description or intent.name for intent in schema.intents)
        yield Speech((Act(K.CAPABILITIES, values=jobs),), live)
        for intent in schema.intents:
            replies = (_of_a_transaction if intent.is_transactional else _of_a_search)(intent, rows, rng)
            asked = [[Act(K.REQUEST, name)] for name in intent.required_slots if not schema.slot[name].trusted]
            yield from (Speech(tuple(acts), live, intent.name) for acts in (*asked, *replies))
            if intent.name in live.bookings:
                for action, kind in (("cancel", K.CONFIRM), ("change", K.CONFIRM), ("look_up", K.BOOKING)):
                    acts = (Act(kind, "reference", ("7KQ2-M9XD-4TPB",)), *_values(kind, intent.required_slots, rows[0]))
                    yield Speech(acts, live, f"{intent.name}.{action}")


def _values(kind: K, names: Sequence[str], row: Row, item: int | None = None) -> list[Act]:
    return [Act(kind, name, (row[name],), item) for name in names]


def _of_a_transaction(intent: Intent, rows: Sequence[Row], rng: Random) -> Iterator[list[Act]]:
    for names in (intent.required_slots, intent.parameters):
        own = [name for name in names if name in intent.item_slots]
        lines = [act for item, row in enumerate(rows[:2]) for act in _values(K.CONFIRM, own, row, item)]
        yield lines + _values(K.CONFIRM, [name for name in names if name not in own], rows[0]) or [Act(K.CONFIRM)]
    yield [Act(K.NOTIFY_SUCCESS)]
    yield [Act(rng.choice([K.NOTIFY_FAILURE, K.NOTIFY_UNKNOWN]))]
    for name in rng.sample(intent.required_slots, len(intent.required_slots[:1])):
        yield [Act(K.REQUIRED, name), Act(K.REQUEST, name)]


def _of_a_search(intent: Intent, rows: Sequence[Row], rng: Random) -> Iterator[list[Act]]:
    told = [name for name in intent.result_slots if name not in intent.required_slots]
    yield _values(K.OFFER, told[:3], rows[1])
    yield from (_values(K.INFORM, [name], rng.choice(rows)) for name in told[1:])
    if names := rng.sample(intent.parameters, len(intent.parameters[:2])):
        relaxed = [Act(K.RELAX, name, ("3",)) for name in names if name in intent.optional_slots]
        yield _values(K.NO_RESULTS, names, rows[0]) + relaxed[:1]
    if intent.optional_slots:
        yield [Act(K.INFORM_COUNT, values=("4",)), *_values(K.OFFER, told[:3], rows[0])]
        listed = rng.choice([name for name in told if name in intent.optional_slots] or told)
        yield [Act(K.LIST_VALUES, listed, tuple(dict.fromkeys(row[listed] for row in rows)))]
        compared = [told[0], *rng.sample(told[1:], len(told[1:3]))]
        yield [Act(K.COMPARE, name, (rows[0][name], rows[1][name])) for name in compared]
