"""The operator's own sentences, from `Intent.sentences`."""

import re
from collections.abc import Mapping, Sequence

from app.dialog.acts import Act, ActKind
from app.wording import readback
from app.wording.scene import Scene
from cache_store.errors import InvalidError
from cache_store.schema import Service

COUNT = "count"

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def check_sentences(service: Service) -> None:
    """Refuses a sentence that could never be used."""
    for intent in service.intents:
        for kind, sentence in intent.sentences.items():
            field = f"intents.{intent.name}.sentences.{kind}"
            if kind not in set(ActKind):
                raise InvalidError(f"{kind!r} is not a kind of act. The kinds are {', '.join(ActKind)}", field)
            for name in _PLACEHOLDER.findall(sentence):
                if name not in service.slot and name != COUNT:
                    raise InvalidError(f"The sentence has {{{name}}}, and the service has no such slot", field)


def overridden(scene: Scene, kind: ActKind, acts: Sequence[Act], known: Mapping[str, Sequence[str]]) -> str | None:
    """The operator's sentence for acts of one kind, unless it needs a value that is not known or omits an answer."""
    sentence = scene.intent.sentences.get(kind, "").strip() if scene.intent and not scene.action else ""
    own = {act.slot: act.values for act in acts if act.slot and act.values and act.kind is kind}
    if kind is ActKind.CONFIRM:
        # A read-back may show nothing but what the call will carry, and a basket has no one value for a slot.
        own = {act.slot: own[act.slot] for act in acts if act.slot in own and act.item is None and act.kind is kind}
        known = {}
    values, named = {**known, **own}, set(_PLACEHOLDER.findall(sentence))
    if not sentence or named - values.keys() or (kind is ActKind.INFORM and own.keys() - named):
        return None
    text = _PLACEHOLDER.sub(lambda found: scene.listed(found[1], values[found[1]], beside=sentence), sentence)
    if kind is not ActKind.CONFIRM:
        return text
    omitted = readback.beside(scene, acts, named)
    parts = [omitted, text] if sentence.endswith("?") else [text, omitted, readback.QUESTION]
    return " ".join(filter(None, parts))
