"""Loads a sheet's answers into a service."""

from collections.abc import Sequence

from app.service.editor import Editor
from app.service.loads import Changes, RowsReport
from cache_store import edits
from cache_store.schema import MAX_EXAMPLES, Answer, Service, question_key


def load_answers(
    editor: Editor, name: str, answers: Sequence[Answer], replaces: bool, dry_run: bool, if_match: str | None = None
) -> RowsReport:
    """An answer that is loaded again keeps the examples that it has gained, and stays off if it was disabled."""

    def change(old: Service) -> Service:
        loaded = {question_key(new.question): _updated(old, new) for new in answers}
        return edits.with_answers(old, list((loaded if replaces else old.answer | loaded).values()))

    if dry_run:
        version, record = editor.catalog.current().version, editor.get(name)
        after, changes = change(record.schema), _changes(record.schema, answers, replaces)
    else:
        edited = editor.edit(name, change, f"{'replace' if replaces else 'append'} answers ({len(answers)})", if_match)
        version, record, after, changes = edited.version, edited.record, edited.record.schema, None
    return RowsReport(
        version=version,
        revision=record.revision,
        loaded=len(answers),
        total=len(after.answers),
        slots_without_column=[],
        unused_columns=[],
        changes=changes,
    )


def _updated(service: Service, new: Answer) -> Answer:
    old = service.answer.get(question_key(new.question), new)
    examples = tuple(dict.fromkeys([*new.examples, *old.examples]))[:MAX_EXAMPLES]
    return new.model_copy(update={"examples": examples, "enabled": old.enabled})


def _changes(service: Service, answers: Sequence[Answer], replaces: bool) -> Changes:
    pairs = [(old, new) for new in answers if (old := service.answer.get(question_key(new.question)))]
    return Changes(
        added=len(answers) - len(pairs),
        repeated=len(pairs),
        changed=sum(old.answer != new.answer for old, new in pairs),
        removed=len(service.answers) - len(pairs) if replaces else 0,
    )
