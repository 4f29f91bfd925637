"""Users and operators who keep at two replicas through faults, and note all that they were told."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count, cycle

import httpx

from tests.production import classes
from tests.production.cluster import PATIENCE_S
from tests.production.payments import BANK, CHARITY, next_turn
from tests.servers import wait_until

PAYERS, PUPILS = 6, 6
USERS = PAYERS + PUPILS
EDITORS = 2
NOTES = "Notes_1"


@dataclass(frozen=True)
class Acknowledged:
    request: dict
    reply: dict
    version_before: int
    """The newest edit that had been acknowledged when the turn was first sent."""


@dataclass
class Conversation:
    number: int
    turns: list[Acknowledged] = field(default_factory=list)

    @property
    def reply(self):
        return self.turns[-1].reply if self.turns else None

    @property
    def amount(self):
        """Seven digits that no other turn of any conversation says."""
        return (10_000 + self.number) * 100 + len(self.turns) + 1


class Soak:
    def __init__(self, cluster):
        self.replicas = cluster.replicas
        self.conversations = []
        self.counts = Counter()
        self._numbers = count()
        self._version = 0
        self._counting = threading.Lock()
        self._permits = threading.Semaphore(0)
        self._over = threading.Event()
        self._pool = ThreadPoolExecutor(2 * USERS + EDITORS + 1)
        self._actors = []

    def run(self, turns, faults):
        """Each fault strikes in the middle of its own share of the turns."""
        slots = [{"name": f"note_{n}", "description": "Draft 0"} for n in range(EDITORS)]
        intents = [{"name": "ReadNotes", "description": "Read the notes"}]
        notes = {"service_name": NOTES, "description": "Notes", "slots": slots, "intents": intents}
        self.replicas[0].http.put(f"/cache/services/{NOTES}", json=notes).raise_for_status()
        classes.install(self.replicas[0])
        with self._pool as pool:
            self._actors = [
                *(pool.submit(self._talk, random.Random(n), is_pupil=n < PUPILS) for n in range(USERS)),
                *(pool.submit(self._edit, random.Random(USERS + n), f"note_{n}") for n in range(EDITORS)),
                pool.submit(self._switch, random.Random(USERS + EDITORS)),
            ]
            try:
                for done, fault in enumerate(faults):
                    start, end = turns * done // len(faults), turns * (done + 1) // len(faults)
                    self._permits.release(end - start)
                    self._reach((start + end) // 2)
                    fault()
                    self._reach(end)
            finally:
                self._over.set()
                self._permits.release(USERS)
        for actor in self._actors:
            actor.result()

    def _reach(self, turns):
        def reached():
            for actor in self._actors:
                if actor.done():
                    actor.result()
            return self.counts["turns"] >= turns

        wait_until(reached, 2 * PATIENCE_S)

    def _talk(self, rng, is_pupil):
        conversation, service, pupil = None, BANK, classes.Pupil(rng)
        while self._permits.acquire() and not self._over.is_set():
            if conversation is None:
                conversation = Conversation(next(self._numbers))
                self.conversations.append(conversation)
            if not conversation.reply or conversation.reply["api_call"] or rng.random() < 0.1:
                service = rng.choice([BANK, CHARITY])
            request, version = next_turn(conversation.reply, service, conversation.amount), self._version
            request = pupil.next_turn(conversation.reply) if is_pupil else request
            conversation.turns.append(Acknowledged(request, self._take_turn(rng, request), version))
            if is_pupil:
                pupil.hear(conversation.reply)
            self._count("turns")
            if len(conversation.turns) >= rng.randint(6, 30):
                conversation = None

    def _take_turn(self, rng, request):
        """Some turns are sent twice: at the same time, as an impatient client would, or after the reply."""
        twice = rng.choice(["at once", "after", *[None] * 6]) if "turn_id" in request else None
        first = rng.randrange(2)
        twin = twice == "at once" and self._pool.submit(self._insist, 1 - first, "POST", "/turn", request)
        reply = self._insist(first, "POST", "/turn", request)
        if twice:
            assert (twin.result() if twin else self._insist(1 - first, "POST", "/turn", request)) == reply
            self._count("turns sent twice")
        return reply

    def _edit(self, rng, slot):
        """The editors change one service, so a lost update would undo one of their drafts."""
        for draft in count():
            slots = self._insist(rng.randrange(2), "GET", f"/cache/services/{NOTES}")["slots"]
            assert {found["name"]: found["description"] for found in slots}[slot] == f"Draft {draft}"
            if self._over.is_set():
                return
            body = {"name": slot, "description": f"Draft {draft + 1}"}
            self._change(rng, "PUT", f"/cache/services/{NOTES}/slots/{slot}", body)
            self._pause(rng.randint(5, 15))

    def _switch(self, rng):
        while not self._over.is_set():
            for enabled, turns in ((False, 10), (True, 30)):
                self._change(rng, "PATCH", f"/cache/services/{CHARITY}/intents/MakeDonation", {"enabled": enabled})
                self._pause(turns)

    def _pause(self, turns):
        """Counted in turns, so that a slow machine makes as many edits as a fast one."""
        until = self.counts["turns"] + turns
        while self.counts["turns"] < until and not self._over.wait(0.02):
            pass

    def _change(self, rng, method, path, body):
        version = self._insist(rng.randrange(2), method, path, body)["version"]
        self._count("edits")
        with self._counting:
            self._version = max(self._version, version)

    def _insist(self, first, method, path, body=None):
        """Tries the replicas in turn. A 409 goes to the loser of two copies of a turn, when Redis forgets a lock."""
        deadline = time.monotonic() + PATIENCE_S
        replicas = cycle([self.replicas[first], self.replicas[1 - first]])
        while True:
            try:
                response = next(replicas).http.request(method, path, json=body)
            except httpx.TransportError:
                self._count("retries after a lost connection")
            else:
                if response.status_code not in (409, 429, 503):
                    assert response.is_success, response.text
                    return response.json()
                assert response.status_code == 409 or "Retry-After" in response.headers
                self._count(f"retries after a {response.status_code}")
            assert time.monotonic() < deadline, f"{method} {path} was never answered"
            time.sleep(0.05)

    def _count(self, what):
        with self._counting:
            self.counts[what] += 1
