"""What every protocol returns for a dialogue, and how that adds up to a report."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

ALL, SEEN, UNSEEN = "all", "seen", "unseen"


@dataclass(frozen=True, slots=True)
class Mark:
    """One unit's score from 0 to 1, or a number of faults."""

    measure: str
    services: tuple[str, ...]
    value: float
    is_count: bool = False


@dataclass(frozen=True, slots=True)
class Mistake:
    cause: str
    account: str


@dataclass(frozen=True, slots=True)
class Sentence:
    """A reply and its reference, both delexicalised."""

    service: str
    reply: str
    reference: str


@dataclass(slots=True)
class Outcome:
    marks: list[Mark] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)

    @staticmethod
    def joined(outcomes: Iterable["Outcome"]) -> "Outcome":
        whole = Outcome()
        for outcome in outcomes:
            whole.marks += outcome.marks
            whole.mistakes += outcome.mistakes
            whole.sentences += outcome.sentences
        return whole


class Score(BaseModel):
    value: float
    """A percentage, unless it is a count."""
    units: int
    is_count: bool = False


class Report(BaseModel):
    protocol: str
    split: str
    scores: dict[str, dict[str, Score]]
    """By group, then by measure."""
    causes: dict[str, int]


def groups(services: Sequence[str], seen: Collection[str]) -> Iterator[str]:
    """A unit with several services is seen only if they all are."""
    yield ALL
    if services and seen:
        yield SEEN if all(service in seen for service in services) else UNSEEN
    yield from dict.fromkeys(services)


def summarise(protocol: str, split: str, outcome: Outcome, seen: Collection[str]) -> Report:
    marks: dict[str, dict[str, list[Mark]]] = defaultdict(lambda: defaultdict(list))
    for mark in outcome.marks:
        for group in groups(mark.services, seen):
            marks[group][mark.measure].append(mark)
    order = sorted(marks, key=lambda group: (group not in (ALL, SEEN, UNSEEN), group))
    scores = {group: {measure: _score(units) for measure, units in marks[group].items()} for group in order}
    causes = Counter(mistake.cause for mistake in outcome.mistakes)
    return Report(protocol=protocol, split=split, scores=scores, causes=dict(causes.most_common()))


def _score(marks: Sequence[Mark]) -> Score:
    total, is_count = sum(mark.value for mark in marks), marks[0].is_count
    return Score(value=total if is_count else 100 * total / len(marks), units=len(marks), is_count=is_count)


def as_table(report: Report) -> str:
    measures = list(report.scores.get(ALL, {}))
    rows = [["", *measures]]
    rows += [[group, *(_cell(scores.get(name)) for name in measures)] for group, scores in report.scores.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    causes = ", ".join(f"{cause} {count}" for cause, count in report.causes.items())
    return "\n".join([f"{report.protocol} on {report.split}", *lines, *([f"Errors: {causes}"] if causes else [])])


def _cell(score: Score | None) -> str:
    return "-" if score is None else f"{score.value:.{0 if score.is_count else 1}f} ({score.units})"


def as_dump(mistakes: Sequence[Mistake]) -> str:
    """The commonest cause first."""
    sections = []
    for cause, count in Counter(mistake.cause for mistake in mistakes).most_common():
        sections += [f"## {cause}: {count}", *sorted(mistake.account for mistake in mistakes if mistake.cause == cause)]
    return "".join(f"{section}\n\n" for section in sections)
