"""A simulated user of one model-written service: what they might say after each act of the assistant."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from cache_store.schema import DONTCARE
from models.types import Carried, Source, Update, UserAct
from training.memory import Frame
from training.synthetic import values
from training.synthetic.moves import Move
from training.synthetic.service import Instance
from training.synthetic.utterance import Piece, Text, excluded, fill, join, placeholders, plain, unlabelled

A = UserAct

_STEM = re.compile(r"\b[a-z]{4}")
_JOINERS = [" ", " ", ", ", ", ", " and ", ". "]
_SAME = {"date": "same_date", "time": "same_time", "city": "same_place"}
_ALTERNATIVE_KINDS = (None, "city", "date", "time", "person", "place")
_ORDINALS = ["first", "second", "second", "third", "last", "1st", "2nd", "3rd", "fourth"]
_SUPERLATIVES = ["cheapest", "earliest", "latest", "best rated", "biggest", "most expensive", "smallest", "shortest"]
_EXPLICIT_YESES = [
    *("yes, ", "Yes. ", "yes please. ", "yep, go ahead. ", "That's right. ", "correct, and ", "yes ", "yup book it, "),
    *("confirmed. ", "do it. ", "yes and ", "all good, go ahead! "),
]
_ASKING = ("can i", "will ", "do i", "how ", "is there", "when ", "where ")
_FILLERS = ["ok so ", "ok, ", "hmm ", "wait, ", "right, and ", "before I confirm, ", "sure but ", "okay but first ", ""]


@dataclass
class User:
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
        if self.service.spec.slots[name].kind in ("bool", "prose") or _same(wanted, other) or self.rng.random() > 0.07:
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
        if left and rng.random() < (0.05 if spec.commits else 0.3):
            name = left.pop(rng.randrange(len(left)))
            parts += self.unwanted(name) if spec.commits or rng.random() < 0.5 else self.either(name)
        parts += self.refer_back(left, carried, move)
        if not spec.commits and rng.random() < 0.12:
            parts += self.limits(intent)
        move.text = join(parts, _JOINERS, rng)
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
        is_possible = self.service.spec.slots[name].kind in _ALTERNATIVE_KINDS and not _same(one, other)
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
        options = [f"{self.rng.choice(_SUPERLATIVES)} {self.rng.choice(['first', 'one', 'please'])}"]
        if "amount" in kinds:
            word = self.rng.choice(["under", "under", "less than", "no more than", "below", "over", "for at most"])
            options += [f"{word} {values.amount(self.rng, 10, 300)}"] * 3
        if "time" in kinds:
            options += [f"{self.rng.choice(['before', 'after'])} {values.time(self.rng)}"] * 2
        return [plain(self.rng.choice(options))]

    def another_intent(self) -> Move | None:
        others = [name for name in self.service.spec.intents if name != self.frame.intent]
        return self.request(self.rng.choice(others)) if others else None

    def answer(self, name: str) -> Move:
        rng, service = self.rng, self.service
        bare = service.bare(name) if rng.random() < 0.9 else self.value(name)
        forms = [bare] * 5 + [service.phrase(name, self.value(name))] * 2
        if service.spec.slots[name].kind == "prose":
            # The words that lead up to it are the user's own too.
            whole = "".join(piece.text for piece in forms[-1])
            forms = [bare] * 2 + [[Piece(whole, Update(name, Source.SPAN, whole))]]
        elif service.spec.slots[name].kind != "bool":
            forms += [self.say("answer", value=bare)] * 2 + [
                self.say("answer_noun", noun=service.noun(name), value=bare)
            ]
        if service.spec.slots[name].kind not in ("bool", "prose") and not service.spec.slots[name].multiple:
            forms += [self.story(name)] * 5
        elif service.spec.slots[name].kind == "bool" and rng.random() < 0.2:
            return Move(join([bare, self.say("follow_up")], [", ", ". "], rng), unscored={A.REQUEST, A.ASK_GENERAL})
        others = [other for other in self.unfilled(self.parameters) if other != name]
        if pair := next((p for p in service.ranges([name, *others]) if name in p and rng.random() < 0.5), None):
            return Move(join(self.phrases(list(pair)), _JOINERS, rng))
        extra = [
            [service.value(other)] if rng.random() < 0.3 and service.is_distinct(other, self.parameters) else phrase
            for other in self.some(others, 75, 18, 7)
            for phrase in self.phrases([other])
        ]
        lead = plain(
            rng.choice(["anyway, ", "anyway ", "ok ", "sorry, ", "right, back to it. ", "oh "])
            if rng.random() < 0.1
            else ""
        )
        return Move(lead + join([rng.choice(forms), *extra], _JOINERS, rng))

    def answer_and_correct(self, name: str) -> Move | None:
        change = self.correct()
        if change is None or any(piece.update and piece.update.slot == name for piece in change.text):
            return None
        return Move(
            join([self.service.bare(name), change.text], [". ", ". ", ", but ", ". Oh and ", ". But "], self.rng)
        )

    def volunteer(self, besides: str = "") -> Move | None:
        names = self.some([name for name in self.unfilled(self.parameters) if name != besides], 0, 80, 20)
        return Move(join(self.phrases(names), _JOINERS, self.rng)) if names else None

    def dontcare(self, name: str, asked: bool) -> Move:
        text = self.say("dontcare") if asked else self.say("dontcare_noun", noun=self.service.noun(name))
        return Move([*text, Piece("", Update(name, Source.DONTCARE, DONTCARE))])

    def relax(self) -> Move | None:
        optional = self.service.spec.intents[self.frame.intent or ""].optional
        optional = [name for name in optional if name in self.frame.slots] or optional
        return self.dontcare(self.rng.choice(optional), asked=False) if optional else None

    def filled_slot(self) -> str | None:
        filled = [name for name in self.parameters if self.frame.slots.get(name, DONTCARE) != DONTCARE]
        return self.rng.choice(filled) if filled else None

    def correct(self, at_read_back: bool = False) -> Move | None:
        name = self.filled_slot()
        if name is None or self.service.spec.slots[name].kind == "prose":
            return None
        rng, service, old = self.rng, self.service, self.frame.slots[name]
        new = service.value(name)
        if new.update is None or new.update.value.lower() == old.lower():
            return None
        parts = {"new": [new], "old": plain(old), "noun": service.noun(name), "phrase": service.phrase(name, [new])}
        banks = ["correct_phrase"] * 2 + ["yes_but"] * at_read_back
        if service.spec.slots[name].kind != "bool":
            banks += ["correct_noun", "correct_noun", "correct_old"]
            if service.is_distinct(name, self.parameters):
                banks += ["correct"] * 4 + ["yes_but_value"] * at_read_back
        text = self.say(rng.choice(banks), **parts)
        if rng.random() < 0.12:
            text = parts["new" if service.is_distinct(name, self.parameters) else "phrase"]
        if rng.random() < 0.15 and (others := [other for other in self.parameters if other != name]):
            text = join([text, service.phrase(rng.choice(others))], [" and ", ", "], rng)
        return Move(text, {A.NEGATE} if at_read_back else set())

    def take_back(self, at_read_back: bool = False) -> Move | None:
        """A value is wrong, and no other is given."""
        name = self.filled_slot()
        if name is None or self.service.spec.slots[name].kind == "bool":
            return None
        if self.rng.random() < 0.6 or self.service.spec.slots[name].kind == "prose":
            text = self.say("change_noun", noun=self.service.noun(name))
        else:
            text = self.say("reject_value", old=plain(self.frame.slots[name]))
        return Move([*text, Piece("", Update(name, Source.CLEARED))], {A.NEGATE} if at_read_back else set())

    def name_fault(self) -> Move | None:
        """The bare answer to what should be changed."""
        if (name := self.filled_slot()) is None:
            return None
        text = fill(self.rng.choice(["the {}", "the {}", "{}", "my {}", "just the {}"]), {"": self.service.noun(name)})
        return Move([*text, Piece("", Update(name, Source.CLEARED))])

    def rule_out(self, name: str) -> Move | None:
        """An answer that says what is not wanted, and perhaps what is."""
        unwanted, wanted = self.service.value(name, allowed_only=True), self.service.value(name)
        if self.service.spec.slots[name].kind in ("bool", "prose") or _same(unwanted, wanted):
            return None
        if self.rng.random() < 0.5:
            return Move(self.say("reject_value", old=excluded([unwanted])))
        instead = self.say("answer", value=[wanted]) if self.rng.random() < 0.5 else [wanted]
        return Move(join([self.say("reject_value", old=unlabelled([unwanted])), instead], [", ", ". "], self.rng))

    def ask(self, lead: Text | None = None, acts: tuple[UserAct, ...] = ()) -> Move:
        slots = self.service.spec.slots
        names = self.some([name for name in slots if slots[name].ask] or list(slots), 0, 85, 15)
        if self.rng.random() < 0.15:
            names = [self.rng.choice(list(slots))]
        text = join([self.service.question(name) for name in names], [" and ", ", ", " "], self.rng)
        return Move((lead or []) + text, {A.REQUEST, *acts}, requested=set(names))

    def agree(self) -> Move:
        """A yes, which may go on to thank, to repeat a value, or to ask something that no slot answers."""
        rng, text = self.rng, self.say("yes")
        if rng.random() < 0.3:
            text = plain(rng.choice(["yes", "yep", "ok", "Yes,", "great", "perfect", "that's it,"])) + plain(
                rng.choice([" thanks", " please", " thank you", " cheers", " 🙂"])
            )
        elif rng.random() < 0.2:
            question = rng.choice([q for q in self.service.phrases["side_question"] if q.lower().startswith(_ASKING)])
            return Move(plain(rng.choice(_EXPLICIT_YESES) + question), {A.AFFIRM, A.REQUEST}, unscored={A.ASK_GENERAL})
        elif rng.random() < 0.15 and (name := self.filled_slot()) and self.service.spec.slots[name].kind != "bool":
            value = self.frame.slots[name]
            said = Piece(
                value, Update(name, Source.CATEGORY if self.service.spec.slots[name].choices else Source.SPAN, value)
            )
            text = [
                *plain(rng.choice(_EXPLICIT_YESES)),
                said,
                *plain(rng.choice([" is right", " is fine", " works", ""])),
            ]
        return Move(text, {A.AFFIRM})

    def ask_at_read_back(self) -> Move:
        if self.rng.random() < 0.3:
            return self.ask(plain(self.rng.choice(_EXPLICIT_YESES)), (A.AFFIRM,))
        return self.ask(plain(self.rng.choice([*_FILLERS, "", "", ""])))

    def pointer(self) -> Text:
        if self.rng.random() < 0.65:
            return self.say("select_ordinal", ordinal=plain(self.rng.choice(_ORDINALS)))
        return self.say("select_superlative", superlative=plain(self.rng.choice(_SUPERLATIVES)))

    def select(self) -> Move:
        return Move((self.say("select") if self.rng.random() < 0.5 else self.pointer()) + self.adopt(), {A.SELECT})

    def adopt(self) -> Text:
        """The values on offer, which go with choosing the result."""
        offered = self.frame.system_values.keys() & self.service.live.schema.settable - self.frame.slots.keys()
        return [Piece("", Update(name, Source.SYSTEM, self.frame.system_values[name])) for name in sorted(offered)]

    def book(self, intent: str | None) -> Move | None:
        if intent is None:
            return None
        rng, spec = self.rng, self.service.spec.intents[intent]
        if rng.random() < 0.4:
            move = self.request(intent)
        else:
            verb = rng.choice(["book", "reserve", "get me", "I want to book", "order"])
            which = f"{verb} the {rng.choice(_ORDINALS + _SUPERLATIVES)}"
            opening = rng.choice(
                [self.say("book_it"), self.say("book_it"), plain(which + rng.choice([" one", " one", ""]))]
            )
            names = [name for name in self.unfilled(spec.parameters) if name not in self.frame.system_values]
            move = Move(join([opening, *self.phrases(self.some(names, 45, 25, 20, 10))], _JOINERS, rng), intent=intent)
        given = {piece.update.slot for piece in move.text if piece.update}
        adopted = [piece for piece in self.adopt() if piece.update and piece.update.slot not in given]
        return replace(move, text=move.text + adopted, acts={A.SELECT, A.INFORM_INTENT})

    def narrow(self) -> Move | None:
        """Another search, with a value changed, added or limited."""
        rng, name = self.rng, self.rng.choice(self.parameters or [""])
        if name and rng.random() < 0.35:
            options = rng.choice([self.either, self.unwanted])(name)
            return Move(options[0], {A.REQUEST_ALTS}) if options else None
        if not name or rng.random() < 0.2:
            said = self.limits(self.frame.intent or "")[0]
        elif self.service.is_distinct(name, self.parameters) and rng.random() < 0.5:
            said = [self.service.value(name)]
        else:
            said = self.service.phrase(name)
        forms = ["what about {}", "how about {}?", "and {}?", "anything {}?", "try {}", "{} instead", "{}", "ok and {}"]
        return Move(fill(rng.choice(forms), {"": said}), {A.REQUEST_ALTS})

    def accept_offer(self, intent: str) -> Move:
        names = self.some(self.unfilled(self.service.spec.intents[intent].parameters), 60, 20, 15, 5)
        opening = self.say(self.rng.choice(["accept_offer", "yes"]))
        return Move(join([opening, *self.phrases(names)], [", ", " ", ". "], self.rng), {A.AFFIRM_INTENT}, intent)


def _same(first: Piece, second: Piece) -> bool:
    return first.update == second.update
