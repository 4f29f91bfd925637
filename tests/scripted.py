"""Stand-ins for the models, for tests of all that lies around a turn. A turn's text is the call to make, as JSON."""

import json
import re
import zlib
from types import SimpleNamespace

import numpy as np

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.commands import Set
from app.dialog.state import Transcript
from app.service.runtime import Runtime
from app.turn import Turn
from app.wording.wordsmith import word

BIKES = {
    "service_name": "Bikes_1",
    "description": "Bicycle rental",
    "slots": [
        {"name": "town", "description": "Town where the bicycle is picked up"},
        {"name": "shop", "description": "Name of the rental shop"},
        {
            "name": "kind",
            "description": "Kind of bicycle",
            "is_categorical": True,
            "possible_values": ["road", "cargo"],
        },
        {"name": "price", "description": "Price for a day"},
        {"name": "date", "description": "Date of the rental"},
    ],
    "intents": [
        {
            "name": "FindBike",
            "description": "Find a bicycle to rent",
            "required_slots": ["town"],
            "optional_slots": {"kind": "dontcare", "price": "dontcare", "date": ""},
            "result_slots": ["shop", "town", "kind", "price"],
        },
        {
            "name": "RentBike",
            "description": "Rent a bicycle from a shop",
            "is_transactional": True,
            "required_slots": ["shop", "date"],
            "result_slots": ["shop", "date"],
        },
    ],
}
BIKE_ROWS = [
    {"shop": "Spoke & Bell", "town": "Alderwick", "kind": "road", "price": 14},
    {"shop": "Freewheel", "town": "Alderwick", "kind": "cargo", "price": 9.5},
    {"shop": "Chain Lane", "town": "Bramford", "kind": "road", "price": 120},
]


def call(intent, service="Bikes_1", bounds=(), order=None, offset=0, **parameters):
    extras = {"bounds": bounds, "order": order, "offset": offset}
    return json.dumps({"service": service, "intent": intent, "parameters": parameters, **extras})


RENT = call("RentBike", shop="Freewheel", date="2031-05-02")


class WordEmbedder:
    """A bag of hashed words."""

    def __init__(self, fingerprint="words"):
        self.fingerprint = fingerprint
        self.embedded = []

    def embed(self, texts):
        self.embedded += texts
        vectors = np.full((len(texts), 64), 1e-3, np.float32)
        for row, text in enumerate(texts):
            for token in re.findall(r"\w+", text.lower()):
                vectors[row, zlib.crc32(f"{self.fingerprint}{token}".encode()) % 64] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def scripted_turn(state, message, catalog, engine, backend):
    """Other text than a call is kept as the state's history, and the reply says what the turn was given."""
    wanted = ApiCall.model_validate_json(message.text) if message.text.startswith("{") else None
    given = {
        "before": next(iter(state.transcript.history), None),
        "live": list(catalog.names)[:20],
        "now": message.now.isoformat(),
    }
    return Turn(
        state=state if wanted else state.model_copy(update={"transcript": Transcript(history=(message.text,))}),
        service=wanted and wanted.service,
        intent=wanted and wanted.intent,
        slots=dict(wanted.parameters if wanted else message.context),
        response=json.dumps(given),
        plain=False,
        acts=(Act(ActKind.REQ_MORE) if wanted else Act(ActKind.REQUEST, "town"),),
        call=wanted,
        result=wanted and backend(wanted),
        retrieved=(),
        commands=() if wanted else (Set("town", message.text[:1], span=(0, 1)),),
        suggestions=(),
        handoff=False,
        timings_ms={"script": 0.0},
    )


def open_scripted(settings, retriever=None, turn_function=scripted_turn, remote=None):
    return Runtime.open(settings, retriever or WordEmbedder(), SimpleNamespace(word=word), remote, turn_function)
