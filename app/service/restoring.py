"""Puts a service's earlier schema back. Its rows stay as they are."""

from collections.abc import Iterable, Sequence

from app.service.editor import Edited, Editor
from app.storage.versions import VersionStore
from cache_store.renaming import Renamed


def restore(editor: Editor, store: VersionStore, name: str, version: int, if_match: str | None, force: bool) -> Edited:
    """Columns that were renamed with their slots get their earlier names back."""
    current = editor.catalog.current().services.get(name)
    schema = store.schema(name, version)
    if current is None:
        return editor.put_service(schema, if_match)
    undone = _undone(store.renamings(name, version), schema.slot)
    renamed = {now: then for now, then in undone.items() if now in current.record.schema.slot}
    # The renamings that were read hold only for this revision.
    revision = if_match or current.record.revision
    return editor.rename(name, lambda _: schema, renamed, f"restore version {version}", revision, force)


def _undone(renamings: Sequence[Renamed], names: Iterable[str]) -> Renamed:
    latest = {name: name for name in names}
    for renamed in renamings:
        latest = {first: renamed.get(name, name) for first, name in latest.items()}
    return {name: first for first, name in latest.items() if name != first}
