"""A simulated user of one model-written service: what they might say after each act of the assistant."""

from dataclasses import replace

from cache_store.schema import DONTCARE
from models.types import Source, Update, UserAct
from training.synthetic.moves import Move
from training.synthetic.speaker import JOINERS, ORDINALS, SUPERLATIVES, Speaker, are_same
from training.synthetic.utterance import Piece, Text, excluded, fill, join, plain, unlabelled

A = UserAct

_EXPLICIT_YESES = [
    *("yes, ", "Yes. ", "yes please. ", "yep, go ahead. ", "That's right. ", "correct, and ", "yes ", "yup book it, "),
    *("confirmed. ", "do it. ", "yes and ", "all good, go ahead! "),
]
_ASKING = ("can i", "will ", "do i", "how ", "is there", "when ", "where ")
_FILLERS = ["ok so ", "ok, ", "hmm ", "wait, ", "right, and ", "before I confirm, ", "sure but ", "okay but first ", ""]


class User(Speaker):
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
            return Move(join(self.phrases(list(pair)), JOINERS, rng))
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
        return Move(lead + join([rng.choice(forms), *extra], JOINERS, rng))

    def answer_and_correct(self, name: str) -> Move | None:
        change = self.correct()
        if change is None or any(piece.update and piece.update.slot == name for piece in change.text):
            return None
        return Move(
            join([self.service.bare(name), change.text], [". ", ". ", ", but ", ". Oh and ", ". But "], self.rng)
        )

    def volunteer(self, besides: str = "") -> Move | None:
        names = self.some([name for name in self.unfilled(self.parameters) if name != besides], 0, 80, 20)
        return Move(join(self.phrases(names), JOINERS, self.rng)) if names else None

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
        if self.service.spec.slots[name].kind in ("bool", "prose") or are_same(unwanted, wanted):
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
            return self.say("select_ordinal", ordinal=plain(self.rng.choice(ORDINALS)))
        return self.say("select_superlative", superlative=plain(self.rng.choice(SUPERLATIVES)))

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
            which = f"{verb} the {rng.choice(ORDINALS + SUPERLATIVES)}"
            opening = rng.choice(
                [self.say("book_it"), self.say("book_it"), plain(which + rng.choice([" one", " one", ""]))]
            )
            names = [name for name in self.unfilled(spec.parameters) if name not in self.frame.system_values]
            move = Move(join([opening, *self.phrases(self.some(names, 45, 25, 20, 10))], JOINERS, rng), intent=intent)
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
