"""SGD's annotations in the project's own terms."""

from collections.abc import Mapping

from app.dialog.acts import Act, ActKind
from app.importing.sgd import Dialogue, Frame, Reworded


def system_acts(frame: Frame, names: Reworded, canonical: bool = False) -> list[Act]:
    acts = []
    for action in frame["actions"]:
        kind = ActKind(action["act"].lower())
        values = tuple(action["canonical_values"] if canonical else action["values"])
        if kind == ActKind.OFFER_INTENT:
            acts.append(Act(kind, values=(names.intents[values[0]],)))
        else:
            acts.append(Act(kind, names.slots.get(action["slot"], ""), values))
    return acts


def canonical_forms(dialogue: Dialogue) -> Mapping[str, str]:
    """The canonical value of each surface form in the dialogue."""
    actions = (action for turn in dialogue["turns"] for frame in turn["frames"] for action in frame["actions"])
    return {said: value for a in actions for said, value in zip(a["values"], a["canonical_values"], strict=False)}
