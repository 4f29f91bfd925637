"""The question that asks the customer for a slot's value."""

import re

from app.language.english import word_set
from app.language.phrasing import lexicon
from app.language.phrasing.clauses import direct_question, read_clause, which_question
from app.language.phrasing.lexicon import QUESTION_WORDS, core, head
from app.language.phrasing.roles import Field, Role, is_general
from app.language.phrasing.tasks import Task

_PAYS = word_set("send pay transfer donate deposit withdraw borrow add give invest request")
_TROUBLES = word_set("problem issue fault complaint damage incident symptoms concern")
_DESCRIPTION = re.compile(r"^(?:description|details) of (?:the |your )?| description$")
_MEASURED = word_set("seconds minutes hours days nights weeks months years people guests passengers adults children")
_ATTRIBUTES = word_set("size colour color type kind level length style flavour flavor finish class")
_SORTS = ("kind", "type")
_GIVEN = word_set("name title reason subject message note comment text description details question address ID number")


def question(field: Field, task: Task, is_picked: bool) -> str:
    """`is_picked` says that the value is one of some things that exist, as a hotel is and an inscription is not."""
    role, label = field.role, field.label
    if label.is_yours:
        return _what(field)
    if (asked := direct_question(field.about) or which_question(field.about)) and not label.counted:
        return asked
    if field.about.startswith("any ") and lexicon.is_plural(head(field.about.removeprefix("any "))):
        return f"do you have {field.about}"
    if label.text.startswith("place you're "):
        return label.text.replace("place you're", "where are you")
    match role:
        case Role.NUMBER if label.counted:
            return _how_many(field, task)
        case Role.NUMBER if label.text == "quantity" and task.acquires:
            return "how many would you like"
        case Role.AMOUNT if label.text in ("amount", "amount of money") and task.verb in _PAYS:
            return f"how much would you like to {task.verb}"
        case Role.AMOUNT if found := re.fullmatch(r"(?:amount|sum|money)(?: of money)? (to (?!be )\w+)", label.text):
            return f"how much would you like {found[1]}"
        case Role.DATE | Role.TIME:
            return _when(field, task)
        case Role.TEXT | Role.PROSE if head(trouble := _DESCRIPTION.sub("", label.text)) in _TROUBLES:
            return f"can you describe the {trouble}"
        case Role.TEXT | Role.PROSE if label.text.startswith("description of "):
            return f"can you describe {label.text.removeprefix('description of ')}"
        case Role.PERSON if not re.search(r"name", label.text) and not (is_picked and " " not in label.text):
            return f"who {label.be} {label.definite}"
        case Role.CITY if label.text in ("city", "town", "city or town", "town or city"):
            where = "should I look in" if task.finds else "is it in" if task.acquires else "is it for"
            return f"which {label.text} {where}"
        case Role.CHOICE if field.about.startswith("whether ") and (clause := read_clause(field.about[8:])):
            return clause.question
        case Role.CHOICE:
            return _which(field, task)
        case Role.TEXT | Role.PERSON if (is_picked and head(label.thing) not in _GIVEN) or head(label.text) in _SORTS:
            return _which(field, task)
    return _what(field)


def _what(field: Field) -> str:
    label = field.label
    described = re.sub(r"^(?:the|an?) ", "", field.about)
    # "What's the reason?" leaves more to guess than "What's the reason for cancelling?"
    says_more = described.startswith(f"{label.text} ") and core(described) == label.text and len(described.split()) < 8
    text = f"the {described}" if says_more and not label.is_yours and " " not in label.text else label.definite
    if label.text == f"{label.thing} name" and not label.is_yours and lexicon.is_countable(head(label.thing)):
        text = f"the name of the {label.thing}"
    return f"what are {text}" if label.be == "are" else f"what's {text}"


def _which(field: Field, task: Task) -> str:
    thing = field.label.thing
    if core(thing) != thing and not re.fullmatch(r"(?:type|kind|level|class|size) of [\w -]+", thing):
        return _what(field)
    thing = thing.replace(" of the ", " of ")
    if task.acquires:
        return f"{'what' if head(thing) in _ATTRIBUTES else 'which'} {thing} would you like"
    if head(thing) in _SORTS and " of " in thing:
        return f"what {thing} is it"
    if head(thing) in _ATTRIBUTES or head(thing) in _GIVEN or head(thing) in ("priority", "status", "condition"):
        return _what(field)
    return f"which {thing}" if lexicon.is_plural(head(thing)) else f"which {thing} is it"


def _how_many(field: Field, task: Task) -> str:
    things = field.label.counted
    if field.about.startswith("how many") and (asked := direct_question(field.about)):
        return asked
    if things in _MEASURED and task.acquires:
        return f"how many {things} is it for"
    is_bought = task.verb in ("order", "buy") or lexicon.singular(head(things)) == lexicon.singular(head(task.object))
    return f"how many {things} would you like" if is_bought and task.acquires else f"how many {things}"


def _when(field: Field, task: Task) -> str:
    noun = "date" if field.role is Role.DATE else "time"
    opening = "when" if field.role is Role.DATE else "what time"
    told = re.sub(r"^(?:the )?(?:date|day|time) (?=(?:the|your|you|it) )", "", field.about)
    is_clause = told != field.about or (len(told.split()) == 2 and not field.label.text.startswith(told))
    if is_clause and told.split()[0] not in QUESTION_WORDS and (clause := read_clause(told)):
        return f"{opening} {clause.question}"
    if is_general(field, task) and task.acquires and not re.search("depart|leav", field.label.text):
        return f"what {noun} would you like"
    if field.label.text in ("date", "day", "night", "time") and not field.about.startswith(f"{field.label.text} of "):
        return f"for what {field.label.text}"
    return _what(field)
