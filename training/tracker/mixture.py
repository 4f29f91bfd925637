"""The tracker's training stream: SGD, the model-written services, and text that is meant for no service."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from app.importing.sgd import Dialogue
from app.language.values import LiveService
from models.tracker.wordpieces import Wordpieces
from training.loop import Batch
from training.memory import Memory, tracker_input
from training.people import star
from training.people.examples import People
from training.synthetic import dialogues, neighbours, orders
from training.synthetic.service import build_schema
from training.synthetic.specs import Phrases, ServiceSpec
from training.tracker import clinc
from training.tracker.example import Example, unrelated
from training.tracker.passes import prepare, with_job
from training.tracker.rivals import Rivals
from training.tracker.sgd_examples import SgdDialogue, SgdServices, topic
from training.tracker.targets import collate

_SHARES = {"sgd": 0.22, "written": 0.42, "baskets": 0.07, "neighbours": 0.05, "people": 0.22, "clinc": 0.02}
_WHOLE_SERVICE = 0.45  # State tracking on SGD reads a service with no job.
_POOL_BATCHES = 120  # Examples are sorted by length within a pool, which also parts the turns of one dialogue.


@dataclass
class Mixture:
    sgd: Sequence[Dialogue]
    services: SgdServices
    specs: list[ServiceSpec]
    phrases: Phrases
    clinc: Sequence[tuple[str, str]]
    words: Wordpieces
    batch_size: int
    people: People | None = None

    def __post_init__(self) -> None:
        variants = range(len(self.services.variants))
        official = [
            (topic(name), self.services.live(name, v, False)) for name in self.services.variants[0] for v in variants
        ]
        written = [(spec.topic, LiveService.build(build_schema(spec, Random(0)))) for spec in self.specs]
        self.sgd_rivals, self.written_rivals = Rivals(official), Rivals(written)
        self.all_rivals = Rivals(official + written)
        self.phrases = dict(self.phrases)
        for label, bank in clinc.BANKS.items():
            texts = [text for text, found in self.clinc if found == label]
            self.phrases[bank] = self.phrases[bank] * 2 + texts
        if self.people:
            self.phrases["aside"] = self.phrases["aside"] + star.asides(self.people.sets["star"])
            self.phrases["problems"] = self.people.problems()

    def sgd_examples(self, rng: Random) -> Iterator[Example]:
        while True:
            for dialogue in rng.sample(self.sgd, len(self.sgd)):
                rivals = self.sgd_rivals if rng.random() < 0.7 else self.all_rivals
                yield from SgdDialogue(dialogue, self.services, rng, self.phrases, rivals)

    def clinc_examples(self, rng: Random) -> Iterator[Example]:
        # Classes that only the services outside the training split cover are left out with those services.
        skipped = {
            *clinc.BANKS,
            "yes",
            "what_is_your_name",
            *(label for labels in clinc.COVERED_BY.values() for label in labels),
        }
        texts = [item for item in self.clinc if item[1] not in skipped]
        texts += [item for item in texts if item[1] == "oos"] * 3
        under_way = dialogues.examples(rng, self.specs, self.phrases, self.written_rivals)
        while True:
            text, label = rng.choice(texts)
            anywhere = label in clinc.NEVER_IN_SCOPE
            if anywhere and rng.random() < 0.25 and (turn := next(islice(under_way, 3, None)).turn).has_floor:
                yield unrelated(replace(turn, text=text, mentions=LiveService.build(turn.service).mentions(text)))
            else:
                rival = (self.all_rivals if anywhere else self.sgd_rivals).draw(rng, text, ())
                yield unrelated(tracker_input(Memory(), rival, text, lambda _: None))

    def examples(self, rng: Random) -> Iterator[Example]:
        streams = {"sgd": self.sgd_examples(rng)}
        if self.specs:
            streams["written"] = dialogues.examples(rng, self.specs, self.phrases, self.written_rivals)
            shops = [spec for spec in self.specs if any(intent.items for intent in spec.intents.values())]
            streams["baskets"] = orders.examples(rng, shops, self.phrases)
            streams["neighbours"] = neighbours.examples(rng, self.phrases)
        if self.people:
            streams["people"] = self.people.examples(rng, self.phrases)
        if self.clinc:
            streams["clinc"] = self.clinc_examples(rng)
        while True:
            source = rng.choices(list(streams), [_SHARES[name] for name in streams])[0]
            example = next(streams[source])
            is_whole = source == "sgd" and rng.random() < _WHOLE_SERVICE
            yield example if is_whole else with_job(example, rng)

    def batches(self, seed: int) -> Iterator[Batch]:
        rng = Random(seed)
        examples = self.examples(rng)
        while True:
            pool = [prepare(example, self.words, rng) for example in islice(examples, _POOL_BATCHES * self.batch_size)]
            pool.sort(key=lambda item: len(item.features.ids))
            for start in rng.sample(range(0, len(pool), self.batch_size), _POOL_BATCHES):
                yield collate(pool[start : start + self.batch_size])
