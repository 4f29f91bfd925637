"""Words for an API's operation: its name, what it is about, what it does, and how people ask for it."""

import re
from collections.abc import Iterable

from app.language.english import article, capitalised, word_set
from app.language.parameters import noun
from app.language.phrasing import lexicon
from app.language.values.words import identifier_words

_ACTIONS = word_set("get list find search add set update check cancel create delete")
_NOT_A_THING = word_set("api rest me self json search query list find all")
_VERB_OF_METHOD = {"GET": "get", "POST": "create", "PUT": "update", "PATCH": "update", "DELETE": "delete"}
_PROGRESS = word_set("status tracking eta")
_PURCHASES = word_set("order purchase checkout")
_AS_A_JOB = (
    (r"^(?:this (?:endpoint|operation|method|api|call|request) (?:will |is used to )?|use this \w+ to )", ""),
    (r"\b(?:my|the (?:current|authenticated|logged.in) user's)\b", "your"),
)


def thing_at(path: str) -> str:
    """What a URL's path is about: "order" for `/v1/orders/{id}/cancel`."""
    segments = path.strip("/").split("/")
    for at, segment in reversed(list(enumerate(segments))):
        parts = identifier_words(segment.partition(":")[0].partition(".")[0])
        if not parts or "{" in segment or "by" in parts or parts[0] in _NOT_A_THING or re.match(r"v?[0-9]", segment):
            continue
        ends_a_record = at == len(segments) - 1 > 0 and "{" in segments[at - 1] and not parts[1:]
        is_verb = lexicon.is_verb(parts[0]) if ends_a_record else _is_action(parts[0])
        if not is_verb:
            return noun(" ".join(parts))
    return ""


def job_description(summary: str, name: str, method: str, path: str) -> str:
    """Starts with a verb where it can, and speaks to the user: "List your orders"."""
    text = summary.rstrip(".")
    for pattern, replacement in _AS_A_JOB:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if method == "GET":
        text = re.sub(r"(?i)^(?:returns?|retrieves?|fetch(?:es)?)\b", "get", text)
    if not text and (spoken := identifier_words(name))[1:] and _is_action(spoken[0]):
        text = " ".join(spoken)
    thing = thing_at(path) or "record"
    is_list = method == "GET" and not path.endswith("}")
    return capitalised(text or (f"get the {thing} list" if is_list else f"{_VERB_OF_METHOD[method]} {_one(thing)}"))


def job_name(method: str, path: str) -> str:
    """`GET /orders/{id}` as `get_orders_by_id`."""
    parts = identifier_words(re.sub(r"/(?:api|v[0-9.]+)(?=/)", "", path).replace("{", "by "))
    return "_".join([_VERB_OF_METHOD.get(method, method.lower()), *parts])


def job_examples(method: str, path: str, results: Iterable[str]) -> tuple[str, ...]:
    """Everyday requests that share few words with a programmer's summary."""
    thing, said = thing_at(path), {word for name in results for word in identifier_words(name)}
    if method == "GET" and path.endswith("}") and thing and said & _PROGRESS:
        return f"Where is my {thing}?", f"Any news on my {thing}?", f"Track my {thing}"
    if method == "POST" and thing in _PURCHASES and noun(path.rpartition("/")[2]) == thing:
        return "I want to buy something", "Can I get a couple of these?", "I would like to purchase some items"
    return ()


def _is_action(word: str) -> bool:
    return word in _ACTIONS or (lexicon.is_verb(word) and not lexicon.is_noun(word))


def _one(thing: str) -> str:
    return f"{article(thing)} {thing}"
