"""Other words for kinds of food and film, used only when the rows lack the word itself.

Each is an alias in SGD's train split, or a dish or dictionary synonym that a model wrote down.
"""

from app.language.values.names import QUALIFIERS
from app.language.values.words import singular, words

_WORDS_FOR = {
    "italian": "pizza, pizzeria, pasta, spaghetti, lasagna, risotto, trattoria",
    "mexican": "taco, taqueria, burrito, enchilada, quesadilla, tex mex, latin american",
    "japanese": "sushi, sashimi, ramen, izakaya, udon, tempura, teriyaki",
    "sushi": "sashimi, sushi bar",
    "chinese": "dim sum, dumpling, noodle, sichuan, szechuan, cantonese, hunan, taiwanese",
    "indian": "curry, biryani, tandoori, punjabi, dosa",
    "vietnamese": "pho, banh mi",
    "korean": "bibimbap, kimchi",
    "french": "parisian, brasserie, crepe",
    "spanish": "tapas, paella",
    "tapas": "small plate",
    "greek": "gyro, souvlaki",
    "mediterranean": "middle eastern, greek, persian, falafel",
    "asian": "oriental, asian fusion",
    "american": "diner, burger, southern, barbecue, bbq",
    "barbecue": "bbq, barbeque, rib, soul food",
    "seafood": "fish, lobster, crab, oyster, shrimp",
    "steakhouse": "steak",
    "sandwich": "deli, sub, fast food",
    "vegetarian": "veggie, meatless, plant based",
    "coffeehouse": "coffee, cafe",
    "brunch": "breakfast",
    "buffet": "all you can eat",
    "take out": "takeout, takeaway, to go, pick up",
    "comedy": "comic, funny, humorous, hilarious, comedic",
    "romance": "romantic, love story, rom com, romcom",
    "horror": "scary, ghost, spooky, creepy",
    "thriller": "suspense, suspenseful",
    "mystery": "detective, whodunit",
    "crime": "gangster, heist, violent",
    "animation": "cartoon, animated, anime",
    "biographical": "biography, biopic, life history, non fiction",
    "sci fi": "science fiction, scifi",
    "family": "kid, children",
    "historical": "history",
}
_PHRASES = [(f" {phrase} ", kind) for kind, phrases in _WORDS_FOR.items() for phrase in phrases.split(", ")]
_MAX_WORDS = 4


def kinds_of(text: str) -> list[str]:
    """The kinds that a short phrase names ("spicy Indian"), then those that it implies ("tacos")."""
    said = words(text)
    if len(said) > _MAX_WORDS or (QUALIFIERS - {"non"}).intersection(said):
        return []
    forms = f" {' '.join(said)} | {' '.join(map(singular, said))} "
    implied = sorted((pair for pair in _PHRASES if pair[0] in forms), key=lambda pair: -len(pair[0].split()))
    phrases_first = [kind for phrase, kind in implied if len(phrase.split()) > 1]
    named = [kind for kind in _WORDS_FOR if f" {kind} " in forms and "non" not in said]
    return [*phrases_first, *named, *(kind for _, kind in implied)]
