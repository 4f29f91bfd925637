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
_TYPES = list(SlotType)[: list(SlotType).index(SlotType.TEXT) + 1]
TYPE_FLAG = {kind: len(Flag) + min(i, len(_TYPES) - 1) for i, kind in enumerate(SlotType)}
ACT_FLAG = {kind: len(Flag) + len(_TYPES) + i for i, kind in enumerate(_HEARD_ACTS)}
FLAG_COUNT = len(Flag) + len(_TYPES) + len(ACT_FLAG)
