"""`POST /cache/import`."""

from typing import Annotated

from fastapi import Query

from app.api.routing import RuntimeDep, admin_router
from app.api.views import CacheView
from cache_store.errors import InvalidError
from cache_store.schema import Name, Service

router = admin_router()


@router.post("/cache/import")
def import_services(
    services: list[Service],
    runtime: RuntimeDep,
    service: Annotated[Name | None, Query(description="Take only this service from the file.")] = None,
) -> CacheView:
    """Adds or replaces the services of an SGD `schema.json`, all as one version."""
    chosen = [found for found in services if service in (None, found.service_name)]
    if service and not chosen:
        raise InvalidError(f"the file has no service {service!r}", "service")
    return CacheView.of(runtime.editor.put_services(chosen))
