"""An invented service with annotated dialogues in SGD's layout, and tiny backbones with random weights."""

import json

KAYAKS = {
    "service_name": "Kayaks_1",
    "description": "Hire kayaks",
    "slots": [
        {"name": "town", "description": "Town of the club"},
        {"name": "club_name", "description": "Name of the club"},
        {"name": "seats", "description": "Seats", "is_categorical": True, "possible_values": ["1", "2"]},
        {"name": "phone_number", "description": "Phone number of the club"},
    ],
    "intents": [
        {
            "name": "FindClub",
            "description": "Find a kayak club",
            "required_slots": ["town"],
            "result_slots": ["town", "club_name", "phone_number"],
        },
        {
            "name": "HireKayak",
            "description": "Hire a kayak",
            "is_transactional": True,
            "required_slots": ["club_name", "seats"],
            "result_slots": ["club_name", "seats"],
        },
    ],
}
TIDES = {
    "service_name": "Tides_1",
    "description": "Tide tables",
    "slots": [{"name": "port"}, {"name": "height"}],
    "intents": [{"name": "GetTide", "required_slots": ["port"], "result_slots": ["port", "height"]}],
}
ROWS = [
    {"town": "Oban", "club_name": "Puffin", "phone_number": "555-0101"},
    {"town": "Wick", "club_name": "Skua", "phone_number": "555-0102"},
]


def _turn(speaker, text, acts, **rest):
    actions = [{"act": act, "slot": slot, "values": values, "canonical_values": values} for act, slot, *values in acts]
    said = [(slot, values[0]) for _, slot, *values in acts if values and values[0] in text and slot != "seats"]
    spans = [{"slot": s, "start": text.index(v), "exclusive_end": text.index(v) + len(v)} for s, v in said]
    frame = {"service": "Kayaks_1", "actions": actions, "slots": spans, **rest}
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


def _user(text, acts, intent, requested=(), **values):
    slots = {slot: [value] for slot, value in values.items()}
    return _turn(
        "USER", text, acts, state={"active_intent": intent, "requested_slots": requested, "slot_values": slots}
    )


def dialogue(row):
    town, club, phone = row.values()
    hire = {"club_name": club, "seats": "2"}
    turns = [
        _user("Find a kayak club", [("INFORM_INTENT", "intent", "FindClub")], "FindClub"),
        _turn("SYSTEM", "Which town would you like?", [("REQUEST", "town")]),
        _user(f"In {town} please", [("INFORM", "town", town)], "FindClub", town=town),
        _turn("SYSTEM", f"How about {club}?", [("OFFER", "club_name", club)],
              service_call={"method": "FindClub", "parameters": {"town": town}}, service_results=[row]),
        _user("What is their phone?", [("REQUEST", "phone_number")], "FindClub", ["phone_number"], town=town),
        _turn("SYSTEM", f"Their phone number is {phone}.", [("INFORM", "phone_number", phone)]),
        _user("Hire one with 2 seats", [("INFORM_INTENT", "intent", "HireKayak"), ("INFORM", "seats", "2")],
              "HireKayak", town=town, **hire),
        _turn("SYSTEM", f"2 seats at {club}?", [("CONFIRM", "seats", "2"), ("CONFIRM", "club_name", club)]),
        _user("Yes", [("AFFIRM", "")], "HireKayak", town=town, **hire),
        _turn("SYSTEM", "It is hired.", [("NOTIFY_SUCCESS", "")],
              service_call={"method": "HireKayak", "parameters": hire}, service_results=[hire]),
    ]  # fmt: skip
    return {"dialogue_id": f"1_{town}", "services": ["Kayaks_1"], "turns": turns}


def write_sample(root):
    for split in ("train", "dev"):
        (root / split).mkdir(parents=True)
        (root / split / "schema.json").write_text(json.dumps([KAYAKS, TIDES]))
        (root / split / "dialogues_001.json").write_text(json.dumps([dialogue(row) for row in ROWS]))
    return root


def write_backbone(folder, kind):
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import AutoModelForSeq2SeqLM, BartConfig, T5Config

    text = json.dumps([KAYAKS, *map(dialogue, ROWS)]).replace("_", " ").replace('"', " ")
    tokenizer = ByteLevelBPETokenizer(add_prefix_space=kind == "t5")
    words = "user system call api name opt req arg result yes no done none db find club hire kayak"
    tokenizer.train_from_iterator([text, text.lower(), f" {words}" * 2], 600, 2, False, ["<pad>", "</s>"])
    size = {"vocab_size": tokenizer.get_vocab_size(), "d_model": 48}
    ids = {"pad_token_id": 0, "eos_token_id": 1, "decoder_start_token_id": 0}
    halves = {f"{half}_{name}": n for half in ("encoder", "decoder")
              for name, n in [("layers", 1), ("attention_heads", 2), ("ffn_dim", 96)]}  # fmt: skip
    config = (
        T5Config(**size, **ids, d_kv=24, d_ff=96, num_layers=1, num_heads=2)
        if kind == "t5"
        else BartConfig(**size, **ids, **halves, init_std=0.1)
    )
    torch.manual_seed(0)
    AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder)
