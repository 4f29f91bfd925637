"""SchemaTOD's end-to-end protocol. User turns are gold; the domain, belief, acts and responses are the model's own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from sacrebleu import BLEU

from app.dialog.acts import Act, ActKind
from app.dialog.calls import Row
from app.importing.sgd import Dialogue, Frame, Reworded, Utterance, exchanges
from app.language.values import LiveService, resolve
from cache_store.schema import DONTCARE
from models.papers import prompts
from models.papers.generator import PaperGenerator
from models.papers.notes import FOR_THIS
from models.papers.replies import COUNT, PLACEHOLDER
from models.types import Reading, SystemAct, TrackerInput, UserAct
from training.evaluation.corpus import NOW
from training.evaluation.scores import ALL, Mark, Outcome, Report, Score, Sentence, summarise
from training.gold import canonical_forms
from training.memory import Memory, tracker_input
from training.papers.corpus import domain
from training.papers.lessons import delexicalised

Database = Mapping[str, Sequence[Row]]
Belief = dict[str, str]

_NO_DATABASE = ("Alarm", "Banks", "Calendar", "Messaging", "Payment", "RideSharing")
_STAYS = 0.8
"""The other domains are not judged when the one in use is this likely."""


def pool_database(dialogues: Iterable[Dialogue]) -> Database:
    rows: dict[str, dict[frozenset[tuple[str, str]], Row]] = defaultdict(dict)
    for frame in (frame for dialogue in dialogues for turn in dialogue["turns"][1::2] for frame in turn["frames"]):
        has_failed = any(action["act"] == "NOTIFY_FAILURE" for action in frame["actions"])
        if not has_failed and domain(frame["service"]) not in _NO_DATABASE:
            rows[frame["service"]].update((frozenset(row.items()), row) for row in frame.get("service_results", ()))
    return {service: list(distinct.values()) for service, distinct in rows.items()}


def matching(rows: Sequence[Row], belief: Belief) -> list[Row]:
    """The belief is in lower case. A slot that a row lacks does not rule the row out."""
    wanted = [(slot, value) for slot, value in belief.items() if value != DONTCARE]
    return [row for row in rows if all(row.get(slot, value).lower() == value for slot, value in wanted)]


@dataclass
class Rollout:
    generator: PaperGenerator
    names: Mapping[str, Reworded]
    lives: Mapping[str, LiveService]
    database: Database
    dialogue: Dialogue
    state: Memory = field(default_factory=Memory)

    def __post_init__(self) -> None:
        self._canonical = canonical_forms(self.dialogue)

    def judge(self) -> Outcome:
        outcome, goals = Outcome(), dict[str, Belief]()
        informed, requests, said = dict[str, bool](), dict[str, list[str]](), defaultdict[str, set[str]](set)
        for user, system in exchanges(self.dialogue):
            gold = system["frames"][0]["service"]
            service, response = self._answer(user["utterance"], system)
            said[service].update(PLACEHOLDER.findall(response))
            beliefs = {name: self._belief(slots) for name, slots in self._slots().items()}
            for frame in user["frames"]:
                name, rows = frame["service"], self.database.get(frame["service"], ())
                goals[name] = self._belief({slot: ways[0] for slot, ways in frame["state"]["slot_values"].items()})
                informed[name] = matching(rows, goals[name]) == matching(rows, beliefs.get(name, {}))
                requests[name] = frame["state"]["requested_slots"] or requests.get(name, [])
            is_exact = all(goals.get(name, {}) == beliefs.get(name, {}) for name in {*goals, *beliefs})
            turn_marks = {"Domain": service == gold, "JGA": is_exact}
            outcome.marks += [Mark(measure, (domain(gold),), value) for measure, value in turn_marks.items()]
            outcome.sentences.append(Sentence(domain(gold), response, delexicalised(system, self.names[gold])))
        succeeded = {name: informed[name] and said[name].issuperset(requests[name]) for name in informed}
        outcome.marks += [*_hard_and_soft("Inform", informed), *_hard_and_soft("Success", succeeded)]
        return outcome

    def _slots(self) -> Mapping[str, Mapping[str, str]]:
        return {name: frame.slots for name, frame in self.state.frames.items()}

    def _answer(self, text: str, system: Utterance) -> tuple[str, str]:
        gold, before = system["frames"][0], self.state.model_copy(deep=True)
        hear = partial(self._hear, before, text)
        turn = self._choose_domain(hear, gold["service"])
        name, reading = turn.service.service_name, self.generator.read_own(turn)
        if before.service and before.service != name:
            # "That one will do. Now find me a bus" is for two domains.
            (parting,) = self.generator.track([hear(before.service)])
            self.state.frames[before.service].slots |= self._values(parting)
        frame = self.state.enter(name)
        frame.intent = reading.intent
        frame.slots |= self._values(reading)
        total = self._count(name, reading, before)
        standing = prompts.Outcome(frame.intent, frame.slots, total=total, asked=reading.requested)
        reply = self.generator.reply(turn, standing)
        values = {COUNT: str(total or 0)} | frame.slots | (_gold_values(gold) if name == gold["service"] else {})
        told = {a: (values[a.slot],) for a in reply.acts if a.slot in values and a.kind is not SystemAct.REQUEST}
        self.state.say(name, [Act(ActKind(act.kind), act.slot, told.get(act, ())) for act in reply.acts])
        self.state.history += (text, PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), reply.text))
        return name, reply.text

    def _hear(self, state: Memory, text: str, service: str) -> TrackerInput:
        return tracker_input(state, self.lives[service], text, self.lives.get)

    def _choose_domain(self, hear: Callable[[str], TrackerInput], gold: str) -> TrackerInput:
        """As in the paper, the right domain brings the gold service, and a wrong one any service of its own."""
        candidates = {domain(name): name for name in (*self.lives, gold)}
        if self.state.service:
            current = hear(candidates[domain(self.state.service)])
            if self.generator.focus([current])[0][FOR_THIS] >= _STAYS:
                return current
        turns = list(map(hear, candidates.values()))
        return max(zip(turns, self.generator.focus(turns), strict=True), key=lambda judged: judged[1][FOR_THIS])[0]

    def _values(self, reading: Reading) -> Belief:
        """The table of canonical values lacks categories, so a user's words for one go through the shared resolver."""
        live, values = self.lives[reading.service], {update.slot: update.value for update in reading.updates}
        closed = [slot for slot in values if live.schema.slot[slot].is_categorical]
        return values | {slot: resolve(live, slot, values[slot], now=NOW).value or values[slot] for slot in closed}

    def _count(self, name: str, reading: Reading, before: Memory) -> int | None:
        """For the database token, which is "none" unless the turn calls for a search or a transaction."""
        frame, old = self.state.frames[name], before.frames.get(name)
        intent = self.lives[name].schema.intent.get(frame.intent or "")
        if intent is None or not frame.slots.keys() >= set(intent.required_slots):
            return None
        if intent.is_transactional:
            return 1 if reading.has(UserAct.AFFIRM) and before.last(ActKind.CONFIRM, ActKind.NOTIFY_FAILURE) else None
        if old and old.intent == intent.name and not reading.has(UserAct.INFORM, UserAct.AFFIRM):
            return None
        asked = self._belief({slot: value for slot, value in frame.slots.items() if slot in intent.parameters})
        return len(matching(self.database[name], asked)) if name in self.database else 1

    def _belief(self, slots: Mapping[str, str]) -> Belief:
        return {slot: self._canonical.get(value, value).lower() for slot, value in slots.items()}


def _gold_values(frame: Frame) -> dict[str, str]:
    first = next(iter(frame.get("service_results", ())), {})
    return first | {action["slot"]: action["values"][0] for action in frame["actions"] if action["values"]}


def _hard_and_soft(measure: str, by_service: Mapping[str, bool]) -> Iterator[Mark]:
    domains = tuple(map(domain, by_service))
    yield Mark(measure, domains, all(by_service.values()))
    yield Mark(f"Soft {measure}", domains, fmean(by_service.values()))


def report_on(outcome: Outcome, split: str) -> Report:
    """A domain's Inform and Success are those of the dialogues that involve it. Combined takes the hard ones."""
    report = summarise("SchemaTOD", split, outcome, seen=())
    for group, scores in report.scores.items():
        if own := [sentence for sentence in outcome.sentences if group in (ALL, sentence.service)]:
            replies, references = [one.reply for one in own], [one.reference for one in own]
            bleu = BLEU(lowercase=True, tokenize="none").corpus_score(replies, [references]).score
            scores["BLEU"] = Score(value=bleu, units=len(own))
            combined = bleu + (scores["Inform"].value + scores["Success"].value) / 2
            scores["Combined"] = Score(value=combined, units=scores["Inform"].units)
    return report
