"""A note is what a generator writes about a user's turn: FiD-TOD's APICALL or SchemaTOD's belief span, with the acts.

    yes  book table:  affirm;  phone number?  city =  San Jose;

The first field says whether the turn is for this service. A note that says "no" goes on with acts alone.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from cache_store.entries import spaced
from cache_store.schema import DONTCARE
from models.papers.decoding import END, Cursor, Writing
from models.papers.prompts import carried, on_offer
from models.types import Reading, Source, TrackerInput, Update, UserAct

FOR_THIS, LEAVES_THIS, FOR_ANOTHER = VERDICTS = ("yes", "done", "no")

_NO_INTENT = "none:"
_WRITTEN_ACTS = tuple(act for act in UserAct if act not in (UserAct.INFORM, UserAct.REQUEST))
_MAX_FIELDS = 24
_MAX_VALUE_PIECES = 24
_PIECE = re.compile(r"\w+|[^\w\s]")
_CHOSEN = 0.51
"""What was written is believed, however narrowly it won."""


@dataclass(frozen=True, slots=True)
class Note:
    verdict: str
    intent: str | None
    acts: Collection[UserAct]
    requested: Collection[str]
    values: Mapping[str, str]

    @property
    def fields(self) -> tuple[str, ...]:
        """Those that follow the verdict."""
        acts = [f"{spaced(act)};" for act in _WRITTEN_ACTS if act in self.acts]
        if self.verdict == FOR_ANOTHER:
            return (*acts, END)
        asked = [f"{spaced(slot)}?" for slot in sorted(self.requested)]
        values = [field for slot, value in self.values.items() for field in (f"{spaced(slot)} =", f"{value};")]
        return (f"{spaced(self.intent)}:" if self.intent else _NO_INTENT, *acts, *asked, *values, END)


def read_note(cursor: Cursor, turn: TrackerInput, verdicts: Mapping[str, float], whole_call: bool) -> Writing[Reading]:
    """Decodes what follows the verdict. An unconstrained cursor's names that are not in the schema are dropped."""
    service = turn.service
    is_own = max(verdicts, key=verdicts.__getitem__) != FOR_ANOTHER
    intents = (yield from _intents(cursor, turn)) if is_own else dict.fromkeys(service.intent, 0.0) | {turn.intent: 1.0}
    open_acts = {f"{spaced(act)};": act for act in _WRITTEN_ACTS}
    askable = {f"{spaced(name)}?": name for name in service.slot if is_own}
    settable = {f"{spaced(name)} =": name for name in service.slot if is_own and name in service.settable}
    acts, requested, updates = dict.fromkeys(UserAct, 0.0), [], []
    for _ in range(_MAX_FIELDS):
        pick = yield from cursor.pick([END, *open_acts, *askable, *settable])
        if pick.field == END:
            break
        if pick.field in open_acts:
            acts[open_acts.pop(pick.field)] = max(pick.chance, _CHOSEN)
        elif pick.field in askable:
            requested.append(askable.pop(pick.field))
        elif pick.field.endswith("="):
            slot = settable.pop(pick.field, "")
            if (update := (yield from _value(cursor, turn, slot, whole_call))) and slot:
                updates.append(update)
    acts[UserAct.INFORM] = float(any(update.source not in (Source.SYSTEM, Source.CARRIED) for update in updates))
    acts[UserAct.REQUEST] = float(bool(requested))
    involved = 1 - verdicts[FOR_ANOTHER]
    return Reading(service.service_name, verdicts[FOR_THIS], involved, intents, acts, tuple(updates), tuple(requested))


def _intents(cursor: Cursor, turn: TrackerInput) -> Writing[dict[str | None, float]]:
    names: dict[str, str | None] = {_NO_INTENT: None, **{f"{spaced(name)}:": name for name in turn.service.intent}}
    pick = yield from cursor.pick(list(names))
    chance, everyone = max(pick.chance, _CHOSEN), [None, *turn.service.intent]
    return dict.fromkeys(everyone, (1 - chance) / len(everyone)) | {names.get(pick.field): chance}


def _value(cursor: Cursor, turn: TrackerInput, slot: str, whole_call: bool) -> Writing[Update | None]:
    """None where the value is only restated."""
    options: dict[str, Update | None] = {f"{turn.filled[slot]};": None} if whole_call and slot in turn.filled else {}
    options |= {f"{value};": update for value, update in sources(turn, slot).items()}
    pick = yield from cursor.pick(list(options))
    return options.get(pick.field, Update(slot, Source.SPAN, pick.field.removesuffix(";")))


def sources(turn: TrackerInput, slot: str) -> dict[str, Update]:
    """Every value that a slot can be given on this turn. Where two sources spell one alike, the later here stands."""
    known = turn.service.slot.get(slot)
    pieces = [] if known and known.is_boolean else [piece.span() for piece in _PIECE.finditer(turn.text)]
    spans = [(start, end) for at, (start, _) in enumerate(pieces) for _, end in pieces[at : at + _MAX_VALUE_PIECES]]
    updates = [
        *(Update(slot, Source.CARRIED, value.value) for value in carried(turn)),
        *(Update(slot, Source.SYSTEM, value) for name, value in on_offer(turn).items() if name == slot),
        *(Update(slot, Source.SPAN, turn.text[start:end], (start, end)) for start, end in spans),
        *(
            Update(slot, Source.CATEGORY, value)
            for value in (known.possible_values if known and known.is_categorical else ())
        ),
        Update(slot, Source.DONTCARE, DONTCARE),
    ]
    return {update.value: update for update in updates}
