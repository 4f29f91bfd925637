"""How a simulated user words values and requests for one model-written service."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from models.types import Carried, Source, Update, UserAct
from training.memory import Frame
from training.synthetic import values
from training.synthetic.moves import Move
from training.synthetic.service import Instance
from training.synthetic.utterance import Piece, Text, excluded, fill, join, placeholders, plain, unlabelled

A = UserAct

_STEM = re.compile(r"\b[a-z]{4}")
JOINERS = [" ", " ", ", ", ", ", " and ", ". "]
_SAME = {"date": "same_date", "time": "same_time", "city": "same_place"}
_ALTERNATIVE_KINDS = (None, "city", "date", "time", "person", "place")
ORDINALS = ["first", "second", "second", "third", "last", "1st", "2nd", "3rd", "fourth"]
SUPERLATIVES = ["cheapest", "earliest", "latest", "best rated", "biggest", "most expensive", "smallest", "shortest"]


@dataclass
class Speaker:
    service: Instance
    frame: Frame
    rng: Random

    def say(self, bank: str, **parts: Text) -> Text:
        return fill(self.rng.choice(self.service.phrases[bank]), parts)

    def pick(self, *weighted: tuple[float, Callable[[], Move | None]]) -> Move:
        """One of the moves that are possible here, by weight."""
        while True:
            if move := self.rng.choices([make for _, make in weighted], [weight for weight, _ in weighted])[0]():
                return move

    @property
    def parameters(self) -> list[str]:
        return self.service.spec.intents[self.frame.intent or ""].parameters

    def unfilled(self, names: list[str]) -> list[str]:
        return [name for name in names if name not in self.frame.slots]

    def some(self, names: list[str], *weights: float) -> list[str]:
        count = self.rng.choices(range(len(weights)), weights)[0]
        return self.rng.sample(names, min(count, len(names)))

    def value(self, name: str) -> Text:
        """A value, at times after a slip or beside one that is not wanted."""
        if self.service.spec.slots[name].multiple:
            return self.service.several(name)
        wanted, other = self.service.value(name), self.service.value(name)
        if (
            self.service.spec.slots[name].kind in ("bool", "prose")
            or are_same(wanted, other)
            or self.rng.random() > 0.07
        ):
            return [wanted]
        parts = {"new": [wanted], "old": unlabelled([other])}
        if self.rng.random() < 0.5:
            return self.say("self_correct", **parts)
        return fill(self.rng.choice(["{new}, not {old}", "{new} (not {old})", "{new} rather than {old}"]), parts)

    def phrases(self, names: list[str]) -> list[Text]:
        """Phrases that give these slots, with two ends of a range said together."""
        said, left = [], list(names)
        for first, second in self.service.ranges(names):
            if first in left and second in left and self.rng.random() < 0.7:
                left = [name for name in left if name not in (first, second)]
                if self.service.spec.slots[first].kind in ("date", "time") and self.rng.random() < 0.5:
                    said.append(self.period(first, second))
                    continue
                forms = ["from {a} to {b}", "{a} to {b}", "from {a} until {b}", "to {b} from {a}"]
                if self.service.spec.slots[first].kind in ("date", "time"):
                    forms += ["{a}-{b}", "{a} - {b}", "between {a} and {b}", "{a} till {b}"]
                said.append(fill(self.rng.choice(forms), {"a": self.value(first), "b": self.value(second)}))
        said += [self.phrase(name) for name in left]
        self.rng.shuffle(said)
        return said

    def phrase(self, name: str) -> Text:
        """At times it follows a phrase that the user thinks better of."""
        text = self.service.phrase(name, self.value(name))
        spec = self.service.spec.slots[name]
        if spec.kind in ("bool", "prose") or spec.multiple or self.rng.random() > 0.04:
            return text
        return self.say("second_thought", old=unlabelled(self.service.phrase(name)), new=text)

    def story(self, name: str) -> Text:
        """An answer with some talk around it."""
        spec = self.service.spec.slots[name]
        own = "story_name" if spec.own else f"story_{spec.kind}"
        bank = own if own in self.service.phrases and self.rng.random() < 0.6 else "story_any"
        return self.say(bank, value=[self.service.value(name)], other=unlabelled([self.service.value(name)]))

    def period(self, first: str, second: str) -> Text:
        """Two ends that share their month, or their half of the day."""
        is_date = self.service.spec.slots[first].kind == "date"
        ends = values.date_ends(self.rng) if is_date else values.time_ends(self.rng)
        a, b = (
            [Piece(end, Update(name, Source.SPAN, end), True)] for name, end in zip((first, second), ends, strict=True)
        )
        link = self.rng.choice(["-", "-", "-", "-", " - ", " -", " to ", " to ", " through ", " thru ", " until "])
        return [Piece(self.rng.choice(["from ", "from ", "for ", ""])), *a, Piece(link, exact=True), *b]

    def request(self, intent: str, carried: tuple[Carried, ...] = ()) -> Move:
        rng, spec = self.rng, self.service.spec.intents[intent]
        template = rng.choice([t for t in spec.say if set(placeholders(t)) <= set(spec.parameters)] or [spec.about])
        given = placeholders(template)
        rest = [name for name in spec.parameters if name not in given]
        move = Move([], {A.INFORM_INTENT}, intent, unscored=set() if spec.commits else {A.LIST, A.COUNT, A.ASK_GENERAL})
        # A request that does not name its job tells what is wrong, which might pass for its prose.
        if not set(_STEM.findall(template.lower())) & set(_STEM.findall(spec.about.lower())):
            move.unsure = {name for name in rest if self.service.spec.slots[name].kind == "prose"}
        extra = self.some(rest, *((70, 20, 10) if given else (30, 20, 20, 15, 10, 5)))
        pairs = self.service.ranges(rest)
        if pairs and rng.random() < 0.5:
            extra = list(dict.fromkeys([*extra, *rng.choice(pairs)]))
        if carried and rng.random() < 0.6:
            extra = [name for name in extra if self.service.spec.slots[name].kind not in (*_SAME, "email", "phone")]
        parts = [fill(template.rstrip("?."), {name: self.value(name) for name in given})]
        if not given and rng.random() < 0.2:
            bare = [name for name in extra if self.service.is_distinct(name, spec.parameters)]
            parts += [[self.service.value(name)] for name in bare]
            parts += self.phrases([name for name in extra if name not in bare])
        else:
            parts += self.phrases(extra)
        left = [name for name in rest if name not in extra]
        if left and rng.random() < (0.06 if spec.commits else 0.45):
            name = left.pop(rng.randrange(len(left)))
            parts += self.unwanted(name) if spec.commits or rng.random() < 0.5 else self.either(name)
        parts += self.refer_back(left, carried, move)
        if not spec.commits and rng.random() < 0.12:
            parts += self.limits(intent)
        move.text = join(parts, JOINERS, rng)
        if rng.random() < 0.2:
            move.text = self.say("opener") + move.text
        if rng.random() < 0.15:
            move.text += self.say("closer")
        elif rng.random() < 0.06:
            move.text += plain(". ") + self.say("follow_up")
            move.unscored |= {A.REQUEST}
        return move

    def refer_back(self, names: list[str], carried: tuple[Carried, ...], move: Move) -> list[Text]:
        """ "The same day", or nothing, which leaves it open whether an earlier day or place is meant."""
        said: list[Text] = []
        for name in names:
            kind = self.service.spec.slots[name].kind
            sources = [
                c for c in carried if c.type == kind or (kind == "city" and c.value in self.service.phrases["cities"])
            ]
            if kind not in (*_SAME, "email", "phone") or not sources or (len(sources) > 1 and kind != "date"):
                continue
            update = Update(name, Source.CARRIED, sources[0].value)
            if kind not in _SAME:
                same = fill(self.rng.choice(["the same {}", "same {}", "that {}"]), {"": self.service.noun(name)})
                said += [[*plain(self.rng.choice(["with ", "use ", ""])), *same, Piece("", update)]] * (
                    self.rng.random() < 0.7
                )
                continue
            if (
                self.service.is_distinct(name, self.service.spec.intents[move.intent or ""].parameters)
                and self.rng.random() < 0.5
            ):
                said.append([*self.say(_SAME[kind]), Piece("", update)])
            elif kind != "time":
                move.may_stay.add(name)
        return said

    def pair(self, name: str) -> dict[str, Text] | None:
        one, other = self.service.value(name, allowed_only=True), self.service.value(name, allowed_only=True)
        is_possible = self.service.spec.slots[name].kind in _ALTERNATIVE_KINDS and not are_same(one, other)
        return {"a": [one], "b": [other]} if is_possible else None

    def either(self, name: str) -> list[Text]:
        if (pair := self.pair(name)) is None:
            return []
        if self.service.is_distinct(name, list(self.service.spec.slots)) and self.rng.random() < 0.5:
            return [self.say("either", **pair)]
        return [self.service.phrase(name, fill("{a} or {b}", pair))]

    def unwanted(self, name: str) -> list[Text]:
        if (pair := self.pair(name)) is None:
            return []
        value = excluded(fill(self.rng.choice(["{a}"] * 5 + ["{a} or {b}"]), pair))
        if self.service.is_distinct(name, list(self.service.spec.slots)) and self.rng.random() < 0.75:
            return [self.say("exclude", value=value)]
        return [plain(self.rng.choice(["not ", "but not ", "just not "])) + self.service.phrase(name, value)]

    def limits(self, intent: str) -> list[Text]:
        """A bound or an order on a result, which fills no slot."""
        spec, slots = self.service.spec.intents[intent], self.service.spec.slots
        kinds = {slots[name].kind for name in spec.results} - {slots[name].kind for name in spec.parameters}
        options = [f"{self.rng.choice(SUPERLATIVES)} {self.rng.choice(['first', 'one', 'please'])}"]
        if "amount" in kinds:
            word = self.rng.choice(["under", "under", "less than", "no more than", "below", "over", "for at most"])
            options += [f"{word} {values.amount(self.rng, 10, 300)}"] * 3
        if "time" in kinds:
            options += [f"{self.rng.choice(['before', 'after'])} {values.time(self.rng)}"] * 2
        return [plain(self.rng.choice(options))]


def are_same(first: Piece, second: Piece) -> bool:
    return first.update == second.update
