"""Services to talk to on a first start."""

from importlib.resources import files

import yaml

from cache_store.schema import Service

SAMPLE_MESSAGES = (
    "Find me a Thai restaurant in Boston",
    "I need a hotel in Baltimore",
    "Find a train from Boston to New York tomorrow",
    "What will the weather be in Washington tomorrow?",
)


def services() -> list[Service]:
    return [
        Service.model_validate(schema) for schema in yaml.safe_load((files(__name__) / "services.yaml").read_bytes())
    ]
