"""A service with a basket, a list, a secret, a trusted slot and an internal id."""

from app.dialog.acts import Act
from app.language.values import LiveService
from app.wording.speech import Speech
from app.wording.wordsmith import word
from cache_store.schema import Service

YES_OR_NO = {"is_categorical": True, "possible_values": ["True", "False"]}
CAFE = {
    "service_name": "Cafe",
    "slots": [
        {"name": "drink", "description": "Name of the drink"},
        {"name": "drink_id", "type": "code"},
        {"name": "quantity", "type": "number", "minimum": 1, "maximum": 9},
        {"name": "cup", "description": "Cup size", "is_categorical": True, "possible_values": ["Short", "Grande"]},
        {"name": "syrups", "multiple": True, "is_categorical": True, "possible_values": ["Mint", "Vanilla"]},
        {"name": "price", "type": "amount", "unit": "GBP"},
        {"name": "stock", "type": "number"},
        {"name": "decaf", "description": "Whether the drink is decaffeinated", **YES_OR_NO},
        {"name": "branch", "description": "Name of the branch"},
        {"name": "date", "type": "date"},
        {"name": "time", "type": "time"},
        {"name": "guests", "description": "Number of guests", "type": "number"},
        {"name": "customer_name", "type": "person"},
        {"name": "note", "description": "Note for the barista", "type": "prose"},
        {"name": "member_id", "trusted": True},
        {"name": "amount", "type": "amount"},
        {"name": "recipient", "type": "person"},
        {"name": "pin", "description": "Card PIN", "type": "code", "sensitive": True},
        {"name": "order_id", "type": "code"},
    ],
    "intents": [
        {
            "name": "FindDrink",
            "description": "Find a drink",
            "optional_slots": {"drink": "dontcare", "cup": "dontcare"},
            "result_slots": ["drink", "drink_id", "cup", "price", "stock", "decaf"],
        },
        {
            "name": "Order",
            "description": "Order drinks",
            "is_transactional": True,
            "required_slots": ["drink", "drink_id", "quantity", "cup", "member_id"],
            "optional_slots": {"syrups": "", "note": ""},
            "item_slots": ["drink", "drink_id", "quantity", "cup", "syrups"],
        },
        {
            "name": "Book",
            "description": "Book a table at a branch",
            "is_transactional": True,
            "required_slots": ["branch", "date", "time", "guests", "customer_name"],
        },
        {
            "name": "Send",
            "description": "Send money to a friend",
            "is_transactional": True,
            "required_slots": ["amount", "recipient", "pin"],
        },
        {"name": "Redo", "description": "Remake an order", "is_transactional": True, "required_slots": ["order_id"]},
    ],
}


def cafe(sentences=None, **slot_changes):
    slots = [slot | slot_changes.get(slot["name"], {}) for slot in CAFE["slots"]]
    intents = [intent | {"sentences": sentences or {}} for intent in CAFE["intents"]]
    return LiveService.build(Service.model_validate(CAFE | {"slots": slots, "intents": intents}))


LIVE = cafe()


def acts(kind, item=None, detail="", **values):
    return [Act(kind, slot, (it,) if isinstance(it, str) else it, item, detail) for slot, it in values.items()]


def said(intent, told, service=LIVE, **more):
    return word(Speech(tuple(told), service, intent, **more)).text
