"""Finds values in what the user typed, and resolves them to canonical strings."""

from app.dialog.values.inference import infer_type
from app.dialog.values.lexicon import Lexicon
from app.dialog.values.mentions import find_mentions
from app.dialog.values.ordinals import ordinal
from app.dialog.values.presentation import display, sort_key
from app.dialog.values.refining import Refinements, refinements
from app.dialog.values.resolution import Resolution, resolve
from app.dialog.values.service import LiveService

__all__ = [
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
