"""Whether a reply to a read-back is consent, a refusal or a correction.

Both the model and the words themselves have to say yes. A yes that is missed costs the user one more read-back, whereas
a wrong one costs them money.
"""

from dataclasses import replace

from app.dialog.acts import ActKind
from app.dialog.calls import ApiCall
from app.dialog.commands import Adjust, Ask, Clear, Command, Consent, Miss, Move, Reject, Set, Start, Talk
from app.dialog.state import Phase, Task
from app.language.assent import Assent, assent, is_explicit
from app.language.assent_phrases import HARMLESS, RESERVATION
from app.language.phrases import EXCUSING, Cue
from app.language.values import TEXT_TYPES, LiveService, display
from app.language.values.naming import things, vocabulary
from app.language.values.words import identifier_words, singular, words
from app.understanding.scene import Scene
from cache_store.schema import SlotType

MIN_CONFIDENCE = {Assent.PLAIN: 0.35, Assent.WITH_REMARK: 0.97}
MAX_STRAY_WORDS = 2
_AGAINST = (Move.DENY, Move.POSTPONE, Move.CANCEL)


def judged(scene: Scene, commands: list[Command]) -> list[Command]:
    task, call = scene.state.task, scene.state.read_back
    live = scene.live(task.service) if task else None
    if task and call:
        # Asking for what has just been read back is no new request.
        commands = [
            c
            for c in commands
            if not (
                isinstance(c, Start)
                and (c.service, c.intent, c.queued) == (task.service, task.job, False)
                and not _has_second(commands)
            )
        ] or [Miss()]
    is_plain = all(isinstance(command, Set | Clear | Reject | Ask | Talk) for command in commands)
    if not (task and live and is_plain and (call or task.phase is Phase.DECLINED)):
        return commands
    talk = next((command for command in commands if isinstance(command, Talk)), None)
    refusal = talk if talk and talk.move in _AGAINST else None
    held, asks = call or task.booking, [command for command in commands if isinstance(command, Ask)]
    changes = [command for command in commands if _alters(command, held)]
    if changes and _corrects(scene, live, task, changes, refusal):
        kept = [command for command in commands if command is not talk]
        # The next "ok" could be no more than an acknowledgement, so it will not do.
        return (
            [*kept, Talk(Move.AFFIRM, 0.0, source="rule")] if call and _is_mixed(scene, live, task, changes) else kept
        )
    if changes:
        # A refusal stays a refusal, whatever names or numbers it mentions.
        return [refusal] if refusal else [Talk(Move.POSTPONE, source="rule") if call else Miss()]
    repeated = [command for command in commands if isinstance(command, Set)]
    if call and talk and talk.move is Move.AFFIRM and _agrees(scene, live, task, call, talk, repeated):
        return [*asks, Consent(call, source=talk.source)]
    # The model hears a correction in any value, even one that turns out to be what was read back.
    if refusal and not (repeated and refusal.source == "model" and refusal.move is Move.DENY):
        return [*asks, refusal]
    if call and not asks and (repeated or not talk):
        return [replace(talk, move=Move.AFFIRM, confidence=0.0) if talk else Miss()]
    return [*asks] or commands


def _has_second(commands: list[Command]) -> bool:
    return sum(isinstance(command, Start) for command in commands) > 1


def _alters(command: Command, call: ApiCall) -> bool:
    if type(command) is not Set:
        return isinstance(command, Set | Clear | Reject)
    line = call.arguments if command.item is None else dict(enumerate(call.items)).get(command.item, {})
    return not command.recalled and line.get(command.slot, "dontcare") != command.value


def _corrects(scene: Scene, live: LiveService, task: Task, changes: list[Command], refusal: Talk | None) -> bool:
    """Whether the new values are put forward in place of the old, and not merely mentioned."""
    said, spans = scene.said, [command.span for command in changes if command.span]
    is_outright = refusal is not None and refusal.source == "rule"
    is_meant = said.has(Cue.CORRECTION) or (not is_outright and any(isinstance(one, Adjust) for one in changes))
    if refusal and refusal.move is not Move.DENY and not is_meant:
        return False
    old = words(" ".join(map(str, task.slots.values())))
    known = {*vocabulary(live, live.schema.intent[task.intent]), *map(singular, old)}
    for command in (one for one in changes if is_outright or not isinstance(one, Adjust)):
        slot = command.problem.slot if isinstance(command, Reject) else getattr(command, "slot", "")
        kind = live.types.get(slot)
        if (
            command.span is None
            or kind is SlotType.PROSE
            or said.has(Cue.CORRECTION)
            or (slot not in task.slots and not refusal)
        ):
            continue
        strays = [word for word in said.strays(command.span, spans, known) if not things([word]) & things(known)]
        # Who gets how much is changed only by words that do nothing else.
        is_costly = kind is SlotType.AMOUNT or (
            kind in TEXT_TYPES and slot not in live.checked and not live.schema.slot[slot].is_categorical
        )
        allowed = (0 if refusal else 1) if is_costly else MAX_STRAY_WORDS if is_outright else len(strays)
        if len(strays) > allowed or ((is_costly or is_outright) and EXCUSING.intersection(strays)):
            return False
    return True


def _is_mixed(scene: Scene, live: LiveService, task: Task, changes: list[Command]) -> bool:
    """Whether the message says more than the change, or gives a value that cannot be used."""
    rest, own = (
        scene.said.without(*(one.span for one in changes if one.span)),
        vocabulary(live, live.schema.intent[task.intent]),
    )
    is_plain = (
        rest.has(Cue.CORRECTION, Cue.ADDING, Cue.REMOVING) or rest.describing <= own | HARMLESS or assent(rest.text)
    )
    return not is_plain or all(isinstance(command, Reject) for command in changes)


def _agrees(scene: Scene, live: LiveService, task: Task, call: ApiCall, talk: Talk, repeated: list[Set]) -> bool:
    """A yes may repeat the task's words, and those of values that are known to be the ones read back."""
    text, intent = scene.said.text, live.schema.intent[task.intent]
    lines = (pair for line in (call.arguments, *call.items) for pair in line.items())
    values = {slot: str(value) for slot, value in lines if slot in live.types and not live.schema.slot[slot].is_boolean}
    spoken = words(" ".join(display(live.types[slot], value) for slot, value in values.items()))
    # A bare number could be meant for another slot, so it counts only where the tracker has matched it to its own.
    matched = words(" ".join(text[slice(*command.span)] for command in repeated if command.span))
    described = [word for word in words(intent.description) if not RESERVATION.fullmatch(word)]
    named = identifier_words(" ".join([task.job, *values]))
    found = assent(text, frozenset(map(singular, [*filter(str.isalpha, spoken), *described, *matched, *named])))
    # After a reply that was not clear, an "ok" may be only an acknowledgement.
    is_clear = is_explicit(text) or not scene.state.last(ActKind.NEEDS_YES)
    return found is not Assent.NONE and is_clear and talk.confidence >= MIN_CONFIDENCE[found]
