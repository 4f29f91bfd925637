"""The facts about a token, or a pair of tokens, that the tracker is told besides the words.

The order of every member is part of the shipped weights.
"""

from enum import IntEnum, auto

from cache_store.schema import SlotType
from models.types import SystemAct


class Flag(IntEnum):
    USER = 0
    SERVICE = auto()
    INTENT = auto()
    SLOT = auto()
    VALUE = auto()
    CARRIED = auto()
    FIRST = auto()
    NAME = auto()
    CAPITALISED = auto()
    MENTION_START = auto()
    KNOWN_NAME = auto()
    ECHO = auto()
    HAS_FLOOR = auto()
    OTHER_HAS_FLOOR = auto()
    USED_BEFORE = auto()
    ACTIVE = auto()
    TRANSACTIONAL = auto()
    SETTABLE = auto()
    CATEGORICAL = auto()
    BOOLEAN = auto()
    FILLED = auto()
    FILLED_DONTCARE = auto()
    REQUIRED = auto()
    OPTIONAL = auto()
    HAS_SYSTEM_VALUE = auto()
    SYSTEM_VALUE_DIFFERS = auto()
    REQUESTED = auto()
    PROPOSED = auto()
    OFFERED = auto()
    CONFIRMED = auto()
    INFORMED = auto()
    IN_TEXT = auto()
    FROM_USER = auto()
    LATEST = auto()
    STARTS = auto()
    ENDS = auto()
    CITY = auto()
    VENUE = auto()
    MULTIPLE = auto()
    OF_ITEM = auto()


class Relation(IntEnum):
    NONE = 0
    SAME_ELEMENT = auto()
    SAME_WORD = auto()
    VALUE_OF = auto()
    REQUIRES = auto()
    ALLOWS = auto()
    SAME_TYPE = auto()
    NAMES = auto()
    ECHOES = auto()
    WITHIN_TEXT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SAME_ROLE = auto()
    OTHER_ROLE = auto()


class Special(IntEnum):
    """What can happen to a slot besides taking a span, a listed value or a carried one."""

    UNCHANGED = 0
    DONTCARE = auto()
    SYSTEM = auto()
    CLEARED = auto()
    TRUE = auto()
    FALSE = auto()
    # Counts that are implied rather than said: "just me", "my wife and I".
    ONE = auto()
    TWO = auto()
    THREE = auto()
    FOUR = auto()
    TAGGED = auto()  # Several values, or an unwanted one: the tokens' tags tell them.


class Tag(IntEnum):
    """What may be so of a token of a value."""

    BEGINS = 0
    EXCLUDED = auto()  # Of a yes-or-no slot, a no.
    UNLISTED = auto()


class Step(IntEnum):
    """Which of a basket's items a value describes, given the values before it."""

    SAME = 0
    NEW = auto()
    PART = auto()  # "two pizzas, ONE of them large"
    EARLIER = auto()  # "a pizza and a salad, and make the PIZZA large"
    EVERY = auto()  # "both LARGE"


class Relevance(IntEnum):
    NONE = 0
    LEAVING = auto()
    FOCUS = auto()


IMPLIED_COUNTS = {Special.ONE: "1", Special.TWO: "2", Special.THREE: "3", Special.FOUR: "4"}

_HEARD_ACTS = (
    SystemAct.REQUEST,
    SystemAct.CONFIRM,
    SystemAct.OFFER,
    SystemAct.INFORM,
    SystemAct.OFFER_INTENT,
    SystemAct.NOTIFY_SUCCESS,
    SystemAct.NOTIFY_FAILURE,
    SystemAct.REQ_MORE,
)
TYPE_FLAG = {kind: len(Flag) + i for i, kind in enumerate(SlotType)}
ACT_FLAG = {kind: len(Flag) + len(TYPE_FLAG) + i for i, kind in enumerate(_HEARD_ACTS)}
FLAG_COUNT = len(Flag) + len(TYPE_FLAG) + len(ACT_FLAG)
