"""Ranks jobs by their descriptions and examples."""

from collections.abc import Collection, Sequence

from models.found import Jobs, JobScore, KnownName, Query
from models.index import SHORTLIST, EntryIndex, Group, best_entries
from models.ridge import similarity

_ENTRIES_PER_SERVICE = 2
_NEARLY_VERBATIM = 0.85


def rank_jobs(
    index: EntryIndex, query: Query, services: Collection[str] | None, top_n: int, names: Sequence[KnownName] = ()
) -> Jobs:
    named = dict.fromkeys(name.service for name in names)
    near = index.shortlist(query.vector, max(SHORTLIST, top_n), services)
    groups = [group for group in near if group.entries[0].service not in named]
    groups += [group for service in named for group in index.groups(service)]
    scores = (JobScore(group.entries[0].service, group.entries[0].intent, _score(group, query)) for group in groups)
    ranked = sorted(scores, key=lambda job: -job.score)
    best = [job for rank, job in enumerate(ranked) if rank < top_n or job.service in named]
    return Jobs(tuple(best), tuple(names), tuple(best_entries(groups, query.vector, top_n, _ENTRIES_PER_SERVICE)))


def _score(group: Group, query: Query) -> float:
    """An example that is said almost word for word counts in full, however unlike the job's other entries it is."""
    nearest = float((group.vectors @ query.vector).max())
    return nearest if nearest >= _NEARLY_VERBATIM else similarity(group, query.vector)
