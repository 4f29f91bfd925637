"""Turns the assistant's acts into a reply."""

from app.wording.cache import WordingCache
from app.wording.wordsmith import Wordsmith

__all__ = ["WordingCache", "Wordsmith"]
