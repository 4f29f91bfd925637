"""Small businesses to book with, and a customer who makes calls through whole turns."""

import json
from dataclasses import dataclass
from datetime import datetime

from app.dialog.calls import ApiCall
from app.service.dispatch import Dispatch
from app.service.messages import TurnRequest
from app.storage.conversations import Conversation
from cache_store.schema import Service

NOW = datetime(2031, 5, 1, 12, 0)


def service(name, slots, find, book, **more):
    slots = [{"name": slot, **(kind if isinstance(kind, dict) else {"type": kind})} for slot, kind in slots.items()]
    searching = {"name": "Find", "optional_slots": dict.fromkeys(find, "dontcare"), "result_slots": find}
    booking = {"is_transactional": True, **book}
    return Service(service_name=name, slots=slots, intents=[searching, booking, *more.get("intents", ())])


VETS = service(
    "Vets",
    {"vet": "text", "date": "date", "time": "time", "pet": "text"},
    ["vet", "date", "time"],
    {"name": "BookVisit", "required_slots": ["vet", "date", "time", "pet"]},
)
VET_ROWS = [
    {"vet": vet, "date": date, "time": time}
    for vet, date, time in [
        ("Ines", "2031-05-01", "09:00"),
        ("Ines", "2031-05-02", "09:00"),
        ("Ines", "2031-05-02", "10:00"),
        ("Ines", "2031-05-02", "15:00"),
        ("Omar", "2031-05-02", "10:00"),
        ("Ines", "2031-05-05", "09:00"),
    ]
]
PAINTS = service(
    "Paints",
    {"paint": "text", "finish": "text", "price": "amount", "stock": "number", "quantity": "number", "buyer": "text"},
    ["paint", "finish", "price", "stock"],
    {
        "name": "OrderPaint",
        "required_slots": ["paint"],
        "optional_slots": {"finish": "dontcare", "quantity": "1", "buyer": ""},
        "item_slots": ["paint", "finish", "quantity"],
    },
)
PAINT_ROWS = [
    {"paint": "Ochre", "finish": "matt", "price": "12.50", "stock": 3},
    {"paint": "Ochre", "finish": "gloss", "price": "14.00", "stock": 1},
    {"paint": "Slate", "finish": "matt", "price": "9.10", "stock": 2},
]
CABINS = service(
    "Cabins",
    {"site": "text", "cabins_left": "number", "price_per_night": "amount", "arrival_date": "date", "nights": "number"},
    ["site", "cabins_left", "price_per_night", "arrival_date"],
    {"name": "ReserveCabin", "required_slots": ["site", "arrival_date", "nights"]},
)
CABIN_ROWS = [{"site": "Tarn", "cabins_left": 2, "price_per_night": 40}]


def stocked(runtime, schema, rows):
    runtime.editor.put_service(schema)
    runtime.editor.replace_rows(schema.service_name, rows)
    return Customer(runtime, schema.service_name)


@dataclass
class Customer:
    runtime: object
    service: str
    context: dict | None = None
    session_id: str | None = None

    def another(self, **context):
        return Customer(self.runtime, self.service, context or None)

    def call(self, intent, items=(), **parameters):
        """An intent that is empty or starts with a dot is of the service's booking."""
        booking = self.runtime.editor.get(self.service).schema.intents[1].name if intent[:1] in ("", ".") else ""
        return ApiCall(service=self.service, intent=booking + intent, parameters=parameters, items=items)

    def do(self, intent="", items=(), **parameters):
        text = json.dumps(self.call(intent, items, **parameters).model_dump(exclude_defaults=True))
        request = TurnRequest(text=text, session_id=self.session_id, context=self.context, now=NOW)
        reply = self.runtime.turns.take(request).reply
        self.session_id = reply.session_id
        return reply.api_result

    def dispatch(self):
        found = self.session_id and self.runtime.conversations.find(self.session_id)
        conversation = found.conversation if found else Conversation(context=self.context or {})
        return Dispatch(self.runtime.database, None, self.runtime.catalog.current(), conversation, NOW)

    def quote(self, intent="", items=(), **parameters):
        return self.dispatch().quote(self.call(intent, items, **parameters))

    def sees(self, slot, **parameters):
        return [row[slot] for row in self.do("Find", **parameters).rows]
