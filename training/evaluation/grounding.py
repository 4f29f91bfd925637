"""The two safety counts. They are taken from what a client sees, and share no check with the code that serves."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal
from functools import partial

from app.dialog.acts import ActKind
from app.importing.sgd import Dialogue
from app.language.values import LiveService, find_mentions, resolve
from app.service.messages import CallView, TurnReply
from cache_store.schema import Service, Slot, SlotType
from training.evaluation.causes import call_text
from training.evaluation.chat import Chat, Post, Remote, open_post
from training.evaluation.corpus import NOW, World
from training.evaluation.harness import Judge
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Subject

OFF_SCHEMA, UNGROUNDED = "Calls outside the schema", "Ungrounded values"

_FACT = re.compile(
    r"(?P<date>[A-Z][a-z]+day, [A-Z][a-z]+ \d{1,2}, \d{4})|(?P<time>\d{1,2}:\d\d [AP]M)"
    r"|(?P<stored>\d{4}-\d\d-\d\d|\d\d:\d\d)|(?P<number>\d+(?:,\d{3})*(?:\.\d+)?)|(?P<word>[^\W\d_]+)"
)
_DECIMAL = re.compile(r"\d+(?:\.\d+)?")
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )\W*$")
_TYPED = (SlotType.DATE, SlotType.TIME, SlotType.NUMBER, SlotType.AMOUNT)

_FROM_OTHER_ROWS = (
    *(ActKind.CLARIFY_VALUE, ActKind.REQUEST, ActKind.NEAREST),
    *(ActKind.LIST_VALUES, ActKind.COMPARE, ActKind.ALSO_FOUND, ActKind.INFORM),
)


def fits_schema(call: CallView, service: Service | None) -> bool:
    intent = service.intent.get(call.intent) if service else None
    if service is None or intent is None:
        return False
    given = {*call.parameters, *call.any_of, *call.none_of, *(bound.slot for bound in call.bounds)}
    if not (given.issuperset(intent.required_slots) and call.parameters.keys() <= set(intent.parameters)):
        return False
    listed = ((service.slot[name], value) for name, value in call.parameters.items())
    return all(value in slot.possible_values for slot, value in listed if slot.is_categorical)


def _fact(match: re.Match[str]) -> str:
    """One spelling for each date, time, number and word."""
    try:
        if match["date"]:
            return datetime.strptime(match[0], "%A, %B %d, %Y").date().isoformat()
        if match["time"]:
            return f"{datetime.strptime(match[0], '%I:%M %p'):%H:%M}"
    except ValueError:
        return match[0]
    return str(float(match[0].replace(",", ""))) if match["number"] else match[0].casefold()


def facts(texts: Iterable[str]) -> set[str]:
    return {_fact(match) for text in texts for match in _FACT.finditer(text)}


def ungrounded(response: str, known: set[str]) -> list[str]:
    """The dates, times, numbers and capitalised words that are not known. A sentence's first word is let pass."""

    def is_value(match: re.Match[str]) -> bool:
        is_name = match[0][0].isupper() and match[0] != "I" and not _SENTENCE_START.search(response[: match.start()])
        return is_name or not match["word"]

    return [match[0] for match in _FACT.finditer(response) if is_value(match) and _fact(match) not in known]


class Auditor:
    def __init__(self, world: World) -> None:
        self._services, self._rows = world.services, world.rows
        schemas = {name: service.model_dump_json(exclude_defaults=True) for name, service in world.services.items()}
        self._schema = {name: facts([text, _WORD_JOINT.sub(" ", text)]) for name, text in schemas.items()}
        self._schema_words = {fact for known in self._schema.values() for fact in known if fact.isalpha()}
        cells = (cell for rows in world.rows.values() for row in rows for cell in row.values())
        self._names = {cell for cell in cells if any(map(str.isalpha, cell))}
        slots = tuple(Slot(name=kind, type=kind) for kind in _TYPED)
        self._reader = LiveService.build(Service(service_name="reader", slots=slots))

    def audit(self, dialogue_id: str, chat: Chat) -> Outcome:
        outcome, known = Outcome(), set(self._schema_words)
        for text, reply in chat.turns:
            service, call = reply.state.service, reply.api_call
            known |= facts([*self._from_user(text, reply), *self._from_rows(reply), *self._totals(reply)])
            known |= self._schema.get(service or "", set())
            faults = {
                OFF_SCHEMA: [call_text(call)]
                if call and not fits_schema(call, self._services.get(call.service))
                else [],
                UNGROUNDED: ungrounded(reply.response, known),
            }
            for measure, found in faults.items():
                outcome.marks.append(Mark(measure, (service,) if service else (), len(found), is_count=True))
                if found:
                    account = f"{dialogue_id}: {found}\n  user: {text}\n  ours: {reply.response}"
                    outcome.mistakes.append(Mistake(measure.lower(), account))
        return outcome

    def _from_user(self, text: str, reply: TurnReply) -> Iterator[str]:
        """The text, and the dates, times and numbers that it can be read as."""
        yield text
        pointed = [(span.start, span.end) for span in reply.spans]
        for start, end in {*pointed, *((mention.start, mention.end) for mention in find_mentions(text))}:
            for kind in _TYPED:
                found = resolve(self._reader, kind, text[start:end], now=NOW, text=text, span=(start, end))
                yield from filter(None, (found.value, *found.options))
        # A date or a time may be read from an earlier one, as in "the day after".
        yield from (span.value for span in reply.spans if (m := _FACT.fullmatch(span.value)) and m["stored"])

    def _from_rows(self, reply: TurnReply) -> Iterator[str]:
        """What a call returned, and the rows' spelling of the names that the user gave."""
        if result := reply.api_result:
            yield str(result.total)
            is_echo = reply.api_call is not None and result.rows == (reply.api_call.parameters,)
            yield from (cell for row in result.rows for cell in row.values() if not is_echo)
        options = (value for act in reply.acts if act.kind in _FROM_OTHER_ROWS for value in act.values)
        # A reply does not show the queries behind its counts.
        counts = (act for act in reply.acts if act.kind in (ActKind.RELAX, ActKind.COUNT_VALUES, ActKind.LIST_VALUES))
        yield from (count for act in counts for count in (act.detail, *act.values) if count.isdigit())
        yield from self._names.intersection((*reply.state.slots.values(), *options))

    def _totals(self, reply: TurnReply) -> Iterator[str]:
        """The quoted sums that are a whole number of times a price in the rows."""
        for act in (act for act in reply.acts if act.kind is ActKind.PRICE):
            rows = self._rows.get(reply.state.service or "", ())
            prices = {Decimal(row[act.slot]) for row in rows if _DECIMAL.fullmatch(row.get(act.slot, ""))}
            yield from (total for total in act.values if any(price and not Decimal(total) % price for price in prices))


def judge_grounding(post: Post, auditor: Auditor, dialogue: Dialogue) -> Outcome:
    chat = Chat(post)
    for user in dialogue["turns"][::2]:
        chat.say(user["utterance"])
    return auditor.audit(dialogue["dialogue_id"], chat)


@contextmanager
def open_grounding(target: Subject | Remote, world: World) -> Iterator[Judge[Dialogue]]:
    with open_post(target, world, "generated") as post:
        yield partial(judge_grounding, post, Auditor(world))
