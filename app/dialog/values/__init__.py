"""Finds values in what the user typed, and resolves them to canonical strings."""

from app.dialog.values.inference import infer_type
from app.dialog.values.lexicon import Lexicon
from app.dialog.values.mentions import find_mentions
from app.dialog.values.service import LiveService

__all__ = ["Lexicon", "LiveService", "find_mentions", "infer_type"]
