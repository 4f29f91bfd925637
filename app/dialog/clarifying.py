"""The answer to "which did you mean?"."""

from dataclasses import replace

from app.dialog.context import Lookup, tracker_input
from app.dialog.ports import Message
from app.dialog.routing import Heard, Route, Track
from app.dialog.state import DialogState
from app.dialog.values import ordinal
from app.dialog.values.words import name_key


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
    reading = track([tracker_input(state, live, text, lookup)])[0]
    heard = Heard(live, replace(reading, intents={intent: 1.0}))
    return replace(message, text=text), Route(heard, heard)
