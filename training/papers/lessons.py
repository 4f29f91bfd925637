"""The one data path: SGD's turns as the tasks of any of the papers' models."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from app.importing.sgd import Dialogue, Reworded, Utterance, exchanges
from app.language.values import LiveService
from app.understanding.context import spoken
from models.papers.decoding import END
from models.papers.network import Network
from models.papers.notes import FOR_ANOTHER, FOR_THIS, LEAVES_THIS, Note, sources
from models.papers.prompts import Design, Outcome
from models.papers.replies import COUNT, act_fields, text_fields
from models.papers.setup import Model, Setup
from models.tracker.flags import Relevance
from models.types import Source, TrackerInput, UserAct
from training.gold import system_acts
from training.loop import Batch
from training.papers.corpus import Corpus
from training.papers.objective import Task, collate
from training.papers.presets import Diet
from training.synthetic.service import build_schema
from training.synthetic.specs import load_phrases, load_services
from training.tracker.example import Example
from training.tracker.rivals import Rivals
from training.tracker.sgd_examples import SgdDialogue, SgdServices, topic

_POOL_BATCHES = 96
_VERDICTS = {Relevance.FOCUS: FOR_THIS, Relevance.LEAVING: LEAVES_THIS, Relevance.NONE: FOR_ANOTHER}


@dataclass(frozen=True, slots=True)
class Answer:
    """The system's gold turn."""

    turn: Utterance
    names: Reworded
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Lesson:
    example: Example
    answer: Answer | None = None
    rivals: Sequence[TrackerInput] = ()
    """The same turn as heard by services that it is not for, on which a domain decoder alone is trained."""
    trains_domain: bool = True


def lessons(walk: SgdDialogue, diet: Diet) -> Iterator[Lesson]:
    rng, rows = walk.rng, dict[str, dict[str, str]]()
    for user, system in exchanges(walk.dialogue):
        reply = system["frames"][0]
        names, results = walk.names[reply["service"]], reply.get("service_results")
        if results is not None:
            rows[reply["service"]] = {names.slots[slot]: value for row in results[:1] for slot, value in row.items()}
        examples = [walk.label(user, frame, frame["service"] == reply["service"]) for frame in user["frames"]]
        extras = list(walk.extras(user, examples)) if diet.rivals else []
        opens = any(not example.turn.has_floor for example in examples)
        rivals = [_rival(walk, user["utterance"]) for _ in range(diet.domain_rivals * opens)]
        walk.state = walk.state.model_copy(deep=True)
        for frame, example in zip(user["frames"], examples, strict=True):
            walk.remember(frame, example)
        memory = walk.state.enter(names.service.service_name)
        total = None if results is None else len(results)
        outcome = Outcome(memory.intent, dict(memory.slots), rows.get(reply["service"], {}), total)
        for example in examples:
            if rng.random() < (diet.empty_turns if _is_empty(example) else 1):
                is_answered = example.relevance is Relevance.FOCUS and rng.random() < diet.replies
                answer = Answer(system, names, outcome) if is_answered else None
                carries_on = example.turn.has_floor and example.relevance is Relevance.FOCUS
                yield Lesson(
                    walk.loosen(example) if diet.loosen else example,
                    answer,
                    rivals=() if example.turn.has_floor else rivals,
                    trains_domain=not carries_on or diet.same_domain == 1 or rng.random() < diet.same_domain,
                )
        yield from map(Lesson, extras)
        walk.state.say(names.service.service_name, system_acts(reply, names))
        walk.state.history += (user["utterance"], system["utterance"])


def _rival(walk: SgdDialogue, text: str) -> TrackerInput:
    return walk.hear(walk.rivals.draw(walk.rng, text, set(map(topic, walk.lives))), text)


def _is_empty(example: Example) -> bool:
    gives = UserAct.INFORM in example.acts
    return not gives and example.intent in (example.turn.intent, None) and example.turn.has_floor


def note_of(example: Example, whole_call: bool) -> Note:
    """Values come in the order in which they were said. One that the decoder could not write is left out."""
    turn, values = example.turn, []
    for slot, ways in example.updates.items():
        allowed = sources(turn, slot)
        said = [way for way in ways if way.value in allowed]
        if said and not (slot in example.may_stay and said[0].source is Source.SYSTEM):
            values.append((said[0].span or (len(turn.text), 0), slot, said[0].value))
    by_floor = FOR_THIS if turn.has_floor else FOR_ANOTHER
    verdict = by_floor if example.relevance is None else _VERDICTS[example.relevance]
    known = dict(turn.filled) if whole_call else {}
    changed = {slot: value for _, slot, value in sorted(values)}
    return Note(verdict, example.intent, example.acts, example.requested, known | changed)


def delexicalised(system: Utterance, names: Reworded) -> str:
    """SGD marks free values with spans. Counts and categories are found by their spelling."""
    frame, text = system["frames"][0], system["utterance"]
    for span in sorted(frame["slots"], key=lambda span: -span["start"]):
        text = f"{text[: span['start']]}[{names.slots[span['slot']]}]{text[span['exclusive_end'] :]}"
    for action in frame["actions"]:
        slot = names.slots.get(action["slot"], COUNT if action["slot"] == COUNT else "")
        if slot and len(action["values"]) == 1:
            said = rf"\b{re.escape(action['values'][0])}\b(?![^[]*\])"
            text = re.sub(said, f"[{slot}]".replace("\\", r"\\"), text, count=1, flags=re.IGNORECASE)
    return text


def tasks_of(lesson: Lesson, design: Design, setup: Setup, is_scored: bool = False) -> list[Task]:
    """In training, the gold intent is always among the entries."""
    example, answer = lesson.example, lesson.answer
    turn, note = example.turn, note_of(example, setup.whole_call)
    prompt = design.note(turn, None if is_scored or note.verdict == FOR_ANOTHER else note.intent)
    if focus := design.focus(turn):
        tasks = [Task(replace(prompt, opening=(note.verdict,)), note.fields)]
        tasks += [Task(focus, (note.verdict,))] if lesson.trains_domain else []
        tasks += [Task(judge, (FOR_ANOTHER,)) for rival in lesson.rivals if (judge := design.focus(rival))]
    else:
        tasks = [Task(prompt, (note.verdict, *note.fields))]
    return [*tasks, _reply(example, answer, design, setup)] if answer else tasks


def _reply(example: Example, answer: Answer, design: Design, setup: Setup) -> Task:
    prompt = design.reply(example.turn, replace(answer.outcome, asked=example.requested))
    if setup.model is not Model.SCHEMATOD:
        return Task(prompt, (answer.turn["utterance"], END))
    acts = act_fields(spoken(system_acts(answer.turn["frames"][0], answer.names)))
    return Task(prompt, (*acts, *text_fields(delexicalised(answer.turn, answer.names))))


def gold_lessons(dialogue: Dialogue, services: SgdServices) -> Iterator[Lesson]:
    """Every turn, as it was written."""
    return lessons(SgdDialogue(dialogue, services, Random(0), {}, Rivals(())), Diet(rivals=False))


@dataclass
class Course:
    corpus: Corpus
    design: Design
    setup: Setup
    diet: Diet

    def __post_init__(self) -> None:
        services = self.corpus.services
        variants = range(len(services.variants))
        rivals = [(topic(name), services.live(name, v, False)) for name in services.variants[0] for v in variants]
        topics = {name for name, _ in rivals}
        if any(topics <= set(map(topic, dialogue["services"])) for dialogue in self.corpus.dialogues):
            # So few services leave none for a turn not to be meant for.
            rivals += [(s.topic, LiveService.build(build_schema(s, Random(0)))) for s in load_services("train")]
        self._rivals, self._phrases = Rivals(rivals), load_phrases("train")

    def tasks(self, rng: Random) -> Iterator[list[Task]]:
        """One pass. The tasks in a list read the same text, and so belong in one batch."""
        for dialogue in rng.sample(self.corpus.dialogues, len(self.corpus.dialogues)):
            for lesson in lessons(
                SgdDialogue(dialogue, self.corpus.services, rng, self._phrases, self._rivals), self.diet
            ):
                tasks = tasks_of(lesson, self.design, self.setup)
                yield from [tasks] if self.setup.model is Model.SCHEMATOD else ([task] for task in tasks)

    def batches(self, network: Network, batch_size: int, seed: int) -> Iterator[Batch]:
        rng = Random(seed)
        groups = self.tasks(rng)
        while pool := list(islice(groups, _POOL_BATCHES * batch_size)):
            pool.sort(key=likeness)
            starts = range(0, len(pool), batch_size)
            for start in rng.sample(starts, len(starts)):
                tasks = [task for group in pool[start : start + batch_size] for task in group]
                yield collate(tasks, network, self.setup.max_tokens)


def likeness(group: list[Task]) -> tuple[object, ...]:
    """Neighbours share their slots' embeddings, and need little padding."""
    prompt = group[0].prompt
    is_reply = not prompt.summaries and bool(prompt.opening)
    return prompt.summaries, is_reply, sum(len("".join(passage)) for passage in prompt.passages)
