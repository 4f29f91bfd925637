"""Health and metrics."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field
from starlette.responses import PlainTextResponse

from app.api.problems import documented
from app.api.routing import RuntimeDep, client_router

router = APIRouter(tags=["operation"], responses=documented())
metrics_router = client_router("operation")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Readiness(Health):
    devices: dict[str, str] = Field(description="Where the models and the index run.")


@router.get("/health/live")
async def live() -> Health:
    """The process answers."""
    return Health()


@router.get("/health/ready")
def ready(runtime: RuntimeDep) -> Readiness:
    """The models are warm, and SQL and Redis take writes."""
    runtime.check_stores()
    return Readiness(devices=runtime.devices)


@metrics_router.get("/metrics", response_class=PlainTextResponse)
def metrics(runtime: RuntimeDep) -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(runtime.metrics.registry), media_type=CONTENT_TYPE_LATEST)
