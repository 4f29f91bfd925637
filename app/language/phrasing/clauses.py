"""A description that is a clause, turned into a statement, its denial or a question."""

import re
from dataclasses import dataclass

from app.language.english import word_set
from app.language.phrasing import lexicon
from app.language.phrasing.lexicon import AUXILIARIES, CLOSED, DETERMINERS, PREPOSITIONS, PRONOUNS, QUESTION_WORDS

_NEGATIVE = word_set("no not never nothing nobody none only without")
_NOT = "n't"
_CONTRACTED = {"can": "can't", "will": "won't", "may": "may not", "might": "might not", "shall": "shall not"}
_INDEFINITE = word_set("someone somebody anyone anything something everyone everybody")
_PASSING = ("already", "still")
_MAX_SUBJECT_WORDS = 6


@dataclass(frozen=True, slots=True)
class Clause:
    subject: str
    auxiliary: str
    rest: str
    """What follows the auxiliary, so its verb is bare."""
    text: str

    @property
    def question(self) -> str:
        return " ".join(filter(None, (self.auxiliary, self.subject, self.rest)))

    @property
    def denial(self) -> str:
        """Empty where "not" would not simply reverse it."""
        said = set(self.text.split())
        if said & _NEGATIVE or said & {"and", "or", "might"}:
            return ""
        if self.auxiliary == "must":
            return f"it isn't the case that {self.text}"
        if self.subject.startswith(("any ", "some ")):
            return f"no {self.text.partition(' ')[2]}"
        if self.subject == "there" and self.auxiliary == "are" and self.rest.partition(" ")[0] not in DETERMINERS:
            return f"there are no {self.rest}"
        if self.subject.startswith(("every", "all ")):
            return f"not {self.text}"
        if self.subject.partition(" ")[0] in _INDEFINITE:
            return ""
        rest = " ".join("any" if word == "some" else word for word in self.rest.split() if word not in _PASSING)
        return f"{self.subject} {_CONTRACTED.get(self.auxiliary, self.auxiliary + _NOT)} {rest}".strip()


def read_clause(text: str, sure: bool = True) -> Clause | None:
    """Unless it is `sure` to be one, as after "whether", a plural noun is not mistaken for a verb."""
    tokens = text.split()
    for at in _verb_places(tokens, sure):
        subject, verb, rest = _determined(tokens[:at]), tokens[at], tokens[at + 1 :]
        said = " ".join([subject, verb, *rest])
        is_perfect = any(lexicon.is_participle(word) for word in [w for w in rest if not lexicon.is_adverb(w)][:1])
        is_lexical = not is_perfect if verb in ("has", "have") else verb in ("do", "does", "did") and not rest
        if verb in AUXILIARIES and not is_lexical:
            return Clause(subject, verb, " ".join(rest), said)
        bare = lexicon.verb_of(verb)
        auxiliary = "do" if verb == bare else "does" if verb.endswith("s") else "did"
        return Clause(subject, auxiliary, " ".join([bare, *rest]), said)
    return None


def _verb_places(tokens: list[str], sure: bool) -> list[int]:
    if not tokens or tokens[0] in CLOSED - DETERMINERS - PRONOUNS:
        return []
    if tokens[0] in PRONOUNS - _INDEFINITE and tokens[1:] and (tokens[1] in AUXILIARIES or lexicon.verb_of(tokens[1])):
        return [1]
    places = []
    for at, token in enumerate(tokens[1 : _MAX_SUBJECT_WORDS + 1], 1):
        before = tokens[at - 1]
        starts_another = token in DETERMINERS | PRONOUNS - {"there"} | QUESTION_WORDS and before not in PREPOSITIONS
        if starts_another or token == "that" or before.endswith(",") or (before == "to" and lexicon.is_verb(token)):
            break
        if before in CLOSED - PRONOUNS or lexicon.is_adverb(before):
            continue
        if token in AUXILIARIES:
            return [at]
        after, next_but_one = (*tokens[at + 1 :], "", "")[:2]
        if lexicon.is_third_person(token) and not lexicon.is_plural(before):
            takes_object = after in DETERMINERS | PRONOUNS or (bool(after) and lexicon.is_noun(after))
            takes_object |= token in ("comes", "goes") and next_but_one != ""
            if sure or takes_object or not lexicon.is_noun(token):
                places.append(at)
        elif (sure and not after and lexicon.is_past(token)) or (
            lexicon.is_plural(before) and lexicon.is_verb(token) and (sure or after in PREPOSITIONS | DETERMINERS)
        ):
            places.append(at)
    return places


def _determined(subject: list[str]) -> str:
    """Headlines drop the article: "plot has a shed"."""
    text = " ".join(subject)
    noun = lexicon.head(text)
    is_bare = subject[0] not in DETERMINERS | PRONOUNS and noun.islower() and not lexicon.is_plural(noun)
    return f"the {text}" if is_bare and not lexicon.is_gerund(noun) and noun not in lexicon.UNCOUNTED else text


def read_question(text: str) -> Clause | None:
    """ "does the hotel have a pool" as the clause that it asks about."""
    auxiliary, *tokens = text.split() or [""]
    if auxiliary not in AUXILIARIES or len(tokens) < 2:
        return None
    stands_alone = tokens[0] in PRONOUNS or tokens[:2] in (["this", "a"], ["this", "an"])
    stands_alone |= auxiliary == "is" and lexicon.is_participle(tokens[1])
    stands_alone |= lexicon.is_plural(tokens[0]) and auxiliary not in ("has", "have", "is")
    if not stands_alone and tokens[0] not in (DETERMINERS - {"a", "an"} if auxiliary == "has" else DETERMINERS):
        return None
    is_be = auxiliary in ("is", "are", "was", "were")
    takes_participle = is_be or auxiliary in ("has", "have")
    for at in (1,) if stands_alone else range(2, len(tokens)):
        word = tokens[at]
        describes = is_be and (word in CLOSED or (lexicon.is_adjective(word) and at == len(tokens) - 1))
        describes |= is_be and lexicon.is_gerund(word) and bool(DETERMINERS.intersection(tokens[at + 1 : at + 2]))
        if at == 1 or describes or (lexicon.is_participle if takes_participle else lexicon.is_verb)(word):
            subject, rest = " ".join(tokens[:at]), " ".join(tokens[at:])
            verb = lexicon.third_person(word) if auxiliary == "does" else word
            told = [verb, *tokens[at + 1 :]] if auxiliary in ("do", "does") else [auxiliary, rest]
            return Clause(subject, auxiliary, rest, " ".join([subject, *told]))
    return None


def which_question(text: str) -> str:
    """ "city the train leaves from" as "which city does the train leave from"."""
    text = text.removeprefix("the ")
    thing = lexicon.core(text)
    rest = re.sub(r"^ (?:where |that |which )?", "", text.removeprefix(thing))
    clause = read_clause(rest) if rest.rpartition(" ")[2] in PREPOSITIONS else None
    return f"{'what' if thing in ('name', 'date', 'time') else 'which'} {thing} {clause.question}" if clause else ""


def direct_question(text: str) -> str:
    """ "where the van collects you" as "where does the van collect you". Empty unless it is a whole question."""
    word, *tokens = text.split() or [""]
    if word not in QUESTION_WORDS - {"whether", "if"} or not tokens:
        return ""
    if word in ("when", "where", "why") and (clause := read_clause(" ".join(tokens))):
        return f"{word} {clause.question}"
    starts = [at for at, token in enumerate(tokens[:4]) if token in DETERMINERS | PRONOUNS | AUXILIARIES | {"to"}]
    at = next((at for at in starts if not at or tokens[at - 1] not in PREPOSITIONS), None)
    if at is None:
        if word == "how" and tokens[0] in ("often", "long", "soon") and (clause := read_clause(" ".join(tokens[1:]))):
            return f"how {tokens[0]} {clause.question}"
        asks_who = word == "who" and tokens[1:] and lexicon.is_third_person(tokens[0])
        return text if asks_who else ""
    opening, rest = " ".join([word, *tokens[:at]]), " ".join(tokens[at:])
    if tokens[at] in AUXILIARIES or (at and lexicon.is_third_person(tokens[0]) and word in ("who", "what")):
        return text
    if tokens[at] == "to":
        return f"{opening} would you like {rest}" if at else f"{opening} should we {' '.join(tokens[1:])}"
    clause = read_clause(rest)
    return f"{opening} {clause.question}" if clause else ""
