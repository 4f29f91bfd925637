"""Answers to questions about the rows: of one result, of all of them, or of two side by side."""

from app.dialog import results
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, ApiResult, Row, Tally
from app.dialog.commands import Ask, Compare
from app.dialog.state import Phase
from app.dialog.world import Peek, Steps, Survey

MAX_DETAILS = 8
MAX_COMPARED = 3
MAX_LISTED = 12


def asked_slots(work: Work) -> list[str]:
    asks = [
        ask
        for ask in work.agenda.asks
        if isinstance(ask, Ask) and (ask.form == "value" or work.intent.is_transactional)
    ]
    return list(dict.fromkeys([*work.task.asked, *(slot for ask in asks for slot in ask.slots)]))


def needs_no_values(work: Work) -> bool:
    """Loaded rows can say what there is, or tell of a thing by its name, with none of the search's own values."""
    is_named = any(
        work.can_filter(slot) for slot in work.profile.checked & work.agenda.given - set(work.intent.parameters)
    )
    is_general = any(isinstance(ask, Compare) or ask.form in ("list", "count") for ask in work.agenda.asks)
    is_open = not work.intent.backend and work.profile.is_catalogue(work.intent) and bool(work.profile.columns)
    return is_open and (is_general or (is_named and bool(work.agenda.asks)))


def about_all(work: Work) -> Steps[list[Act]]:
    """Lists, counts and comparisons."""
    acts, task = list[Act](), work.task
    assert task.found is not None and task.searched is not None
    title, variants = results.variants(work.profile, work.intent, task.found)
    for ask in work.agenda.asks:
        if isinstance(ask, Compare):
            acts += yield from _compared(work, ask, title, variants)
        elif ask.form in ("list", "count") and (slots := ask.slots or (title,) * bool(title)):
            if (
                ask.form == "list"
                and slots[0] == title
                and not variants
                and task.found.result.total > MAX_LISTED
                and not work.missing()
            ):
                continue  # So many are better gone through one by one.
            # "What colours are there?" is about the thing on offer once the user has seen it.
            is_about_one = slots[0] in variants and not work.agenda.given - set(variants)
            call = results.narrowed(task.searched, title, task.row[title]) if is_about_one else task.searched
            acts += yield from _tallied(work, call, slots[0], is_count=ask.form == "count")
    return acts


def about_result(work: Work) -> Steps[list[Act]]:
    task, profile, found = work.task, work.profile, work.task.found
    assert found is not None and task.searched is not None
    asked, task.asked, row = asked_slots(work), (), results.visible(profile, task.row)
    forms = {ask.form for ask in work.agenda.asks if isinstance(ask, Ask) and not ask.slots}
    title, variants = results.variants(profile, work.intent, found)
    if "all" in forms:
        asked += [name for name in row if name not in (*found.call.parameters, *variants)][:MAX_DETAILS]
    acts = [Act(ActKind.NO_ANSWER)] * (forms == {"value"} and not asked)
    options = [name for name in variants if name not in profile.stock and profile.types[name] not in results.MEASURES]
    one = results.narrowed(task.searched, title, row.get(title, ""))
    for name in asked:
        if name in profile.stock and options:
            tally: Tally = yield Survey(one, options[0])
            left = tuple(value for value in tally.values if value not in tally.sold_out)
            told = ((ActKind.IN_STOCK, left), (ActKind.SOLD_OUT, tally.sold_out))
            acts += [Act(kind, options[0], values) for kind, values in told if values]
        elif name in variants:
            acts += yield from _tallied(work, one, name)
        else:
            acts += results.answers(profile, [name], task.form.row | row)
    return acts


def about_transaction(work: Work) -> Steps[list[Act]]:
    task, search, asked = work.task, work.search, [name for name in asked_slots(work) if name not in work.agenda.given]
    if not work.agenda.asks:
        return []
    known = task.form.row | work.call.parameters | (task.row if task.phase is Phase.DONE else {})
    names = {name: value for name, value in known.items() if name in work.profile.checked}
    if search and search.found and results.position_of(search.found, names, names) == search.found.cursor:
        known = search.row | known
    if names and (unknown := set(asked) & work.profile.columns - known.keys()):
        known = (yield from _agreed(work, names, unknown)) | known
    acts = results.answers(work.profile, asked, known) if asked else [Act(ActKind.NO_ANSWER)] * (not work.agenda.given)
    # A request is often worded as a question.
    return [act for act in acts if act.kind is ActKind.INFORM or not work.agenda.is_asked_for]


def _agreed(work: Work, names: Row, slots: set[str]) -> Steps[Row]:
    """What all the rows with these names have in common."""
    search = work.profile.catalogue(min(slots))
    if search is None:
        return {}
    any_of: dict[str, tuple[str, ...]] = {slot: (name,) for slot, name in names.items()}
    result: ApiResult = yield Peek(ApiCall(service=work.task.service, intent=search.name, parameters={}, any_of=any_of))
    rows = result.rows
    return {slot: value for slot, value in (rows[0] if rows else {}).items() if all(r.get(slot) == value for r in rows)}


def _tallied(work: Work, call: ApiCall, slot: str, is_count: bool = False) -> Steps[list[Act]]:
    is_own = slot not in work.agenda.given and slot not in work.intent.required_slots
    tally: Tally = yield Survey(results.without(call, slot) if is_own else call, slot)
    if not tally.values:
        return [Act(ActKind.NO_ANSWER, slot)]
    values = tally.values[:MAX_LISTED]
    listing = Act(ActKind.LIST_VALUES, slot, values, detail=str(tally.total) if tally.total > len(values) else "")
    work.task.listed = listing
    acts = [Act(ActKind.COUNT_VALUES, slot, (str(tally.total),))] if is_count else []
    return [*acts, listing, *[Act(ActKind.SOLD_OUT, slot, tally.sold_out)] * bool(tally.sold_out)]


def _compared(work: Work, ask: Compare, title: str, variants: list[str]) -> Steps[list[Act]]:
    task, slot = work.task, ask.slot or title
    assert task.found is not None and task.searched is not None
    listed = task.listed.values if task.listed and task.listed.slot == slot else ()
    names = ask.names or tuple(dict.fromkeys([*listed, *(row.get(slot, "") for row in task.found.result.rows)]))[:2]
    rows = []
    for name in names[:MAX_COMPARED] if slot else ():
        result: ApiResult = yield Peek(results.narrowed(task.searched, slot, name))
        rows += [{n: v for n, v in row.items() if all(r.get(n) == v for r in result.rows)} for row in result.rows[:1]]
    if len(rows) < 2 or not all(slot in row for row in rows):
        return [Act(ActKind.NO_ANSWER)]
    asked = asked_slots(work) + [order.slot for order in (work.agenda.order,) if order]
    shared = [name for name in results.visible(work.profile, rows[0]) if all(name in row for row in rows)]
    differing = [n for n in shared if n != slot and n not in variants and len({row[n] for row in rows}) > 1]
    told = [name for name in asked if name in shared and name != slot] or differing
    told.sort(key=work.profile.details.__contains__)
    task.listed = Act(ActKind.LIST_VALUES, slot, tuple(row[slot] for row in rows))
    return [Act(ActKind.COMPARE, name, tuple(row[name] for row in rows)) for name in [slot, *told[: MAX_DETAILS // 2]]]
