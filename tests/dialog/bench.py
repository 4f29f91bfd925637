"""`apply` and `advance` with commands alone: no model and no text."""

from dataclasses import dataclass, field
from datetime import datetime

from app.dialog.advance import advance
from app.dialog.apply import apply
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Quote, Sent, Tally
from app.dialog.commands import Consent, Set, Start
from app.dialog.forgetting import forget_secrets
from app.dialog.state import DialogState
from app.dialog.world import Check, Peek, Profile, Survey, World
from cache_store.schema import Service, SlotType

NOW = datetime(2027, 3, 10, 9)

NURSERY = Service.model_validate(
    {
        "service_name": "Nursery",
        "slots": [
            *({"name": name} for name in ("plant", "pot", "light", "price", "count", "buyer")),
            {"name": "extras", "multiple": True},
        ],
        "intents": [
            {
                "name": "Find",
                "optional_slots": dict.fromkeys(("plant", "pot", "light"), "dontcare"),
                "result_slots": ["plant", "pot", "light", "price"],
            },
            {
                "name": "Buy",
                "is_transactional": True,
                "required_slots": ["plant", "pot", "buyer"],
                "optional_slots": {"count": "1", "extras": "dontcare"},
                "item_slots": ["plant", "pot", "count"],
            },
        ],
    }
)
BANK = Service.model_validate(
    {
        "service_name": "Bank",
        "slots": [{"name": name} for name in ("payee", "amount", "memo", "pin")],
        "intents": [
            {
                "name": "Pay",
                "is_transactional": True,
                "required_slots": ["payee", "amount"],
                "optional_slots": {"memo": "dontcare", "pin": "dontcare"},
            }
        ],
    }
)
ROWS = [
    {"plant": plant, "pot": pot, "light": light, "price": price}
    for plant, light, price in [("Fern", "shade", "12"), ("Aloe", "sun", "8"), ("Ivy", "shade", "5")]
    for pot in ("clay", "tin")
]


def _profile(schema, **facts):
    types = {name: SlotType.AMOUNT if name in ("price", "amount") else SlotType.TEXT for name in schema.slot}
    return Profile(schema, types | {"count": SlotType.NUMBER}, **facts)


PROFILES = {
    "Nursery": _profile(
        NURSERY,
        columns=frozenset(ROWS[0]),
        checked=frozenset({"plant", "pot", "light"}),
        titles=frozenset({"plant"}),
        identifying=frozenset({"buyer"}),
    ),
    "Bank": _profile(BANK, sensitive=frozenset({"pin"})),
}


def pay(payee="Ana", amount="40", **options):
    return Start("Bank", "Pay", **options), Set("payee", payee), Set("amount", amount)


@dataclass
class Bench:
    state: DialogState = field(default_factory=DialogState)
    outcome: str = "ok"
    quote: Quote = field(default_factory=Quote)
    ran: list = field(default_factory=list)
    sent: list = field(default_factory=list)
    acts: list = field(default_factory=list)
    call: ApiCall | None = None

    def play(self, *commands):
        """Returns the kinds of the reply's acts."""
        world, self.call, answer = World(PROFILES.get, NOW, sent=tuple(self.sent)), None, None
        self.state, agenda = apply(self.state, commands, world)
        steps = advance(self.state, agenda, world)
        try:
            while True:
                answer = self._answer(steps.send(answer))
        except StopIteration as finished:
            self.acts = [act for passage in finished.value for act in passage.acts]
        forget_secrets(self.state, world)
        self.state = DialogState.model_validate_json(self.state.model_dump_json())
        self.sent = [sent.model_copy(update={"lost": False}) for sent in self.sent]
        return list(dict.fromkeys(act.kind.value for act in self.acts))

    def agree(self):
        return self.play(Consent(self.state.read_back))

    def told(self, kind):
        return {act.slot: act.values for act in self.acts if act.kind == kind}

    def _answer(self, request):
        match request:
            case Check():
                return self.quote
            case Survey(call, slot):
                values = tuple(dict.fromkeys(row[slot] for row in _matching(call)))
                return Tally(total=len(values), values=values)
            case Peek(call):
                return _page(call)
        self.call = request
        if request.intent == "Find":
            return _page(request)
        self.ran.append(request)
        reference = "REF" if request.service == "Nursery" else None
        result = ApiResult(status=self.outcome, key=str(len(self.ran)), reference=reference)
        self.sent.append(Sent(key=result.key, call=request, result=result))
        return result


def _matching(call):
    wanted = [*((slot, (value,)) for slot, value in call.parameters.items()), *call.any_of.items()]
    rows = [row for row in ROWS if all(row[slot] in values for slot, values in wanted)]
    return [row for row in rows if not any(row[slot] in values for slot, values in call.none_of.items())]


def _page(call):
    rows = _matching(call)
    return ApiResult(status="ok" if rows else "empty", total=len(rows), rows=tuple(rows[call.offset :][:PAGE_ROWS]))
