"""The real turn around a scripted engine, so that each rule can be tested apart from what a model understands."""

from dataclasses import dataclass, field
from datetime import datetime
from types import SimpleNamespace

from app.dialog.calls import PAGE_ROWS, ApiResult, Quote, Tally
from app.dialog.state import DialogState
from app.language.values import LiveService
from app.turn import run_turn
from app.understanding.ports import Message
from app.wording.speech import Wording
from cache_store.edits import live_view
from cache_store.schema import Service
from models.found import Jobs, JobScore, Verdict
from models.types import Reading, Source, Update, UserAct

NOW = datetime(2027, 3, 10, 9)  # a Wednesday

BOATS = {
    "service_name": "Boats",
    "slots": [
        {"name": "boat", "description": "Name of the boat"},
        {"name": "marina", "description": "Town where it is moored"},
        {"name": "price", "type": "amount"},
        {"name": "date", "type": "date"},
        {"name": "start_time", "type": "time"},
        {"name": "end_time", "type": "time"},
        {"name": "crew", "is_categorical": True, "possible_values": ["1", "2", "3", "4"]},
    ],
    "intents": [
        {"name": "FindBoat", "required_slots": ["marina"], "result_slots": ["boat", "marina", "price"]},
        {
            "name": "BookBoat",
            "is_transactional": True,
            "required_slots": ["boat", "date", "start_time", "end_time"],
            "optional_slots": {"crew": "2"},
        },
    ],
}
TIDES = {
    "service_name": "Tides",
    "slots": [{"name": "date", "type": "date"}, {"name": "height"}],
    "intents": [{"name": "GetTide", "required_slots": ["date"], "result_slots": ["date", "height"]}],
}
FLEET = [
    "Heron",
    "Puffin",
    "Osprey",
    "Gannet",
    "Curlew",
    "Avocet",
    "Dunlin",
    "Fulmar",
    "Petrel",
    "Skua",
    "Tern",
    "Rail",
]
ROWS = {
    "Boats": [{"boat": name, "marina": "Fowey", "price": str(90 - 5 * i)} for i, name in enumerate(FLEET)],
    "Tides": [{"date": "2027-03-12", "height": "4.1"}],
}


@dataclass
class Stage:
    """It is the catalog, the engine and the back end at once."""

    schemas: dict = field(
        default_factory=lambda: {s["service_name"]: Service.model_validate(s) for s in (BOATS, TIDES)}
    )
    state: DialogState = field(default_factory=DialogState)
    calls: list = field(default_factory=list)
    status: str = "ok"
    version = 1

    @property
    def names(self):
        return list(self.schemas)

    @property
    def booked(self):
        return [call.parameters for call in self.calls if call.intent == "BookBoat"]

    def get(self, name):
        view = live_view(self.schemas[name]) if name in self.schemas else None
        columns = {slot: list(dict.fromkeys(row[slot] for row in ROWS[name])) for slot in ROWS[name][0]} if view else {}
        return view and LiveService.build(view, columns)

    def record(self, name):
        return SimpleNamespace(schema=self.schemas[name], types=LiveService.build(self.schemas[name]).types)

    def query(self, text):
        return text

    def jobs(self, query, services, top_n):
        lives = filter(None, map(self.get, services or self.schemas))
        return Jobs(tuple(JobScore(live.name, intent.name, 0.5) for live in lives for intent in live.schema.intents))

    def answers(self, query, services=None):
        return Verdict()

    def quote(self, call):
        return Quote()

    def tally(self, call, slot):
        values = tuple(dict.fromkeys(row[slot] for row in ROWS[call.service]))
        return Tally(total=len(values), values=values)

    def sent(self):
        return ()

    def missing_context(self, service, intent):
        return ()

    def bookings(self):
        return {}

    def track(self, turns):
        return [self._read(turn) for turn in turns]

    def word(self, speech):
        return Wording("", plain=False)

    def __call__(self, call):
        self.calls.append(call)
        if call.intent.endswith(".look_up"):
            return ApiResult(status="empty")
        if call.intent == "BookBoat":
            return ApiResult(status=self.status, total=1, rows=(call.parameters,))
        rows = [row for row in ROWS[call.service] if all(row[slot] == v for slot, v in call.parameters.items())]
        rows = [
            row for row in rows if all(float(row[b.slot]) < float(b.value) for b in call.bounds if b.slot == "price")
        ]
        rows = [row for row in rows if all(row[slot] in some for slot, some in call.any_of.items())]
        if call.order and call.order.slot == "price":
            rows.sort(key=lambda row: float(row[call.order.slot]), reverse=call.order.descending)
        return ApiResult(status="ok" if rows else "empty", total=len(rows), rows=tuple(rows[call.offset :][:PAGE_ROWS]))

    def say(self, text, *acts, intent=None, service="Boats", asks=(), **values):
        """Plays a turn that the engine understands as told. Each value must stand in the text."""
        self._script = (service, intent, set(acts) | ({UserAct.INFORM_INTENT} if intent else set()), asks, values)
        turn = run_turn(self.state, Message(text, NOW), self, self, self)
        self.state = turn.state
        return turn

    def _read(self, turn):
        service, intent, acts, asks, values = self._script
        name, chances = turn.service.service_name, {act: float(act in acts) for act in UserAct}
        if name != service or not all(said in turn.text for said in values.values()):
            return Reading(name, 0.0, 0.0, {None: 1.0}, chances)
        spans = {slot: (turn.text.index(said), turn.text.index(said) + len(said)) for slot, said in values.items()}
        updates = tuple(Update(slot, Source.SPAN, values[slot], span) for slot, span in spans.items())
        chosen = intent if intent in turn.service.intent else turn.intent
        return Reading(
            name, 1.0, 1.0, {chosen: 1.0}, chances, updates, tuple(s for s in asks if s in turn.service.slot)
        )

    def reach_read_back(self):
        text = "book Heron on Friday from 2pm to 4pm"
        return self.say(text, intent="BookBoat", boat="Heron", date="Friday", start_time="2pm", end_time="4pm")

    def disable(self, part, name):
        schema = self.schemas["Boats"].model_dump()
        for element in schema[part]:
            element["enabled"] &= element["name"] != name
        self.schemas["Boats"] = Service.model_validate(schema)


def kinds(turn):
    return list(dict.fromkeys(act.kind.value for act in turn.acts))
