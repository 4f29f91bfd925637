"""Sentences about the conversation and its tasks, which need no slot's value."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence
from app.language.phrasing.tasks import job_phrase
from app.wording import bookings, refusals, results, surveys
from app.wording.scene import Scene

_FIXED = {
    ActKind.OFFER_INTENT: "Would you like to {task}?",
    ActKind.REQ_MORE: "Is there anything else I can help you with?",
    ActKind.GOODBYE: "Goodbye, and have a good day.",
    ActKind.NO_MORE_RESULTS: "Those are all the results I have.",
    ActKind.UNDONE: "Okay, I've undone that change.",
    ActKind.NOTHING_TO_UNDO: "There's nothing to undo.",
    ActKind.NOTIFY_UNKNOWN: (
        "I sent your {request}, but I can't tell whether it went through. Please check before you try again."
    ),
    ActKind.UNSETTLED: "Your earlier request to {job} may have gone through, so another one could be a duplicate.",
    ActKind.WENT_THROUGH: "Your earlier request to {job} went through.",
    ActKind.DID_NOT_GO_THROUGH: "Your earlier request to {job} didn't go through.",
    ActKind.NOTHING_SENT: "I haven't sent any request in this conversation.",
    ActKind.ALREADY_DONE: "That has already been done, so I haven't done it again.",
    ActKind.WOULD_BE_ANOTHER: "I can't change what I have already sent, so this would be a second request.",
    ActKind.STANDS: "Your earlier request still stands.",
    ActKind.DECLINED: "Okay, I haven't done that. What would you like to change?",
    ActKind.WHAT_TO_CHANGE: "What would you like to change about your {booking}?",
    ActKind.POSTPONED: "Okay, I haven't done that. Just ask again when you're ready.",
    ActKind.NEEDS_YES: "I need a clear yes before I can go ahead.",
    ActKind.NOTHING_PENDING: "Nothing is waiting for your confirmation. What would you like to do?",
    ActKind.CANCELLED: "Okay, I won't go ahead with that.",
    ActKind.CANNOT_UNDO: "Sorry, that has already gone through, and I can't undo it from here.",
    ActKind.NOT_CONNECTED: "Sorry, I can't help you {task} yet, because that service hasn't been connected.",
    ActKind.QUEUED: "After this, I'll help you {job}.",
    ActKind.NEXT_UP: "Would you still like to {job}?",
    ActKind.RESTARTED: "Okay, let's start over.",
    ActKind.GREET: "Hello!",
    ActKind.WELCOME: "You're welcome.",
    ActKind.IDENTITY: "I'm an automated assistant, not a person.",
    ActKind.OUT_OF_SCOPE: "Sorry, I can't help with that.",
    ActKind.NOT_UNDERSTOOD: "Sorry, I didn't catch that.",
    ActKind.STUCK: (
        "I'm having trouble with this, so I've noted that you may need a person. You can say \"cancel\" to stop here."
    ),
    ActKind.HANDOFF: "I'm an automated assistant, and I've noted that you'd like to talk to a person.",
}
_MADE = {
    "order": "Your order has been placed.",
    "purchase": "Your purchase is complete.",
    "payment": "Your payment has gone through.",
}


def notice(scene: Scene, acts: Sequence[Act]) -> str:
    """`acts` are all of one kind."""
    kind = acts[0].kind
    if kind not in _FIXED:
        return _SAID_BY[kind](scene, acts)
    task = scene.task.phrase
    return _FIXED[kind].format(
        task=task, request=scene.task.request, job=_jobs(acts, "and") or task, booking=scene.booking
    )


def _success(scene: Scene, acts: Sequence[Act]) -> str:
    """Claims that something is done only where the back end's accepting it is all that there is to do."""
    task = scene.task
    if task.dealing:
        return _MADE.get(task.dealing, f"Your {task.dealing} is confirmed.")
    if task.done:
        return f"I've {task.done}."
    return f"Your {task.request} has gone through."


def _failure(scene: Scene, acts: Sequence[Act]) -> str:
    if scene.intent and not scene.intent.is_transactional:
        return "Sorry, I wasn't able to get any results."
    request = scene.task.dealing or scene.task.request
    return f"Sorry, your {request} didn't go through."


def _word_for_word(scene: Scene, acts: Sequence[Act]) -> str:
    return " ".join(value.strip() for act in acts for value in act.values)


def _reason(scene: Scene, acts: Sequence[Act]) -> str:
    text = _word_for_word(scene, acts)
    return text and sentence(text)


def _which_question(scene: Scene, acts: Sequence[Act]) -> str:
    questions = [f'"{value}"' for act in acts for value in act.values]
    asked = f"Did you mean {listing(questions, 'or') or 'something else'}"
    return asked if asked.endswith('?"') else f"{asked}?"


def _which_job(scene: Scene, acts: Sequence[Act]) -> str:
    return f"Would you like to {jobs}?" if (jobs := _jobs(acts, "or")) else "What would you like to do?"


def _capabilities(scene: Scene, acts: Sequence[Act]) -> str:
    jobs, has_answers = _jobs(acts, "or"), any(act.detail == "answers" for act in acts)
    if not jobs:
        return "I can answer common questions." if has_answers else "No services have been set up yet."
    return f"I can help you {jobs}." + " I can also answer common questions." * has_answers


def _unavailable(scene: Scene, acts: Sequence[Act]) -> str:
    if labels := [scene.label(act.slot).definite for act in acts if act.slot]:
        return f"Sorry, I can't take {listing(labels, 'or')} into account at the moment."
    if jobs := _jobs(acts, "or"):
        return f"Sorry, I can't help you {jobs} at the moment."
    return "Sorry, that is no longer available, so I can't go on with it."


def _resumed(scene: Scene, acts: Sequence[Act]) -> str:
    opening = "Next, let's turn" if acts[0].detail == "next" else "Let's get back"
    return f"{opening} to your {scene.task.request}."


def _jobs(acts: Sequence[Act], joint: str) -> str:
    jobs = list(dict.fromkeys(job_phrase(value) for act in acts for value in act.values))
    if jobs[1:] and any(f" {word} " in job for job in jobs for word in ("and", "or")):
        return f"{'; '.join(jobs[:-1])}; {joint} {jobs[-1]}" if jobs[2:] else f"{jobs[0]}, {joint} {jobs[1]}"
    return listing(jobs, joint)


_SAID_BY = {
    **results.SAID_BY,
    **surveys.SAID_BY,
    **bookings.SAID_BY,
    **refusals.SAID_BY,
    ActKind.NOTIFY_SUCCESS: _success,
    ActKind.NOTIFY_FAILURE: _failure,
    ActKind.ANSWER: _word_for_word,
    ActKind.REASON: _reason,
    ActKind.CLARIFY_QUESTION: _which_question,
    ActKind.CLARIFY_INTENT: _which_job,
    ActKind.CAPABILITIES: _capabilities,
    ActKind.UNAVAILABLE: _unavailable,
    ActKind.RESUMED: _resumed,
}
