"""The set phrases that the analysis looks for. Patterns match lower-case words with no punctuation."""

import re
from enum import Enum, auto

from app.dialog.commands import Move
from app.language.assent_phrases import any_of
from app.language.negation import NEGATOR

FILLER = (
    r"(?:ok|okay|oh|ah|um+|uh+|erm?|hmm+|so|well|right|yeah|actually|sorry|anyway|please|pls|just|wait|hi|hey|hello)"
)
COURTESY = r"(?:please|pls|plz|thanks|thank you|thx|cheers)"
NOISES = frozenset({"hmm", "hm", "um", "umm", "uh", "er", "erm", "huh", "lol", "haha", "wait", "sorry", "well", "oh"})

_BOOKING = r"(?:booking|reservation|appointment|appt|order|table|slot|tickets?|seats?|room|place|session|class|visit)s?"
_MINE = rf"(?:my|our|the|that|this|an? existing|an?) (?:\w+ ){{0,2}}{_BOOKING}"
_IT = r"(?:it|that|this)"


class Cue(Enum):
    REFUSAL = auto()
    POSTPONEMENT = auto()
    CORRECTION = auto()
    AGAIN = auto()
    THERE = auto()
    SAME_DATE = auto()
    SAME_TIME = auto()
    SAME_EMAIL = auto()
    SAME_PHONE = auto()
    LOOKING = auto()
    ANY = auto()
    ANOTHER = auto()
    ADDING = auto()
    REMOVING = auto()
    LIST = auto()
    COUNT = auto()
    COMPARE = auto()
    DETAILS = auto()
    ABOUT_IT = auto()
    ANYONE = auto()
    THEIRS = auto()
    LOOK_UP_BOOKING = auto()
    CHANGE_BOOKING = auto()
    CANCEL_BOOKING = auto()


CUES = {
    Cue.REFUSAL: re.compile(
        rf"^(?:{FILLER} )*(?:n|no+|nope|nah|naw|negative|never|stop|abort)\b"
        rf"|\b{NEGATOR} (?:do|go|book|send|order|buy|pay|place|submit|confirm|proceed|want|bother|need)\b"
        rf"|\b(?:(?:scrap|scratch|forget|drop|leave|skip) {_IT}|never ?mind|nvm|changed my mind|called off)\b"
    ),
    Cue.POSTPONEMENT: any_of("""
        not (?:right |just )?(?:now|yet|today)|hold (?:on|off)|hang on|get back to you|sleep on it|^wait$|yet$
        (?<!hour )(?<!hours )(?<!minutes )(?<!day )(?<!days )(?<!week )(?<!bit )(?<!it )later
        (?:let me|lemme|i need to|i have to|i should|i must|ill) (?:double )?(?:check|ask|think|talk|speak)
    """),
    Cue.CORRECTION: any_of(f"""
        make (?:{_IT}|them|the)|chang(?:e|ing)|switch|swap|move|push|update|instead|rather|i (?:meant?|said)|correction
        (?:should|needs? to|has to|must|will) be|(?:how|what) about|prefer|replace
    """),
    Cue.AGAIN: any_of(
        "same(?! day| date| night| evening| morning| afternoon| time| e ?mail| phone| mobile)|again(?: please)?$"
    ),
    Cue.THERE: re.compile(r"(?<!\bis )(?<!\bare )(?<!\bhi )(?<!\bhey )(?<!\bhello )\bthere\b(?! is| are)"),
    Cue.SAME_DATE: any_of("(?:same|that) (?:day|date|night|evening|morning|afternoon)"),
    Cue.SAME_TIME: any_of("(?:same|that) time"),
    Cue.SAME_EMAIL: any_of("(?:same|that) e ?mail"),
    Cue.SAME_PHONE: any_of("(?:same|that) (?:phone|mobile)"),
    Cue.LOOKING: any_of("""
        find|search|look|looking for|recommend|suggest|options|availab\\w+|(?:is|are|whos|whats|anything) free|there any
        (?:whats?|which|whens?) (?:\\w+ ){0,3}(?:got|have|has|free|open|left)
    """),
    Cue.ANY: any_of("(?:who|what|which|when|where)ever|any(?:one|body|time|where)|any (?:time|day|of them)"),
    Cue.ANOTHER: any_of("other|another|else|next|more|different"),
    Cue.ADDING: any_of("add|also|another|as well|plus|too$|more|^and|throw in"),
    Cue.REMOVING: any_of("remove|delete|drop|scratch|(?:take|leave) (?:\\w+ ){0,4}(?:off|out)|forget|cancel|lose"),
    Cue.LIST: any_of("""
        list|(?:show|tell|give) me all|all (?:of )?(?:your|the) \\w+s
        (?:what|which) (?:other |different |kinds? of |sorts? of |types? of )?\\w+s (?:do|does|are|have|has|can|is)
    """),
    Cue.COUNT: any_of("how many (?:different|kinds|types|sorts)|how many \\w+s (?:do you|are there|have you)"),
    Cue.COMPARE: any_of("""
        differen(?:ce|ces) between|whats the difference|compared?|versus|vs|how do (?:\\w+ ){1,8}differ
        which (?:one |of (?:\\w+ ){1,8})?(?:is|has|costs) (?:the )?(?:\\w+er|more|less)
    """),
    Cue.DETAILS: any_of("(?:tell|know|hear) (?:me )?(?:more|about)|more (?:details|info\\w*)|details|describe"),
    Cue.ABOUT_IT: re.compile(rf"^(?:{FILLER} |and )*(?:is|are|does|do|has) (?:{_IT}|they)\b"),
    Cue.ANYONE: any_of("whoever|any(?:one|body)"),
    Cue.THEIRS: any_of("my|our|booked|reserved|ordered|(?:am|are) (?:i|we)|cant (?:make|come)"),
    Cue.LOOK_UP_BOOKING: any_of(f"""
        (?:look up|check|see|show|view|list|find)(?: me| on)? (?:my|our) (?:\\w+ )?{_BOOKING}
        (?:status of|details of|when is|whens|what time is) (?:my|our) (?:\\w+ )?{_BOOKING}
        ^(?:what are )?my {_BOOKING}$|what (?:have|did) i (?:got )?(?:book|order|reserv)\\w*|do i have an?y? {_BOOKING}
    """),
    Cue.CHANGE_BOOKING: any_of(f"(?:change|move|amend|modify|rearrange|rebook|shift) {_MINE}|reschedule"),
    Cue.CANCEL_BOOKING: any_of(f"(?:cancel|call off|delete|scrap) (?:{_MINE}|{_BOOKING})|cant make {_MINE}"),
}

# A message that is nothing but one of these needs no model.
_FORMULAE = {
    Move.AFFIRM: "yes|y",
    Move.DENY: "no|n|nope|pass|ill pass|i pass",
    Move.CANCEL: rf"cancel(?: {_IT})?|never ?mind|(?:forget|scrap) (?:about )?{_IT}|stop",
    Move.GREET: "(?:hi+|hey+|hello+|hiya|howdy|greetings|good (?:morning|afternoon|evening|day))(?: there| again)?",
    Move.THANK: "thanks?(?: you)?(?: (?:so|very) much| a lot)?",
    Move.GOODBYE: r"(?:(?:thanks?(?: you)?|cheers|no|thats all) )*(?:good ?bye|bye(?: bye| now)?|see (?:you|ya))",
    Move.HELP: "(?:i need |can you )?(?:some )?help(?: me)?|what can you do",
    Move.RESTART: "restart|start (?:over|again)",
    Move.UNDO: rf"(?:no )?(?:undo|revert|go back|back|(?:put|change|set) {_IT} back|take that back)"
    r"(?: (?:that|it|this|my|the|a|one|to|what|how|was|i|had|said|first|before|last|previous|change|step|and|keep|rest"
    r"|original|day|date|time|amount|number|name))*",
    Move.SKIP: r"skip(?: \w+)?(?: one| question)?|(?:im )?not (?:sure|relevant|applicable)|no (?:idea|preference)"
    r"|(?:i )?(?:dont|do not) (?:know|care|mind|remember|have (?:it|one|that))|idk|dunno|n a|any(?:thing| one)?"
    r"|either|whatever|(?:it )?doesnt matter",
    Move.ASK_OUTCOME: rf"(?:did|has|was|is) (?:{_IT}|(?:the|my) \w+) (?:been |get )?"
    r"(?:go through|gone through|work|worked|succeed|sent|paid|booked|done|successful|confirmed)|was i charged",
    Move.RETRY: rf"(?:can you )?(?:try|resend|retry)(?: {_IT})?(?: again| once more)?",
}
FORMULAE = {
    move: re.compile(pattern if move in (Move.AFFIRM, Move.THANK) else rf"(?:{FILLER} )*(?:{pattern})(?: {COURTESY})?")
    for move, pattern in _FORMULAE.items()
}
REFUSING_SIGNS = frozenset("👎❌🚫⛔🙅✖🛑")

PROHIBITION = re.compile(
    rf"(?:{FILLER} )*(?:do not|dont|never(?! \w+(?:ed|en|ne|ht|ad|ot|de)\b)|no need to|id rather not"
    r"|(?:i|we) (?:dont|do not|no longer|never) (?:want|need|wish|asked?)(?: you)? to"
    r"|(?:i|we) would (?:rather not|not like to)|you (?:must|should)(?: not|nt))"
    r"(?: ever| actually)? (?P<verb>\w+)(?P<rest>.*)"
)
RETRACTION = re.compile(
    rf"\w (?:but|actually|wait|no|so) (?:please )?(?:dont|do not|never ?mind|forget {_IT}|not (?:any ?more|now))"
    rf"(?: (?:do )?{_IT}| bother| after all)?$"
)
# "Don't forget to lock it" asks for something.
NO_PROHIBITION = frozenset({"forget", "leave", "let", "know", "have", "mind", "care", "worry", "miss", "think", "be"})

# All that a correction needs besides its value and the words of the task.
_CORRECTING = """
    no nope nah not wrong incorrect oops sorry actually wait yes yeah yep but please pls thanks make it that this its
    thats them the a an my our to for from at on in of with under as and or i id im we wed well you u me us can could
    would should will lets let do go use put try want wanted need like prefer rather instead meant mean said say is
    are be was there theres change changed mind switch move update book send reserve set name ok okay oh um uh hmm so
    then better just now people persons guests around about by correct right one
"""
CORRECTING = frozenset(_CORRECTING.split())
_ASKING = """
    find show search look looking list anything something somewhere got stock available sell buy order come does much
    many cost price cheap cheaper cheapest best nice new tagged kind sort type thing option different difference
    between
"""
ASKING = frozenset(_ASKING.split())
# With one of these, a value is part of a reason for refusing.
_EXCUSING = "he she they hes shes theyre hed busy away work working already only left owe owes check ask paid"
EXCUSING = frozenset(_EXCUSING.split())
ACTIONS = frozenset({"book", "send", "order", "reserve", "buy", "pay"})
