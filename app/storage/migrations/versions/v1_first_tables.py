"""The first tables."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    deployment = op.create_table(
        "deployment",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("cache_version", sa.BigInteger, nullable=False),
        sa.Column("demo_loaded", sa.Boolean, nullable=False),
    )
    op.bulk_insert(deployment, [{"id": secrets.token_hex(8), "cache_version": 0, "demo_loaded": False}])
    op.create_table(
        "services",
        sa.Column("position", serial, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("version", sa.BigInteger, nullable=False, index=True),
        sa.Column("revision", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("embeddings", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "cache_edits",
        sa.Column("id", serial, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False, index=True),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "spare_tables",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("drop_at", sa.Double, nullable=False),
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sender", sa.Text, index=True),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("context", sa.Text, nullable=False),
        sa.Column("task_open", sa.Boolean, nullable=False),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.Index("ix_conversations_idle", "task_open", "active_at"),
    )
    op.create_table(
        "turns",
        sa.Column("session_id", sa.Text, sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True),
        sa.Column("turn_id", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.UniqueConstraint("session_id", "turn_id", name="uq_turns_turn_id"),
    )
    op.create_table(
        "ledger",
        sa.Column("id", serial, primary_key=True),
        sa.Column("idempotency_key", sa.Text, nullable=False, unique=True),
        sa.Column("session_id", sa.Text, nullable=False, index=True),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("intent", sa.Text, nullable=False),
        sa.Column("parameters", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Index("ix_ledger_service", "service", "id"),
    )
