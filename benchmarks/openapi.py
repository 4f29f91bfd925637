"""Counts how much of each OpenAPI document imports: `python -m benchmarks.openapi FILE...`."""

import sys
from pathlib import Path
from typing import Any

from app.importing.documents import read_document
from app.importing.openapi import import_openapi

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")


def has_json_body(document: Any, operation: Any) -> bool:
    body = operation.get("requestBody", {})
    while "$ref" in body:
        body = document["components"]["requestBodies"][body["$ref"].rpartition("/")[2]]
    return any("json" in media_type for media_type in body.get("content", ()))


def count(path: Path) -> tuple[int, ...]:
    """Operations are renamed by their position, so that the count does not rest on how the importer names them."""
    document = read_document(path, typed=True)
    operations = [item[method] for item in document["paths"].values() for method in _METHODS if method in item]
    for number, operation in enumerate(operations):
        operation["operationId"] = f"op{number}"
    imported = import_openapi("Api", document, endpoint="https://api.invalid")
    taken = {name for service in imported.services for name in service.intent}
    listed = {item.tool for item in imported.unmapped}
    every = {operation["operationId"] for operation in operations}
    with_body = {operation["operationId"] for operation in operations if has_json_body(document, operation)}
    return len(every), len(every & taken), len(with_body), len(with_body & taken), len(every - taken - listed)


if __name__ == "__main__":
    print("document", "operations", "imported", "with a JSON body", "imported", "dropped in silence", sep="\t")
    for name in sys.argv[1:]:
        print(name, *count(Path(name)), sep="\t")
