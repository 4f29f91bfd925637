"""What the names in an API's definition say, and words for the parts that it leaves undescribed."""

import html
import re
from collections.abc import Collection, Sequence

from app.language.english import capitalised, word_set
from app.language.outcomes import WRAPPERS, field_name
from app.language.phrasing.identifiers import name_in_words
from app.language.values.words import identifier_words, singular
from cache_store.schema import SlotType

MAX_DESCRIPTION_CHARS = 300

_UPPER = word_set("to until till before end ends max lte latest")
_CALLERS = word_set("customer user account member")
_OWN = word_set("x my current from source owner")
_IDS = word_set("id uuid guid gid")
_VAGUE = _IDS | word_set("name type kind status state code value number key title description label text url")
_KINDS_OF_NAME = word_set("first last middle full given family display")
_QUANTITIES = word_set("quantity qty count units")
_NAMING = ("name", "title", "product", "item", "dish", "sku", "id")
_PAGING = word_set(
    "limit offset skip page pagenumber pageindex pagesize perpage cursor pagetoken nextpagetoken nexttoken maxresults "
    "startingafter endingbefore"
)
_ENVELOPE = _PAGING | word_set(
    "count total totalcount totalitems totalresults totalpages pages size next nextcursor nextpage previous prev "
    "hasmore more links meta metadata pagination paging object kind etag ok success status message code error errors "
    "warnings requestid"
)
_COLLECTIONS = WRAPPERS | word_set("items records entries content hits list values rows")
_MOMENT_WORDS = word_set("at on time date datetime timestamp utc iso when dt")
_MARKUP = ((r"<[^<>]*>", " "), (r"\[([^\[\]]*)\]\([^()]*\)", r"\1"), (r"[`*]|^#+ ", ""))


def is_upper_limit(name: str) -> bool:
    return not _UPPER.isdisjoint(identifier_words(name))


def is_id(name: str) -> bool:
    return not _IDS.isdisjoint(identifier_words(name)[-1:])


def names_the_caller(name: str) -> bool:
    """True of `customerId` and `from_account_id`, and not of `to_account_id`."""
    parts = [part for part in identifier_words(name) if part not in _OWN]
    return any("".join(parts) == caller + ending for caller in _CALLERS for ending in _IDS)


def is_credential(name: str) -> bool:
    return field_name(name).endswith(("apikey", "apitoken", "accesstoken", "authtoken", "subscriptionkey"))


def is_vague(name: str) -> bool:
    """It needs its owner's name to make sense."""
    return field_name(name) in _VAGUE


def is_paging(name: str) -> bool:
    return field_name(name) in _PAGING


def is_quantity(name: str) -> bool:
    return not _QUANTITIES.isdisjoint(identifier_words(name)[-1:])


def is_money(name: str) -> bool:
    return identifier_words(name)[-1:] == ["total"]


def naming_field(names: Sequence[str]) -> str:
    """The one that best says which thing a list's entry is."""
    return next((name for head in _NAMING for name in names if identifier_words(name)[-1:] == [head]), names[0])


def only_wraps(key: str, others: Collection[str], thing: str) -> bool:
    """Whether a reply is an envelope around `key`, as `{orders, total}` is and `{id, total, items}` is not."""
    own = [name for name in others if field_name(name) not in _ENVELOPE]
    is_named = field_name(key) in _COLLECTIONS or noun(key) == thing
    return not own or (is_named and not any(is_id(name) or is_vague(name) for name in own) and len(own) <= 3)


def noun(name: str) -> str:
    """`lineItems` as "line item", and nothing for a word such as `data`."""
    parts = identifier_words(name)
    return " ".join([*parts[:-1], singular(parts[-1])]) if parts and field_name(name) not in WRAPPERS else ""


def qualified(name: str, owner: str) -> str:
    parts = identifier_words(name)
    return "_".join([*(word for word in owner.split() if word not in parts), *parts]) or name


def half_of(name: str, kind: SlotType) -> str:
    """`startsAt` as `start_date` or `start_time`."""
    return "_".join([*(singular(part) for part in identifier_words(name) if part not in _MOMENT_WORDS), kind.value])


def slot_description(name: str, owner: str) -> str:
    """ "ID of the order", "Reason for the return", "Size of the item"."""
    label = name_in_words(name).removeprefix(f"{owner} ")
    if not owner or set(owner.split()) & set(label.split()):
        return capitalised(label)
    first, _, head = label.rpartition(" ")
    if first and (is_id(name) or head == "name") and first not in _KINDS_OF_NAME:
        return capitalised(f"{head} of the {first}")
    return capitalised(label if owner.endswith("ing") else f"{label} {'for' if head == 'reason' else 'of'} the {owner}")


def plain(markup: object) -> str:
    """The first paragraph of Markdown or HTML, cut at a sentence if it is long."""
    text = markup[:4000].strip().partition("\n\n")[0] if isinstance(markup, str) else ""
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    text = " ".join(html.unescape(text).split())
    return text if len(text) <= MAX_DESCRIPTION_CHARS else text[:MAX_DESCRIPTION_CHARS].rsplit(". ", 1)[0]
