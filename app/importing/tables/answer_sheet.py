"""A sheet of questions and answers, or of titles and bodies."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from app.importing.tables.header import header_key
from app.importing.tables.table import Table
from app.language import headings
from cache_store.errors import InvalidError, TooLargeError
from cache_store.schema import MAX_ANSWERS, Answer, question_key


@dataclass(frozen=True, slots=True)
class AnswerSheet:
    table: Table
    question_at: int
    answer_at: int
    examples_at: int | None

    @classmethod
    def of(cls, table: Table, searched: Collection[str] = ()) -> Self | None:
        """None if it is some other table, as it is if a search has a slot for the column of answers."""
        keys = [header_key(title) for title in table.header]
        question, answer, examples = (
            _place(keys, names) for names in (headings.QUESTIONS, headings.ANSWERS, headings.REPHRASINGS)
        )
        if question is None or answer is None or keys[answer] in map(header_key, searched):
            return None
        return cls(table, question, answer, examples)

    @property
    def unused_columns(self) -> list[str]:
        used = (self.question_at, self.answer_at, self.examples_at)
        return [title for at, title in enumerate(self.table.header) if title and at not in used]

    def answers(self) -> list[Answer]:
        found: dict[str, tuple[int, Answer]] = {}
        for line, cells in self.table.records():
            if not (cells[self.question_at] or cells[self.answer_at]):
                continue
            answer = self._answer(line, cells)
            first_line, first = found.setdefault(question_key(answer.question), (line, answer))
            if first.answer != answer.answer:
                raise InvalidError(
                    f"Lines {first_line} and {line} answer {answer.question[:80]!r} differently. Keep one."
                )
            if len(found) > MAX_ANSWERS:
                raise TooLargeError(f"A service may have {MAX_ANSWERS:,} answers.")
        if not found:
            self.table.refuse_empty()
        return [answer for _, answer in found.values()]

    def _answer(self, line: int, cells: Sequence[str]) -> Answer:
        examples = [] if self.examples_at is None else re.split(r"[\n;|]|(?<=\?)[, ]+", cells[self.examples_at])
        try:
            return Answer(
                question=" ".join(cells[self.question_at].split()),
                answer=cells[self.answer_at],
                examples=tuple(filter(str.strip, examples)),
            )
        except ValidationError as error:
            cause = error.errors()[0]
            problem = (
                "is empty. Fill it in or remove the line" if cause["type"] == "string_too_short" else "is too long"
            )
            raise InvalidError(f"Line {line}: the {cause['loc'][0]} cell {problem}.") from None


def _place(keys: Sequence[str], names: Sequence[str]) -> int | None:
    return next((keys.index(key) for key in map(header_key, names) if key in keys), None)
