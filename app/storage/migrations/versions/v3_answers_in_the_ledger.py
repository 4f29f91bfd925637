"""The ledger keeps baskets, back ends' answers, and whose each transaction is."""

import json

import sqlalchemy as sa
from alembic import op

from app.storage.conversations import owner_of

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("owner", sa.Text))
    op.add_column("ledger", sa.Column("items", sa.Text, nullable=False, server_default="[]"))
    for name in ("result", "secret_call", "owner"):
        op.add_column("ledger", sa.Column(name, sa.Text))
    for name in ("remote", "lost"):
        op.add_column("ledger", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_ledger_status", "ledger", ["status", "id"])
    op.create_index("ix_ledger_remote", "ledger", ["session_id", "remote"])
    op.create_index("ix_ledger_owner", "ledger", ["owner", "status"])

    connection = op.get_bind()
    vouched = connection.execute(sa.text("SELECT id, context FROM conversations WHERE context <> '{}'"))
    if owners := [{"id": row.id, "owner": owner_of(json.loads(row.context))} for row in vouched]:
        connection.execute(sa.text("UPDATE conversations SET owner = :owner WHERE id = :id"), owners)
        connection.execute(sa.text("UPDATE ledger SET owner = :owner WHERE session_id = :id"), owners)
    op.execute("UPDATE ledger SET remote = true WHERE status <> 'ok'")
    op.execute(
        "UPDATE ledger SET lost = true WHERE status = 'unknown'"
        " AND turn > (SELECT turn FROM conversations WHERE conversations.id = ledger.session_id)"
    )
