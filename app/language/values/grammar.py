"""How values are spelled. The same patterns find a value in a message and take it apart. They read lower case."""

from collections.abc import Iterable

import regex

from app.language.values.units import CURRENCIES

Pattern = regex.Pattern[str]
Match = regex.Match[str]


def compiled(source: str) -> Pattern:
    """A space in `source` stands for any run of white space."""
    return regex.compile(source.replace(" ?", r"\s*+").replace(" ", r"\s++"), regex.VERSION0)


def lowered(text: str) -> str:
    """Lower case with plain quotes and dashes, and every character left at its offset."""
    return text.lower() if text.isascii() else text.translate(_PLAIN).lower()


def any_of(spellings: Iterable[str]) -> str:
    """The longest first, so that none is cut short."""
    ordered = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    return f"(?:{'|'.join(regex.escape(spelling, literal_spaces=True) for spelling in ordered)})"


def _value(*forms: str) -> Pattern:
    """Whole words only, and never the middle of 1,000 or 7:30."""
    return compiled(rf"(?<!\w)(?=\S)(?<![0-9][.,:](?=[0-9]))(?:{'|'.join(forms)})(?!\w|(?<=[0-9])[.,:][0-9])")


_PLAIN = str.maketrans("\u0130\u2018\u2019\u201c\u201d\u2013\u2014\u2212", "i''\"\"---")

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
    "twentieth",
)
MULTIPLIERS = {"hundred": 100, "k": 10**3, "grand": 10**3, "thousand": 10**3, "mil": 10**6, "million": 10**6}
MULTIPLIERS |= {"dozen": 12, "m": 10**6, "bn": 10**9, "billion": 10**9}

UNIT = "(?:one|two|three|four|five|six|seven|eight|nine)"
_TEEN = "(?:ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen)"
_TENS = rf"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[\s-]{UNIT}\b)?"
SMALL = rf"(?:{_TENS}|{_TEEN}|{UNIT}|zero)\b"
_HUNDREDS = rf"(?:(?:{SMALL}|a(?= hundred))(?:(?: |-)hundred\b(?: (?:and )?{SMALL})?)?)"
_SCALE = r"(?:thousand|million|billion)\b"
_WORDS = rf"(?:{_HUNDREDS}|a(?= {_SCALE}))(?: {_SCALE}(?: (?:and )?{_HUNDREDS})?){{0,3}}"
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,6})?|\.[0-9]{1,6}"
QUANTITY = (
    rf"(?:(?P<digits>{_DIGITS})|(?P<idiom>half a dozen|half a(?= {_SCALE})|a dozen|a couple|a pair)"
    rf"|(?P<words>{_WORDS})(?: point (?P<tenths>{UNIT}|zero))?"
    r"|(?P<single>a)(?= (?:grand|dollar|buck|euro|pound|quid)\b))"
    r"(?P<half> and a half)?"
)
CLAUSE_END = r"\s*+(?:$|[;!?)]|[.,](?![0-9])|(?:to|for|please|from|on|at|in|and|or|each|per|a|an|instead|but|now)\b)"
_TIMES = r"(?: ?(?P<times>hundred|thousand|million|billion|grand|mil|bn|k)\b)"
_SYMBOLS = [spelling for spelling in CURRENCIES if not spelling[-1].isalpha() and spelling not in ("¢", "rs.")]
_CODES = [spelling for spelling, unit in CURRENCIES.items() if spelling.upper() == unit.name]
_MINOR = [spelling for spelling, unit in CURRENCIES.items() if unit.size < 1]
_MAJOR = CURRENCIES.keys() - _MINOR
_SIGN = rf"(?P<sign>{any_of(_SYMBOLS)}|{any_of([*_CODES, 'rs', 'rs.'])}(?= ?[0-9]))"
_CURRENCY = rf"(?P<currency>{any_of(_MAJOR)})(?![\w']|(?<=pounds?) of\b)"
_MINOR_UNIT = rf"(?P<minor>{any_of(_MINOR)})(?!\w|\.m\b)"
_DECIMAL_COMMA = r"(?P<digits>[0-9]{1,6}),(?P<cents>[0-9]{2})"
# "Six pounds twenty" leaves the pence unsaid.
_CENTS = (
    rf"(?:,? (?:and )?(?P<cents>[0-9]{{1,2}}|{SMALL}) ?{_MINOR_UNIT}"
    rf"| (?P<cents>[0-9]{{2}}|(?!one\b)(?:oh )?{SMALL})(?={CLAUSE_END}))"
)

NUMBER = _value(rf"{QUANTITY}(?: (?P<times>dozen|hundred))?")
MULTIPLIED = _value(QUANTITY + _TIMES)
AMOUNT = _value(
    rf"{_SIGN} ?{_DECIMAL_COMMA}|{_DECIMAL_COMMA} ?{_CURRENCY}",
    rf"{_SIGN} ?{QUANTITY}(?:{_TIMES}|(?P<times>m))?(?: {_CURRENCY})?(?:(?= and){_CENTS})?",
    rf"{QUANTITY}(?: ?{_MINOR_UNIT}|{_TIMES}? ?{_CURRENCY}{_CENTS}?|(?! hundred){_TIMES})",
)
SPOKEN_PAIR = compiled(rf"(?P<high>{SMALL}) (?P<low>{_TENS}|{_TEEN})(?: {_CURRENCY})?")

# The underscores are what `spelling.normalised` leaves of a misspelt word.
MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)_*+(?![a-z])"
)
_WEEKDAY = (
    r"(?P<weekday>mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?"
    r"|sun(?:day)?)_*+\b"
)
ORDINAL = rf"(?:[0-9]{{1,2}}(?:st|nd|rd|th)|(?:twenty|thirty)[\s-](?:{'|'.join(ORDINALS[:9])})|thirtieth"
ORDINAL += rf"|{'|'.join(ORDINALS)})\b"
_NOT_A_DAY = r"(?![:.][0-9]| ?[ap]\.?m\b| o.?clock| (?:people|guests|nights|days|tickets)\b)"
_DAY = rf"(?P<day>{ORDINAL}|[0-9]{{1,2}}\b{_NOT_A_DAY})"
SPOKEN_YEAR = rf"(?:nineteen|twenty)[\s-](?:{_TENS}|{_TEEN}|oh {UNIT})|two thousand(?: (?:and )?{SMALL})?"
_YEAR = (
    rf"(?:(?:,? |,)(?:of |in )?(?P<year>(?:19|20)[0-9]{{2}}|{SPOKEN_YEAR})|,? (?:of )?(?P<year>this|next|last) year"
    rf"|,? (?P<year>(?!twenty|thirty){_TENS})(?={CLAUSE_END})"
    rf"|,? ?'(?P<year>[0-9]{{2}})|(?:,? (?=0|3[2-9]|[4-9])|(?<=[a-z]{{3}}) )(?P<year>[0-9]{{2}})"
    r"(?=\s*+(?:$|[;!?]|[.,](?![0-9])|and\b)))?"
)
_COUNT = rf"(?P<count>[0-9]{{1,3}}|a couple(?: of)?|an?|{SMALL})"
_ABOUT = "(?:about |around )?"
_PERIOD = rf"{_COUNT} (?P<unit>day|night|week|fortnight|month|year)s?"
_PERIOD += rf"(?: and (?P<odd_days>[0-9]{{1,2}}|a|{SMALL}) days?)?"
_TOMORROW = "(?:tomm?orr?ow|tomoro|tmrw?|tmw|2morrow|2moro|tom_++)"
HOLIDAYS = {"christmas": (12, 25), "boxing": (12, 26), "new year": (1, 1), "valentine": (2, 14), "halloween": (10, 31)}
_CALENDAR = (
    rf"{MONTH}\.? ?(?:the )?{_DAY}(?: of (?:this|next) month)?{_YEAR}"
    rf"|{MONTH}(?<!may) (?P<day>{SMALL})(?={CLAUSE_END}){_YEAR}"
    rf"|(?:the )?(?P<day>{ORDINAL})(?: day)? of {MONTH}{_YEAR}"
    rf"|(?:the )?{_DAY}(?: of)? {MONTH}(?! {ORDINAL}| (?:i|we|be)\b){_YEAR}"
    rf"|(?:the )?{_DAY},? (?:of )?(?P<month_shift>this|next|last|the) month"
    rf"|(?P<month_shift>this|next) month,? (?:on )?the {_DAY}"
    r"|(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})"
    r"|(?P<left>[0-9]{1,2})[-/.](?P<right>[0-9]{1,2})[-/.](?P<year>[0-9]{4})"
    r"|(?<![0-9][-.])(?P<left>[0-3]?[0-9])(?P<mark>[-.])(?P<right>[0-3]?[0-9])(?P=mark)(?P<year>[0-9]{2})(?!-)"
    r"|(?P<left>[0-3]?[0-9]) (?P<right>[0-3]?[0-9]) (?P<year>19[0-9]{2}|20[0-9]{2})"
    rf"|(?P<day>[0-9]{{1,2}})[-/]{MONTH}(?:[-/](?P<year>[0-9]{{4}}|[0-9]{{2}}))?"
    r"|(?P<left>[0-9]{1,2})/(?P<right>[0-9]{1,2})(?:/(?P<year>[0-9]{2}))?"
    rf"|the (?P<lone>)(?P<day>{ORDINAL})|(?P<lone>)(?=[0-9])(?P<day>{ORDINAL})"
)
_NAMED_DAY = (
    rf"(?P<week>this|next|last) week,? (?:on )?{_WEEKDAY}"
    rf"|(?:next )?{_WEEKDAY},? (?:of )?(?P<week>this|next|last) week"
    rf"|(?:the )?{_WEEKDAY} (?P<week>after next|before last)"
    rf"|(?:(?P<which>this coming|this|next|coming|upcoming|following|last) )?{_WEEKDAY}"
    rf"|(?:the )?day (?P<overmorrow>after) {_TOMORROW}|(?P<tomorrow>{_TOMORROW})"
    r"|(?P<yesterday>yesterday|yes_++|(?<!(?:the|my|our) )last night)"
    r"|(?P<today>(?:later )?(?:today|tonight|ton_++|tonite|2day|2nite)"
    r"|this (?:morning|afternoon|evening)(?! [0-9:]++(?! ?[ap]m)))"
)
DATE = _value(
    rf"(?:the )?(?:(?P<nth>{'|'.join(ORDINALS[:5])}|[1-5](?:st|nd|rd|th)|last|final) {_WEEKDAY}"
    rf"|(?P<nth>last|final) day) (?:of|in) (?:{MONTH}{_YEAR}|(?P<month_shift>this|next|last|the) month)",
    rf"(?:(?:(?:this|next) )?{_WEEKDAY}\.?,? (?:on (?={MONTH}))?)?(?:{_CALENDAR})",
    rf"in {_ABOUT}{_PERIOD}(?: from (?:now|today)|'?s?'? time)?|{_PERIOD} from now",
    rf"{_PERIOD} (?P<ago>ago|back(?={CLAUSE_END}))",
    rf"{_WEEKDAY} (?P<unit>week|fortnight)(?={CLAUSE_END})",
    rf"(?P<weeks>[2-9]|{UNIT}) (?P<weekly>{'|'.join(WEEKDAYS)})s from now",
    rf"{_PERIOD} (?P<later>later)|the (?P<later>next|following) day",
    r"(?:the )?(?P<nth>end) of (?P<month_shift>this|next|last|the) month",
    r"(?P<holiday>christmas|boxing|new year|valentine)(?:'?s)? (?:day|(?P<eve>eve))"
    r"|(?P<holiday>christmas|halloween)",
    _NAMED_DAY,
)
COUNTED_FROM = _value(
    # "For 3 days from Monday" is a length and a date.
    rf"(?:(?:the )?(?:{_WEEKDAY}|(?P<unit>day|night|week))|{_PERIOD}) (?P<side>before|after|following|prior to)",
    rf"(?<!\bfor )(?![a-z0-9]+ nights?){_PERIOD} (?P<side>from|(?<=week |fortnight )on)",
    rf"{_PERIOD} (?P<side>ago)(?: on)?|(?<!\bfor )a (?P<unit>week|fortnight)(?P<side>)(?= to(?:day|morrow))",
    r"(?:the )?(?P<unit>weekend) (?P<side>before|after)",
)
"""What stands before a date to name another: "the Monday after", "two days before"."""

_HOUR = rf"(?P<hour>[0-9]{{1,2}}|{UNIT}|ten|eleven|twelve)"
_MINUTE = rf"(?:[:.](?P<minute>[0-9]{{2}})|[\s-](?P<minute>{_TENS}|{_TEEN}|oh {UNIT}))"
_OCLOCK = " ?o['\"]? ?clock"
_PART = "(?P<part>morning|afternoon|evening|night)"
_HALF = rf"(?: ?(?P<half>[ap])(?:\.m\.|\.? ?m\b)|(?<=[0-9])(?P<half>[ap])\b|,? (?:in(?: the)?|at(?= night)) {_PART})"
_NOON = r"(?:(?:12(?::00)?|twelve) )?(?P<noon>noon|midday|midnight)"
_OFFSET = rf"(?:(?:a )?(?P<offset>quarter|half)|(?P<offset>[0-9]{{1,2}}|{SMALL}) min(?:ute)?s?)"
_RELATIVE = (
    rf"(?:{_OFFSET}(?: |-)(?P<side>past|after|to|till?|before)|(?P<offset>5|10|20|25|{SMALL}) (?P<side>past)"
    rf"|(?P<offset>twenty(?:[\s-]five)?|20|25) (?P<side>to)) (?:{_NOON}|{_HOUR})"
)
_SPACED = "(?P<hour>[0-9]{1,2}) (?P<minute>[0-5][0-9])(?= ?[ap]m)"
_CLOCK = rf"(?:{_RELATIVE}|{_HOUR}{_MINUTE}?)(?:{_OCLOCK})?"
_WAIT = (
    rf"(?:half an?|(?:a quarter|three quarters) of an|{_COUNT}(?: and a half|\.[0-9]{{1,2}})?)"
    r" (?P<unit>hour|hr|minute|min)s?"
    rf"(?: and a half|,? (?:and )?(?:[0-9]{{1,2}}|{SMALL}) min(?:ute)?s?)?"
)
_COMPACT = "(?P<hour>[0-9]{1,2})(?P<minute>[0-5][0-9])"
TIME = _value(
    rf"(?:{_CLOCK}|{_COMPACT}|{_SPACED}){_HALF}(?: in the {_PART})?",
    rf"{_PART},? (?>{_CLOCK})(?! ?[ap]\.?m\b| (?:people|persons|guests|tickets|seats|adults|rooms?|of)\b)",
    rf"{_RELATIVE}(?:{_OCLOCK})?|{_NOON}|{_HOUR}{_MINUTE}?{_OCLOCK}",
    rf"(?P<offset>half) (?P<side>){_HOUR}(?:{_HALF}|(?={CLAUSE_END}))",  # "half eight" is 8:30
    r"(?P<hour>[0-9]{1,2})[:h](?P<minute>[0-9]{2})(?::00)?",
    rf"(?=[a-z]){_HOUR}[\s-](?P<minute>{_TENS}|fifteen|oh {UNIT})(?![\s-](?:minute|dollar|hour|year))",
    rf"in {_ABOUT}{_WAIT}|{_WAIT} from now",
)
BARE_TIME = compiled(
    rf"{_HOUR}{_MINUTE}?|{_COMPACT}(?: ?(?:hours|hrs|h))?|(?P<hour>[0-9]{{1,2}}) (?P<minute>[0-5][0-9])"
)
BARE_DAY = compiled(rf"(?:the )?{_DAY}")

EMAIL = compiled(r"(?<![\w.+%'-])\w[\w.+%'-]{0,63}+@(?:[\w-]{1,63}+\.){1,6}[^\W\d_]{2,24}(?!\w)")
EXTENSION = r"(?:,? ?(?:extension|ext\.?|x) ?[0-9]{1,6})"
PHONE = _value(
    rf"\+[0-9](?:[\s.()-]{{0,2}}[0-9]){{6,14}}{EXTENSION}?",
    rf"(?:1[\s.-])?(?:\([0-9]{{3}}\) ?|[0-9]{{3}}[\s.-])[0-9]{{3}}[\s.-]?[0-9]{{4}}{EXTENSION}?",
    rf"(?:0[0-9]{{2,4}}|\(0[0-9]{{1,4}}\))[\s-][0-9]{{3,4}}[\s-]?[0-9]{{3,4}}{EXTENSION}?",
    rf"0[0-9](?:[\s.][0-9]{{2}}){{4}}|[0-9]{{3}}-(?![0-9]{{2}}00)[0-9]{{4}}(?!-){EXTENSION}?",
)
POSTCODE = r"[a-z]{1,2}[0-9][a-z0-9]? [0-9](?!am|pm|st|nd|rd)[a-z]{2}|[a-z][0-9][a-z] [0-9][a-z][0-9]"
SPACED_CODE = _value(
    POSTCODE,
    r"[0-9]{4}(?: [0-9]{4}){3}|[0-9]{4} [0-9]{6} [0-9]{4,5}",  # payment cards
    r"[a-z]{2}[0-9]{2} [a-z0-9]{4}(?: (?=[a-z]{0,3}[0-9])[a-z0-9]{4}){2,6}(?: [0-9]{1,3})?",  # IBANs
)
CODE = compiled(
    r"(?<![\w#])(?:#[a-z-]{0,8}+[0-9][a-z0-9-]{0,40}+|(?=[a-z-]{0,20}+[0-9])(?=[0-9-]{0,40}+[a-z])"
    r"[a-z0-9]{1,40}+(?:-[a-z0-9]{1,20}+){0,6}+|[0-9]{6,40}+|[0-9]{3,12}+(?:-[0-9]{3,12}+){2,5}+)(?!\w|\.[0-9])"
)
RANGE_LINK = r" ?(?:-|\b(?:to|till?|until|through|thru|and|or)\b) ?"
