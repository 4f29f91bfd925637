"""Tables for undoing edits, and for what came of each conversation."""

import sqlalchemy as sa
from alembic import op

from app.storage.reviews import note

revision = "5"
down_revision = "4"

_BATCH = 500


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "earlier_schemas",
        sa.Column("service", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("renamed", sa.Text, nullable=False),
        sa.Column("schema", sa.Text, nullable=False),
    )
    op.create_table(
        "outcomes",
        sa.Column("id", serial, primary_key=True),
        sa.Column("session_id", sa.Text, sa.ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("weight", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.UniqueConstraint("session_id", "service", name="uq_outcomes_service"),
        sa.Index("ix_outcomes_newest", "service", "id", "at"),
        sa.Index("ix_outcomes_outcome", "service", "outcome", "id", "at"),
    )
    op.create_table(
        "misses",
        sa.Column("id", serial, primary_key=True),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(["session_id", "turn"], ["turns.session_id", "turns.turn"], ondelete="CASCADE"),
        sa.Index("ix_misses_turn", "session_id", "turn"),
        sa.Index("ix_misses_wording", "wording", "reason", "at"),
    )

    connection = op.get_bind()
    oldest_first = connection.scalars(sa.text("SELECT session_id FROM turns WHERE turn = 1 ORDER BY at")).all()
    turns = sa.table("turns", *map(sa.column, ("session_id", "turn", "text", "reply", "at")))
    for start in range(0, len(oldest_first), _BATCH):
        batch = sa.select(turns).where(turns.c.session_id.in_(oldest_first[start : start + _BATCH]))
        note(connection, [dict(turn) for turn in connection.execute(batch.order_by("at", "turn")).mappings()])
