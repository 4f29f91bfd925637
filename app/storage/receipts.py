"""The appends that have been made under an `Idempotency-Key`."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from app.storage.tables import receipts

KEPT_S = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Receipt:
    key: str
    digest: str
    """Of the rows."""


def keep(connection: Connection, service: str, receipt: Receipt) -> None:
    now = time.time()
    connection.execute(delete(receipts).where(receipts.c.at < now - KEPT_S))
    connection.execute(insert(receipts).values(service=service, key=receipt.key, digest=receipt.digest, at=now))


def find(connection: Connection, service: str, key: str) -> Receipt | None:
    digest = connection.scalar(select(receipts.c.digest).where(receipts.c.service == service, receipts.c.key == key))
    return None if digest is None else Receipt(key, digest)
