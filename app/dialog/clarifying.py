"""Asks which of two jobs was meant, and reads the answer."""

from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.dialog.context import Lookup
from app.dialog.ports import Message
from app.dialog.routing import Heard, Route, Track, heard_by
from app.dialog.state import DialogState, Undecided
from app.language.values import ordinal
from app.language.values.words import name_key

CLOSE_INTENTS = 0.15


def which_job(state: DialogState, text: str, heard: Heard, rival: Heard | None) -> list[Act]:
    """The question to ask if a new request fits two different jobs about equally."""
    live, best, chances = heard.live, heard.best_intent, heard.reading.intents
    if live.name in state.frames:
        return []
    jobs = [(live, best), *([(rival.live, rival.best_intent)] if rival else [])]
    if not rival and live.schema.intent[best].is_transactional:
        others = (intent.name for intent in live.schema.intents if intent.is_transactional and intent.name != best)
        jobs += [(live, name) for name in others if chances.get(best, 0.0) - chances.get(name, 0.0) < CLOSE_INTENTS][:1]
    if len(jobs) == 1:
        return []
    state.undecided = Undecided(text=text, jobs=tuple((service.name, name) for service, name in jobs))
    return [Act(ActKind.CLARIFY_INTENT, values=tuple(s.schema.intent[name].description or name for s, name in jobs))]


def settle_job(
    state: DialogState, message: Message, route: Route, lookup: Lookup, track: Track
) -> tuple[Message, Route]:
    """If the turn picks one of the jobs, the request that fitted both is read again for that one."""
    if state.undecided is None:
        return message, route
    jobs = [
        (live, name)
        for service, name in state.undecided.jobs
        if (live := lookup(service)) and name in live.schema.intent
    ]
    position, said = ordinal(message.text), name_key(message.text)
    picked = [job for job in jobs if said == name_key(job[0].schema.intent[job[1]].description or job[1])]
    if position is not None and -len(jobs) <= position < len(jobs):
        picked = [jobs[position]]
    text = state.undecided.text
    if not picked and route.chosen and route.chosen.live.name in {live.name for live, _ in jobs}:
        picked, text = [(route.chosen.live, route.chosen.best_intent)], f"{message.text}. {text}"
    if not picked:
        return message, route
    live, intent = picked[0]
    (again,) = heard_by([live], state, text, lookup, track)
    heard = Heard(live, replace(again.reading, intents={intent: 1.0}))
    return replace(message, text=text), Route(heard, heard)
