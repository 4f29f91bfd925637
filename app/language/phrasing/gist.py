"""The part of a description that can be said, and said to the customer."""

import re
from functools import lru_cache

from app.language.english import uncapitalised
from app.language.phrasing.lexicon import is_known, is_noun, is_third_person, verb_of

MAX_WORDS = 14

_MARKUP = re.compile(r"</?\w+[^<>]*>|[*`\"\u201c\u201d]|^\W+|\[(?=[^\]]*\]\()|\]\([^)]*\)")
_LEAD = re.compile(
    r"^(?:(?:please )?(?:enter|provide|specify) (?=your |the )"
    r"|(?:optional|required|deprecated)\b\W+(?=[A-Z])|(?:optional|required)[:,.] )",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"\s*(?:\(.*?(?:\)|$)|\[.*?(?:\]|$)|[,;]? ?\b(?:e\.?g\b|i\.e\b|such as|for example|one of|typically|usually"
    r"|defaults? to|if (?:any|known|applicable)|y/n|yes/no|yes or no|true/false).*|(?<!\bno)[.;:!?](?:\s.*|$)"
    r"|\s[-\u2013\u2014]\s.*|,? (?:in|as|formatted as|format)\b.{0,12}\b(?:YYYY|ISO|HH|DD|E\.164|24).*"
    r"|, (?:so|or none|must|which|if)\b.*)"
)
_PREAMBLE = re.compile(
    r"^(?:(?:if|when) (?:set to )?true,?"
    r"|(?:an? |the )?(?:boolean|bool|flag|true|set to true|indicat\w+)\b(?: \w+){0,3}? (?:if|whether|when)"
    r"|(?:this )?(?:\w+ ){0,2}?(?:shows|says|tells|specifies|identifies|indicates|denotes) (?:if|whether))(?= )",
    re.I,
)
_CUSTOMER = r"(?:user|customer|caller|shopper|requester|member|resident|student|subscriber|applicant|tenant)"
_AS_SUBJECT = re.compile(rf"(?<!another )(?<!\ba )\b(the )?{_CUSTOMER} (\w+)\b", re.IGNORECASE)
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<=\bwhether) or not\b| or not$", ""),
        (r"\b(?:current|authenticated|logged.in|signed.in) (?=user|customer)", ""),
        (rf"(?<!another )(?<!\ba )\b(?:the )?{_CUSTOMER}['\u2019]s\b|\bmy\b", "your"),
        (
            rf"\b(for|to|by|with|near|from|send|give|email|text|call) the {_CUSTOMER}\b(?= an? | the | back|$)",
            r"\1 you",
        ),
        (r"\b(?:an? |the |(?<=for )|(?<=on ))(?:given|selected|specified|particular|certain|chosen|specific) ", "the "),
        (r" of (?:your )?(?:choice|choosing)\b|\b(?:tentative|unique) ", ""),
        (r"\ban existing\b|\bthe existing\b|\byour existing\b", "your"),
        (r"\bno\. of\b", "number of"),
        (r"\bno\.(?= |$)", "number"),
        (r"\bid\b|\bidentifier\b", "ID"),
        (r"\bqty\b", "quantity"),
        (r"\bI am\b", "you are"),
        (r"\b(?:I|me)\b", "you"),
    )
)
_TO_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
_MODALS = ("can", "will", "would", "may", "should", "must")
_QUALIFIER = re.compile(r",.*| (?:where|which|that|who|when|to|for|in|at|on|from|being|used|if|as)\b.*")
_SAYABLE = re.compile(r"[^\W\d_][\w ,'\u2019&/%$£€-]*")


@lru_cache(maxsize=20_000)
def gist(description: str) -> str:
    """The first sentence without asides or examples, in the second person. Empty if it is not plain prose."""
    text = " ".join(_MARKUP.sub("", description[:400].strip().partition("\n\n")[0]).replace("_", " ").split())
    text = _PREAMBLE.sub("whether", _ASIDE.sub("", _LEAD.sub("", text)).strip())
    text = _sentence_case(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    if (addressed := _AS_SUBJECT.sub(_you, text)) != text:
        text = re.sub(r"\btheir\b", "your", addressed)
    if len(text.split()) > MAX_WORDS:
        text = _QUALIFIER.sub("", text)
    return text.strip(" ,") if len(text.split()) <= MAX_WORDS and _SAYABLE.fullmatch(text) else ""


def _sentence_case(text: str) -> str:
    tokens = text.split()
    if text.isupper() and tokens[1:]:
        return text.lower()
    if tokens[1:] and all(token[0].isupper() for token in tokens if token[3:]) and tokens[-1][0].isupper():
        return " ".join(map(uncapitalised, tokens))
    return text.lower() if text.isupper() and is_known(text) and text[3:] else uncapitalised(text)


def _you(found: re.Match[str]) -> str:
    verb = found[2]
    if verb in _TO_YOU or verb in _MODALS:
        return f"you {_TO_YOU.get(verb, verb)}"
    is_verb = is_third_person(verb) and (found[1] or not is_noun(verb) or verb in ("wants", "needs", "has"))
    return f"you {verb_of(verb)}" if is_verb else found[0]
