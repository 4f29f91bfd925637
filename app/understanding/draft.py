"""What the rules that draw up a job's commands have to go on."""

from dataclasses import dataclass, replace
from functools import cached_property

from app.dialog.calls import Item
from app.dialog.commands import Set
from app.dialog.results import title_of
from app.dialog.state import Task
from app.language.analysis import Analysis, Span
from app.language.values import LiveService
from app.language.values.naming import vocabulary
from app.language.values.words import WORD, singular, words
from app.understanding.scene import Match, Scene
from cache_store.schema import Intent, SlotType
from models.types import Mention

MOMENTS = (SlotType.DATE, SlotType.TIME)
SHORT_LIST = 60


@dataclass(frozen=True)
class Draft:
    """A match, while its commands are drawn up."""

    scene: Scene
    match: Match
    task: Task | None
    """The one that they will change, if it has begun."""

    @property
    def said(self) -> Analysis:
        return self.scene.said

    @property
    def live(self) -> LiveService:
        return self.match.live

    @property
    def intent(self) -> Intent:
        return self.match.intent

    @property
    def held(self) -> Item:
        return self.task.slots if self.task else {}

    @property
    def asked(self) -> str | None:
        return self.task.question.slot if self.task and self.task.is_waiting and self.task.question else None

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return vocabulary(self.live, self.intent)

    @cached_property
    def mentions(self) -> list[Mention]:
        """In a short message, one word is enough of a listed person's name, or of a title in a short list."""
        live, said = self.live, self.said
        found = list(live.mentions(said.text))
        title = title_of(live.profile, self.intent) if live.profile.is_catalogue(self.intent) else ""
        named = [name for name in live.checked if live.types[name] is SlotType.PERSON and said.is_short]
        named += (
            [title] if said.is_short and title in live.checked and len(live.names.keys(title)) <= SHORT_LIST else []
        )
        for word in WORD.finditer(said.without(*((m.start, m.end) for m in found)).lowered) if named else ():
            slots = frozenset(s for s in named for name in live.names.match(s, word[0]) if word[0] in words(name))
            if slots and singular(word[0]) in said.describing - self.vocabulary and not said.introduces(word.span()):
                found.append(Mention(*word.span(), SlotType.TEXT, slots))
        return found

    def slots_of(self, *kinds: SlotType) -> list[str]:
        return [name for name in self.intent.parameters if self.live.types[name] in kinds]

    def is_distinctive(self, span: Span) -> bool:
        """Among thousands of titles, some are everyday phrases."""
        return bool(self.said.only(span).describing - self.vocabulary)

    def at(self, command: Set, mention: Mention) -> Set:
        return replace(command, value=self.said.text[mention.start : mention.end], span=(mention.start, mention.end))

    def found(self, slot: str, mention: Mention, kind: type[Set] = Set) -> Set:
        return self.at(kind(slot, "", source="rule"), mention)
