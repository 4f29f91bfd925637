"""The read-back, to which the user consents. No generator has a part in it."""

import re
from collections import Counter
from collections.abc import Sequence

from app.dialog.acts import Act
from app.language.english import capitalised
from app.wording.cues import Role, Scene
from app.wording.filling import shown
from app.wording.plain import boolean_topic
from cache_store.entries import spaced

QUESTION = "Shall I go ahead?"


def read_back(scene: Scene, acts: Sequence[Act]) -> str:
    return " ".join(filter(None, [f"I'm ready to {scene.task or 'do that'}.", details(scene, acts), QUESTION]))


def details(scene: Scene, acts: Sequence[Act]) -> str:
    """Each value after its label, as one sentence."""
    items = labelled(scene, acts)
    return capitalised("; ".join(items)) + ("" if items[-1].endswith(".") else ".") if items else ""


def labelled(scene: Scene, acts: Sequence[Act]) -> list[str]:
    values = {act.slot: act.values[0] for act in acts if act.slot and act.values}
    labels = {slot: _label(scene, slot) for slot in values}
    uses = Counter(labels.values())
    return [
        f"{label if uses[label] == 1 else spaced(slot)}: {_delimited(shown(scene, slot, values[slot], label))}"
        for slot, label in labels.items()
    ]


def _label(scene: Scene, slot: str) -> str:
    return boolean_topic(scene.subject(slot)) if scene.role(slot) is Role.BOOLEAN else scene.label(slot)


def _delimited(value: str) -> str:
    """Quotes a value whose own punctuation could pass for the start of the next one."""
    return f'"{value}"' if re.search(r"[;?\n]|: |^$", value) else value
