"""Turns the assistant's acts into a reply."""

from app.wording.cache import MemoryWordingCache, WordingCache
from app.wording.wordsmith import Wordsmith

__all__ = ["MemoryWordingCache", "WordingCache", "Wordsmith"]
