"""The sentence for a cue when the generator has none that passes the checks."""

import re

from app.language.english import capitalised, listing
from app.language.labels import direct_question, statement
from app.wording.cues import Cue, Purpose, Role, Subject

_ATTACHED = {Role.CITY: "in", Role.ADDRESS: "at", Role.DATE: "on", Role.TIME: "at"}
_SAYS_NO_MORE_THAN_ITS_ROLE = re.compile(r"(?:street |event |show )?(?:city|town|area|location|address|date|day|time)")
_PLURAL = re.compile(r"(?:[\w-]+ ){0,1}[\w-]+(?<![sui'])s")


def plain_sentence(cue: Cue) -> str:
    task = cue.task or "do that"
    match cue.purpose:
        case Purpose.ASK:
            return _question(cue.subjects[0])
        case Purpose.PROPOSE:
            return f"Should the {cue.subjects[0].label} be {{0}}?"
        case Purpose.TELL | Purpose.SUGGEST | Purpose.PRESENT:
            return _result(cue)
        case Purpose.AFFIRM | Purpose.DENY:
            return capitalised(boolean_clause(cue.subjects[0], cue.purpose is Purpose.AFFIRM)) + "."
        case Purpose.COUNT:
            return "I found {0} results."
        case Purpose.INVITE:
            return f"Would you like to {task}?"
        case Purpose.SUCCEED:
            return f"Your request to {task} has gone through." if cue.task else "That has been done."
        case Purpose.FAIL:
            return f"Sorry, I was unable to {task}."
        case Purpose.MORE:
            return "Is there anything else I can help you with?"
        case Purpose.FAREWELL:
            return "Goodbye."


def boolean_clause(subject: Subject, true: bool) -> str:
    return statement(subject.clause, true) or f"{boolean_topic(subject)}: {'yes' if true else 'no'}"


def boolean_topic(subject: Subject) -> str:
    if subject.clause.startswith("whether to "):
        return subject.clause.removeprefix("whether to ")
    return subject.about if subject.about and not subject.clause else subject.label


def _question(subject: Subject) -> str:
    if subject.role is Role.BOOLEAN:
        if subject.clause.startswith("whether to "):
            return f"Would you like to {boolean_topic(subject)}?"
        if subject.clause:
            return capitalised(direct_question(subject.clause) or f"can you tell me {subject.clause}") + "?"
        return f"{capitalised(boolean_topic(subject))}: yes or no?"
    if subject.role is Role.NUMBER and (things := _counted(subject)):
        return f"How many {things}?"
    if subject.is_person:
        return f"Who is the {subject.label}?"
    if subject.clause:
        return f"Can you tell me {subject.clause}?"
    if subject.label in ("date", "day", "time"):
        return f"For what {subject.label}?"
    is_one_of_many = subject.about.startswith((f"name of the {subject.label}", f"{subject.label} who"))
    if (is_one_of_many or subject.role in (Role.CITY, Role.CHOICE)) and " " not in subject.label:
        return f"Which {subject.label}?"
    return f"What {_is(subject)} {'your' if subject.about.startswith('your ') else 'the'} {subject.label}?"


def _counted(subject: Subject) -> str:
    things = subject.label.removeprefix("number of ")
    return things if things != subject.label or _PLURAL.fullmatch(things) else ""


def _is(subject: Subject) -> str:
    return "are" if _PLURAL.fullmatch(subject.label) and " of " not in subject.label else "is"


def _result(cue: Cue) -> str:
    marked = [(f"{{{place}}}", subject) for place, subject in enumerate(cue.subjects)]
    sentences = []
    is_named = cue.subjects[0].role is Role.NAME
    if is_named:
        opening = [marked.pop(0)[0]]
        for role, preposition in _ATTACHED.items():
            for mark, subject in marked:
                if subject.role is role and not subject.names and _SAYS_NO_MORE_THAN_ITS_ROLE.fullmatch(subject.label):
                    opening.append(f"{preposition} {mark}")
                    marked.remove((mark, subject))
                    break
        sentences.append(
            ("How about {}?" if cue.purpose is Purpose.SUGGEST else "There is {}.").format(" ".join(opening))
        )
    clauses = [_clause(mark, subject, is_named) for mark, subject in marked]
    runs = [clauses] if len(clauses) <= 3 else [clauses[:-2], clauses[-2:]]
    return " ".join(sentences + [capitalised(listing(run)) + "." for run in runs if run])


def _clause(mark: str, subject: Subject, is_named: bool) -> str:
    if subject.role is Role.NUMBER and (things := _counted(subject)):
        return f"{'it has' if is_named else 'there are'} {mark} {things}"
    return f"the {subject.label} {_is(subject)} {mark}"
