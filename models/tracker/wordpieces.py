"""Schema text as short runs of word pieces."""

import re
from functools import lru_cache

from tokenizers import Encoding, Tokenizer

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")
# They add length to every pass and no meaning. Role words such as "to" and "from" stay.
_FILLER = frozenset(
    {"a", "an", "the", "of", "is", "are", "be", "being", "that", "which", "will", "s", "given", "specific", "this"}
    | {"particular", "certain", "its", "their", "your", "it", "boolean", "flag", "indicating", "and", "or", "user"}
)
# The vocabulary has no emoji, so a thumb up and a thumb down would be the same unknown piece.
_GESTURES = dict.fromkeys("👍👌✅✔", "yes") | dict.fromkeys("👎🙅❌🚫⛔", "no")
_CACHED_ELEMENTS = 20_000


class Wordpieces:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        self._tokenizer = tokenizer
        self.cls_id, self.sep_id, self._unknown_id = self.text("[CLS] [SEP] [UNK]").ids
        # From here on, a user who types "[SEP]" has typed only text.
        tokenizer.encode_special_tokens = True
        self.element = lru_cache(_CACHED_ELEMENTS)(self._element)

    def text(self, text: str) -> Encoding:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def ids(self, text: str, encoding: Encoding) -> list[int]:
        """The ids of `text`, as encoded, with a gesture read as its word."""
        gestures = (_GESTURES.get(text[start]) for start, _ in encoding.offsets)
        return [self.text(word).ids[0] if word else id_ for word, id_ in zip(gestures, encoding.ids, strict=True)]

    def _element(self, name: str, description: str, name_limit: int, limit: int) -> tuple[tuple[int, ...], int]:
        """The pieces of a name and of what its description adds, and how many are the name's."""
        name_words = [word.lower() for word in _WORD.findall(name)]
        seen = _FILLER | set(name_words)
        added = dict.fromkeys(word for word in map(str.lower, _WORD.findall(description)) if word not in seen)
        name_ids = self.text(" ".join(name_words)).ids[:name_limit]
        ids = name_ids + self.text(" ".join(added)).ids[: limit - len(name_ids)]
        return tuple(ids or [self._unknown_id]), len(name_ids)
