"""How values are spelled. The same patterns find a value in a message and take it apart. They read lower case."""

import regex

Pattern = regex.Pattern[str]
Match = regex.Match[str]


def compiled(source: str) -> Pattern:
    """A space in `source` stands for any run of white space."""
    return regex.compile(source.replace(" ?", r"\s*+").replace(" ", r"\s++"), regex.VERSION0)


def lowered(text: str) -> str:
    """Lower case with plain quotes and dashes, and every character left at its offset."""
    return text.lower() if text.isascii() else text.translate(_PLAIN).lower()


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
_QUANTITY = (
    rf"(?:(?P<digits>{_DIGITS})|(?P<idiom>half a dozen|half a(?= {_SCALE})|a dozen|a couple|a pair)"
    rf"|(?P<words>{_WORDS})(?: point (?P<tenths>{UNIT}|zero))?|(?P<single>a)(?= (?:grand|dollar|buck|euro)\b))"
    r"(?P<half> and a half)?"
)
_TIMES = r"(?: ?(?P<times>hundred|thousand|million|billion|grand|mil|bn|k)\b)"
_SIGN = r"(?:(?:us|ca|au?|c)?\$|[€£¥₹]|(?:usd|eur|gbp|inr|rs\.?)(?= ?[0-9]))"
_CURRENCY = r"(?:(?:us )?dollars?|bucks?|euros?|pounds?|quid|rupees?|yen|usd|eur|gbp|cad|aud|inr|[$€£](?![0-9]))"
_CENTS = rf"(?P<cents>[0-9]{{1,2}}|{SMALL}) (?:cents?|pence)"

NUMBER = _value(rf"{_QUANTITY}(?: (?P<times>dozen|hundred))?")
MULTIPLIED = _value(_QUANTITY + _TIMES)
AMOUNT = _value(
    rf"{_SIGN} ?{_QUANTITY}(?:{_TIMES}|(?P<times>m))?(?: {_CURRENCY})?(?: and {_CENTS})?",
    _CENTS,
    rf"{_QUANTITY}(?:{_TIMES}? ?{_CURRENCY}(?: (?:and )?{_CENTS})?|(?! hundred){_TIMES})",
)
SPOKEN_PAIR = compiled(rf"(?P<high>{SMALL}) (?P<low>{_TENS}|{_TEEN})(?: {_CURRENCY})?")

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_WEEKDAY = (
    r"(?P<weekday>mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?"
    r"|sun(?:day)?)\b"
)
ORDINAL = rf"(?:[0-9]{{1,2}}(?:st|nd|rd|th)|(?:twenty|thirty)[\s-](?:{'|'.join(ORDINALS[:9])})|thirtieth"
ORDINAL += rf"|{'|'.join(ORDINALS)})\b"
_NOT_A_DAY = r"(?![:.][0-9]| ?[ap]\.?m\b| o.?clock| (?:people|guests|nights|days|tickets)\b)"
_DAY = rf"(?P<day>{ORDINAL}|[0-9]{{1,2}}\b{_NOT_A_DAY})"
_YEAR = r"(?:,? (?:of )?(?P<year>(?:19|20)[0-9]{2})|,? (?:of )?(?P<year>this|next) year)?"
_COUNT = rf"(?P<count>[0-9]{{1,3}}|a couple(?: of)?|an?|{SMALL})"
_PERIOD = rf"{_COUNT} (?P<unit>day|night|week|fortnight|month)s?"
_TOMORROW = "(?:tomm?orr?ow|tomoro|tmrw?|tmw|2morrow|2moro)"
_CALENDAR = (
    rf"{_MONTH}\.? ?(?:the )?{_DAY}{_YEAR}"
    rf"|(?:the )?(?P<day>{ORDINAL})(?: day)? of {_MONTH}{_YEAR}"
    rf"|(?:the )?{_DAY}(?: of)? {_MONTH}(?! {ORDINAL}| (?:i|we|be)\b){_YEAR}"
    rf"|(?:the )?{_DAY},? (?:of )?(?P<month_shift>this|next|the) month"
    rf"|(?P<month_shift>this|next) month,? (?:on )?the {_DAY}"
    r"|(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})"
    r"|(?P<left>[0-9]{1,2})[-/.](?P<right>[0-9]{1,2})[-/.](?P<year>[0-9]{4})"
    r"|(?P<left>[0-9]{1,2})/(?P<right>[0-9]{1,2})(?:/(?P<year>[0-9]{2}))?"
    rf"|the (?P<lone>)(?P<day>{ORDINAL})|(?P<lone>)(?=[0-9])(?P<day>{ORDINAL})"
)
_NAMED_DAY = (
    rf"(?P<week>this|next|last) week,? (?:on )?{_WEEKDAY}"
    rf"|{_WEEKDAY},? (?:of )?(?P<week>this|next|last) week"
    rf"|{_WEEKDAY} (?P<week>after next)"
    rf"|(?:(?P<which>this coming|this|next|coming|upcoming|following|last) )?{_WEEKDAY}"
    rf"|(?:the )?day (?P<overmorrow>after) {_TOMORROW}|(?P<tomorrow>{_TOMORROW})|(?P<yesterday>yesterday)"
    r"|(?P<today>(?:later )?(?:today|tonight|tonite|2day|2nite)"
    r"|this (?:morning|afternoon|evening)(?! [0-9:]++(?! ?[ap]m)))"
)
DATE = _value(
    rf"(?:(?:(?:this|next) )?{_WEEKDAY}\.?,? )?(?:{_CALENDAR})",
    # "For 3 nights from Monday" is a length and a date.
    rf"(?!(?<=for )[a-z0-9]+ days? from (?!now)|[a-z0-9]+ nights? from){_PERIOD}"
    rf" (?:from|after) (?:now|{_NAMED_DAY})",
    rf"in {_PERIOD}(?: from (?:now|today))?|{_PERIOD} (?P<later>later)|the (?P<later>next|following) day",
    _NAMED_DAY,
)

_HOUR = rf"(?P<hour>[0-9]{{1,2}}|{UNIT}|ten|eleven|twelve)"
_MINUTE = rf"(?:[:.](?P<minute>[0-9]{{2}})|[\s-](?P<minute>{_TENS}|{_TEEN}|oh {UNIT}))"
_OCLOCK = " ?o['\"]? ?clock"
_PART = "(?P<part>morning|afternoon|evening|night)"
_HALF = rf"(?: ?(?P<half>[ap])(?:\.m\.|\.? ?m\b)|(?<=[0-9])(?P<half>[ap])\b|,? (?:in(?: the)?|at(?= night)) {_PART})"
_NOON = r"(?:(?:12(?::00)?|twelve) )?(?P<noon>noon|midday|midnight)"
_OFFSET = rf"(?:(?:a )?(?P<offset>quarter|half)|(?P<offset>[0-9]{{1,2}}|{SMALL}) min(?:ute)?s?)"
_RELATIVE = (
    rf"(?:{_OFFSET} (?P<side>past|after|to|till?|before)|(?P<offset>5|10|20|25|{SMALL}) (?P<side>past)"
    rf"|(?P<offset>twenty(?:[\s-]five)?|20|25) (?P<side>to)) (?:{_NOON}|{_HOUR})"
)
_SPACED = "(?P<hour>[0-9]{1,2}) (?P<minute>[0-5][0-9])(?= ?[ap]m)"
_CLOCK = rf"(?:{_RELATIVE}|{_HOUR}{_MINUTE}?)(?:{_OCLOCK})?"
_WAIT = rf"(?:(?P<count>half an?)|{_COUNT}) (?P<unit>hour|hr|minute|min)s?(?P<and_half> and a half)?"
_COMPACT = "(?P<hour>[0-9]{1,2})(?P<minute>[0-5][0-9])"
TIME = _value(
    rf"(?:{_CLOCK}|{_COMPACT}|{_SPACED}){_HALF}(?: in the {_PART})?",
    rf"{_PART},? (?>{_CLOCK})(?! ?[ap]\.?m\b| (?:people|persons|guests|tickets|seats|adults|rooms?|of)\b)",
    rf"{_RELATIVE}(?:{_OCLOCK})?|{_NOON}|{_HOUR}{_MINUTE}?{_OCLOCK}",
    r"(?P<hour>[0-9]{1,2})[:h](?P<minute>[0-9]{2})(?::00)?",
    rf"(?=[a-z]){_HOUR}[\s-](?P<minute>{_TENS}|fifteen|oh {UNIT})(?![\s-](?:minute|dollar|hour|year))",
    rf"in {_WAIT}|{_WAIT} from now",
)
BARE_TIME = compiled(rf"{_HOUR}{_MINUTE}?|{_COMPACT}(?: ?(?:hours|hrs|h))?")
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
