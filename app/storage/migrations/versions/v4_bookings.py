"""Bookings, and what they have taken."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("deployment", sa.Column("ledger_adopted", sa.Boolean, nullable=False, server_default=sa.false()))
    texts = ("session_id", "service", "intent", "parameters", "items", "lines", "status", "day")
    op.create_table(
        "bookings",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("reference", sa.Text, nullable=False, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("owner", sa.Text),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        *(sa.Index(f"ix_bookings_{name}", name, "id") for name in ("session_id", "owner", "service", "day")),
    )
    op.create_table(
        "taken",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("service", "pool", "last", "first")),
        *(sa.Column(name, sa.Double, nullable=False, server_default="0") for name in ("amount", "credit")),
    )
