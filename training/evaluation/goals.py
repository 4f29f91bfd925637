"""What the user of an SGD dialogue wanted done."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.importing.sgd import Dialogue, Frame, exchanges


@dataclass(frozen=True, slots=True)
class Goal:
    service: str
    intent: str
    parameters: Mapping[str, str]
    chosen: frozenset[str] = frozenset()
    """The parameters that the user took from a result on offer, and never named."""
    request: str | None = None
    """The words in which the user first asked for the intent, unless they only agreed to it."""

    def given(self, offer: Mapping[str, str]) -> dict[str, str]:
        """The parameters, for a user who takes this result in place of the one that SGD's system offered."""
        return {slot: offer.get(slot, v) if slot in self.chosen else v for slot, v in self.parameters.items()}


def goals_of(dialogue: Dialogue) -> list[Goal]:
    """The last successful call of each intent, in the order in which they were made."""
    goals: dict[tuple[str, str], Goal] = {}
    requests: dict[tuple[str, str], str] = {}
    named, offered = set[tuple[str, str, str]](), set[tuple[str, str, str]]()
    for user, system in exchanges(dialogue):
        for frame in user["frames"]:
            named |= _values(frame, "INFORM")
            for service, _, intent in _values(frame, "INFORM_INTENT"):
                requests.setdefault((service, intent), user["utterance"])
        reply = system["frames"][0]
        if any(action["act"] == "NOTIFY_FAILURE" for action in reply["actions"]):
            continue
        if call := reply.get("service_call"):
            key, parameters = (reply["service"], call["method"]), call["parameters"]
            chosen = frozenset(slot for slot, value in parameters.items() if (key[0], slot, value) in offered - named)
            goals.pop(key, None)
            goals[key] = Goal(*key, parameters, chosen, requests.get(key))
        offered |= _values(reply, "OFFER")
    return list(goals.values())


def _values(frame: Frame, act: str) -> set[tuple[str, str, str]]:
    actions = (action for action in frame["actions"] if action["act"] == act)
    return {(frame["service"], action["slot"], value) for action in actions for value in action["canonical_values"]}
