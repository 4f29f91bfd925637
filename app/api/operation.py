"""Health and metrics."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel
from starlette.responses import PlainTextResponse

from app.api.problems import documented
from app.api.routing import RuntimeDep, client_router

router = APIRouter(tags=["operation"], responses=documented())
metrics_router = client_router("operation")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/health/live")
async def live() -> Health:
    """The process answers."""
    return Health()


@router.get("/health/ready")
def ready(runtime: RuntimeDep) -> Health:
    """The models are warm, and SQL and Redis answer."""
    runtime.check_stores()
    return Health()


@metrics_router.get("/metrics", response_class=PlainTextResponse)
def metrics(runtime: RuntimeDep) -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(runtime.metrics.registry), media_type=CONTENT_TYPE_LATEST)
