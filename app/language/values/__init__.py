"""Finds values in what the user typed, and resolves them to canonical strings."""

from app.language.values.inference import infer_type
from app.language.values.lexicon import Lexicon
from app.language.values.mentions import find_mentions
from app.language.values.ordinals import ordinal
from app.language.values.presentation import display, sort_key
from app.language.values.refining import Refinements, refinements
from app.language.values.resolution import Resolution, resolve
from app.language.values.service import LiveService
from app.language.values.text_types import TEXT_TYPES

__all__ = [
    "TEXT_TYPES",
    "Lexicon",
    "LiveService",
    "Refinements",
    "Resolution",
    "display",
    "find_mentions",
    "infer_type",
    "ordinal",
    "refinements",
    "resolve",
    "sort_key",
]
