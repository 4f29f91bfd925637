"""Five services to talk to on a first start."""

from importlib.resources import files

import yaml

from cache_store.schema import Service


def services() -> list[Service]:
    return [
        Service.model_validate(schema) for schema in yaml.safe_load((files(__name__) / "services.yaml").read_bytes())
    ]
