"""The policy for transactions: read one back, and run it on consent."""

from app.dialog import results
from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.consent import Verdict, judge, objection
from app.dialog.state import Exchange
from app.dialog.task import Steps, Task
from app.language.assent_phrases import RESERVATION
from app.language.values import display
from app.language.values.words import identifier_words, words
from models.types import UserAct

MAX_NEWS = 3
"""How many of the values that a transaction returns, such as a reference, are told unasked."""
_OUTCOMES = {"ok": ActKind.NOTIFY_SUCCESS, "unknown": ActKind.NOTIFY_UNKNOWN}


def transact(task: Task, read_back: ApiCall | None) -> Steps:
    """`read_back` is the call that the last reply read back, if it read one back."""
    frame, changes, call = task.frame, task.changes, task.call
    verdict = Verdict.UNCLEAR
    if call == read_back and not changes.problems and not changes.cleared:
        verdict = judge(task.message.text, task.reading, _repeatable(task))
    elif not (frame.settled or task.is_altered or task.is_asked_for or changes.values or changes.accepted):
        verdict = objection(task.message.text, task.reading)
    if verdict != Verdict.UNCLEAR:
        frame.settled = True
    match verdict:
        case Verdict.CONSENT:
            return (yield from _run(task, call))
        case Verdict.REFUSAL:
            return [*task.answers(), Act(ActKind.DECLINED)]
        case Verdict.POSTPONEMENT:
            return [Act(ActKind.POSTPONED)]
    if frame.settled:
        return task.answers()
    answers = [act for act in task.answers() if act.kind == ActKind.INFORM or not task.is_new]
    if read_back and task.reading.has(UserAct.REQUEST) and not (answers or task.is_altered):
        answers = [Act(ActKind.NO_ANSWER)]
    if task.has_run_before and not task.is_asked_for:
        answers.append(Act(ActKind.WOULD_BE_ANOTHER))
    question = task.question()
    # A correction that cannot be used leaves the old values whole, so they are read back again.
    still_stands = task.call == read_back and changes.problems and len(question) > 1
    if question and not still_stands:
        return answers + question
    return answers + question[:1] + ask_consent(task)


def ask_consent(task: Task) -> list[Act]:
    task.state.read_back = call = task.call
    done = task.frame.transaction
    warning = [Act(ActKind.ALREADY_DONE)] if done and done.call == call and done.result.status == "ok" else []
    confirmations = [Act(ActKind.CONFIRM, name, (value,)) for name, value in call.parameters.items()]
    return warning + (confirmations or [Act(ActKind.CONFIRM)])


def _repeatable(task: Task) -> list[str]:
    """The words that a yes may repeat: the task's, and those of values that are known to be the ones read back."""
    live, call = task.live, task.call
    values = {name: value for name, value in call.parameters.items() if not live.schema.slot[name].is_boolean}
    spoken = words(" ".join(display(live.types[name], value) for name, value in values.items()))
    # A bare number could be meant for another slot, so it counts only where the tracker has matched it to its own.
    matched = [update.value for update in task.reading.updates if update.span and update.slot in values]
    described = [word for word in words(task.intent.description) if not RESERVATION.fullmatch(word)]
    return [
        *filter(str.isalpha, spoken),
        *described,
        *matched,
        *identifier_words(" ".join([task.intent.name, *values])),
    ]


def _run(task: Task, call: ApiCall) -> Steps:
    result = yield call
    task.frame.transaction = done = Exchange(call=call, result=result)
    task.frame.slots |= {name: value for name, value in call.parameters.items() if name in task.live.schema.settable}
    if result.reason:
        return [Act(ActKind.NOT_CONNECTED)]
    row = results.visible(task.live, done.row) if result.status == "ok" else {}
    news = [name for name in row if name not in {*call.parameters, *task.live.columns, *task.reading.requested}][
        :MAX_NEWS
    ]
    outcome = Act(_OUTCOMES.get(result.status, ActKind.NOTIFY_FAILURE))
    return [outcome, *results.answers(task.live, news, row), *task.answers()]
