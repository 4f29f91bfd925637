"""The words for a basket's items, with each value marked by the item that it describes."""

from dataclasses import dataclass, replace
from random import Random

from models.tracker.flags import Step
from training.synthetic import values
from training.synthetic.service import Instance
from training.synthetic.specs import IntentSpec
from training.synthetic.utterance import Piece, Text, excluded, fill, join, placeholders, plain, unlabelled
from training.tracker.example import ItemUpdate


@dataclass(frozen=True)
class Basket:
    service: Instance
    intent: IntentSpec
    hidden: frozenset[str] = frozenset()
    """Options that people ask for and the schema lacks."""

    @property
    def rng(self) -> Random:
        return self.service.rng

    @property
    def product(self) -> str:
        return next(name for name in self.intent.items if name != self.quantity)

    @property
    def quantity(self) -> str | None:
        return next((name for name in self.intent.items if self.service.spec.slots[name].kind == "number"), None)

    @property
    def options(self) -> list[str]:
        return [name for name in self.intent.items if name not in (self.product, self.quantity)]

    def say(self, bank: str, **parts: Text) -> Text:
        return fill(self.rng.choice(self.service.phrases[bank]), parts)

    def marked(self, text: Text, step: Step) -> Text:
        """Its first value takes the step, and the others stay with that one."""
        pieces = []
        for piece in text:
            if (update := piece.update) and update.slot in self.hidden:
                pieces += unlabelled([piece])
            elif update and update.slot in self.intent.items:
                item = ItemUpdate(update.slot, update.source, update.value, excluded=update.excluded, step=step)
                pieces.append(replace(piece, update=item))
                step = Step.SAME
            else:
                pieces.append(piece)
        return pieces

    def count(self, number: int) -> Text:
        if self.quantity is None:
            return plain(values.spell_number(self.rng, number))
        said = values.NUMBER_WORDS[number] if self.rng.random() < 0.7 else str(number)
        piece = self.service.value(self.quantity)
        return [Piece(said, piece.update and replace(piece.update, value=said), exact=True)]

    def value(self, name: str) -> Text:
        if self.service.spec.slots[name].multiple and self.rng.random() < 0.5:
            return self.service.several(name)
        return [self.service.value(name, allowed_only=self.rng.random() < 0.85)]

    def name(self, plural: bool = False) -> Text:
        piece = self.value(self.product)[0]
        ending = self.rng.choice(["s"] * 9 + ["'s", ""]) if plural and not piece.text.endswith("s") else ""
        return [replace(piece, text=piece.text + ending)]

    def option(self, name: str) -> Text:
        """An option as it is said after the product."""
        rng, spec, value = self.rng, self.service.spec.slots[name], self.value(name)
        if spec.kind == "bool":
            return value
        if spec.multiple and rng.random() < 0.25:
            return plain(rng.choice(["no ", "without ", "with no ", "hold the ", "but no "])) + excluded(value[:1])
        if rng.random() < 0.3:
            return self.service.phrase(name, value)
        noun, other = plain(rng.choice(spec.noun or [name])), unlabelled(self.value(name)[:1])
        return self.say("item_option", value=value, noun=noun, other=other, product=unlabelled(self.name()))

    def adjective(self, name: str) -> Text:
        noun = self.rng.choice(self.service.spec.slots[name].noun or [name])
        return self.value(name)[:1] + plain(self.rng.choice([""] * 12 + [f" {noun}", f" {noun}", f"-{noun}", ","]))

    def some_options(self, *weights: float) -> list[str]:
        count = self.rng.choices(range(len(weights)), weights)[0]
        return self.rng.sample(self.options, min(count, len(self.options)))

    def described(self, names: list[str]) -> Text:
        return join([self.option(name) for name in names], [" ", " and ", " and ", ", "], self.rng) if names else []

    def item(self, number: int | None = None, most: int = 3) -> tuple[Text, list[str]]:
        """An item, and the options that it leaves open. With no number, it is one of a kind or has any."""
        rng, slots = self.rng, self.service.spec.slots
        templates = [t for t in self.intent.item_say if set(placeholders(t)) <= set(self.intent.items)]
        if number is None and most > 1 and templates and rng.random() < 0.25:
            given = placeholders(template := rng.choice(templates))
            parts = {
                name: self.count(rng.randint(1, 6)) if name == self.quantity else self.value(name) for name in given
            }
            return fill(template, parts), [name for name in self.options if name not in given]
        number = number or rng.choices([1, 2, 3, rng.randint(4, 12)], [70, 18, 6, 6])[0]
        lead = self.count(number) if number > 1 or rng.random() < 0.25 else plain(rng.choice(["a"] * 6 + ["an", "the"]))
        names = self.some_options(*(25, 40, 25, 10)[: most + 1])
        before = [name for name in names if slots[name].kind != "bool" and rng.random() < 0.5]
        words = [lead, *(self.adjective(name) for name in before), self.name(plural=number > 1)]
        text = join(words[rng.random() < 0.05 and number == 1 :], [" "], rng)
        if after := self.described([name for name in names if name not in before]):
            text = join([text, after], [" ", " ", " ", ", "], rng)
        return text, [name for name in self.options if name not in names]

    def order(self) -> Text:
        """One message's items."""
        shapes = [self.single, self.listed, self.split, self.another, self.shared, self.revisited]
        return self.rng.choices(
            shapes if self.options else shapes[:2], [30, 26, 27, 7, 5, 5][: 6 if self.options else 2]
        )[0]()

    def single(self) -> Text:
        text, left = self.item()
        if left and self.rng.random() < 0.3:
            name = self.rng.choice(left)
            text += self.say("item_afterthought", option=self.option(name), value=self.value(name))
        return self.marked(text, Step.NEW)

    def joined(self, items: list[Text]) -> Text:
        *first, last = items
        return join([join(first, [", ", ", ", " and "], self.rng), last], self.service.phrases["item_joiner"], self.rng)

    def listed(self) -> Text:
        count = self.rng.choice([2, 2, 2, 2, 3, 3, 4])
        items = [
            self.single() if self.rng.random() < 0.3 else self.marked(self.item(most=2)[0], Step.NEW)
            for _ in range(count)
        ]
        heading = self.say("item_heading", count=unlabelled(self.count(count))) if self.rng.random() < 0.15 else []
        if heading and count == 2 and self.rng.random() < 0.5:
            return heading + self.say("item_pair", a=items[0], b=items[1])
        return heading + self.joined(items)

    def split(self) -> Text:
        """Several of one product, of which some differ."""
        rng, number = self.rng, self.rng.choice([2, 2, 2, 2, 3, 3, 4, 5])
        whole, left = self.item(number, most=1)
        name, first = rng.choice(left or self.options), rng.choice([1, 1, rng.randint(1, number - 1)])

        def part(bank: str, count: int) -> Text:
            extra = [other for other in left if other != name and rng.random() < 0.15]
            names = [name if rng.random() < 0.75 else rng.choice(left or [name]), *extra]
            options = self.described(list(dict.fromkeys(names)))
            if rng.random() < 0.35 and self.service.spec.slots[name].kind != "bool":
                value = self.value(name)[:1]
                options = (
                    plain(rng.choice(["not ", "without ", "non "])) + excluded(value) if rng.random() < 0.15 else value
                )
            return self.marked(self.say(bank, count=self.count(count), option=options), Step.PART)

        text = self.marked(whole, Step.NEW) + plain(rng.choice([", ", ", ", ". ", ". ", " ", " please. "]))
        text += part("item_part", first)
        if rng.random() < 0.7:
            text += plain(rng.choice([" and ", " and ", ", ", ", and ", ". "]))
            usual = self.say("item_usual")
            text += usual if rng.random() < 0.15 else part(rng.choice(["item_part", "item_rest"]), number - first)
        return self.joined([text, self.marked(self.item(most=1)[0], Step.NEW)]) if rng.random() < 0.1 else text

    def another(self) -> Text:
        """The same product again, without its name."""
        name = self.rng.choice(self.options)
        first = self.item(1, most=2)[0]
        if self.rng.random() < 0.3 and self.service.spec.slots[name].kind != "bool":
            first = join([self.count(self.rng.randint(2, 4)), self.adjective(name), self.name(True)], [" "], self.rng)
        again = self.say("item_again", count=self.count(1), option=self.option(name), value=self.value(name)[:1])
        return self.joined([self.marked(first, Step.NEW), self.marked(again, Step.NEW)])

    def _two(self) -> tuple[list[Text], str]:
        (one, left), (other, rest) = self.item(1, most=1), self.item(1, most=1)
        name = self.rng.choice([name for name in left if name in rest] or self.options)
        return [self.marked(one, Step.NEW), self.marked(other, Step.NEW)], name

    def shared(self) -> Text:
        items, name = self._two()
        both = self.say("item_both", option=self.option(name), value=self.value(name))
        return self.joined(items) + self.marked(both, Step.EVERY)

    def revisited(self) -> Text:
        items, name = self._two()
        text = self.joined(items)
        for item in self.rng.sample(items, self.rng.choice([1, 1, 2])):
            product = [piece for piece in item if piece.update and piece.update.slot == self.product]
            again = self.say("item_revisit", item=product, option=self.option(name), value=self.value(name))
            text = text + self.marked(again, Step.EARLIER)
        return text
