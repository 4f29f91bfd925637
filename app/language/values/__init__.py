"""Finds values in what the user typed, and resolves them to canonical strings."""

from app.language.values.adjusting import adjust, adjustable
from app.language.values.changes import Adjustment, adjustments
from app.language.values.inference import infer_type
from app.language.values.lexicon import Lexicon
from app.language.values.mentions import find_mentions
from app.language.values.orders import Comparative
from app.language.values.ordinals import ordinal
from app.language.values.presentation import display, sort_key
from app.language.values.ranges import Length, find_length, range_slots
from app.language.values.refining import Refinements, Refused, refinements
from app.language.values.resolution import Resolution, resolve
from app.language.values.service import LiveService
from app.language.values.tense import looks_back
from app.language.values.text_types import TEXT_TYPES

__all__ = [
    "TEXT_TYPES",
    "Adjustment",
    "Comparative",
    "Length",
    "Lexicon",
    "LiveService",
    "Refinements",
    "Refused",
    "Resolution",
    "adjust",
    "adjustable",
    "adjustments",
    "display",
    "find_length",
    "find_mentions",
    "infer_type",
    "looks_back",
    "ordinal",
    "range_slots",
    "refinements",
    "resolve",
    "sort_key",
]
