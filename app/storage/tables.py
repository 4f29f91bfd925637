"""The fixed tables. Each set of rows also has a table of its own. Times are seconds since the epoch."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

# SQLite numbers rows only in a column that is declared INTEGER.
_Serial = BigInteger().with_variant(Integer, "sqlite")

deployment = Table(
    "deployment",
    metadata,
    Column("id", Text, primary_key=True),
    Column("cache_version", BigInteger, nullable=False),
    Column("demo_loaded", Boolean, nullable=False),
    Column("ledger_adopted", Boolean, nullable=False, server_default=false()),
)

services = Table(
    "services",
    metadata,
    Column("position", _Serial, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("version", BigInteger, nullable=False, index=True),
    Column("revision", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("embeddings", LargeBinary, nullable=False),
)

cache_edits = Table(
    "cache_edits",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("version", BigInteger, nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("at", Double, nullable=False),
)

spare_tables = Table(
    "spare_tables",
    metadata,
    Column("name", Text, primary_key=True),
    Column("drop_at", Double, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sender", Text, index=True),
    Column("turn", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("context", Text, nullable=False),
    Column("task_open", Boolean, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("owner", Text),
    Index("ix_conversations_idle", "task_open", "active_at"),
)

turns = Table(
    "turns",
    metadata,
    Column("session_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("turn_id", Text),
    Column("text", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("at", Double, nullable=False),
    UniqueConstraint("session_id", "turn_id", name="uq_turns_turn_id"),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("idempotency_key", Text, nullable=False, unique=True),
    Column("session_id", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("service", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("parameters", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("items", Text, nullable=False, server_default="[]"),
    Column("result", Text),
    # The call with its sensitive values, for as long as it may have to be sent again.
    Column("secret_call", Text),
    Column("owner", Text),
    Column("remote", Boolean, nullable=False, server_default=false()),
    # No committed turn has heard of it.
    Column("lost", Boolean, nullable=False, server_default=false()),
    Index("ix_ledger_service", "service", "id"),
    Index("ix_ledger_status", "status", "id"),
    Index("ix_ledger_remote", "session_id", "remote"),
    Index("ix_ledger_owner", "owner", "status"),
)

receipts = Table(
    "receipts",
    metadata,
    Column("service", Text, ForeignKey("services.name", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("at", Double, nullable=False, index=True),
)

probes = Table(
    "probes",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("filler", LargeBinary, nullable=False),
)

bookings = Table(
    "bookings",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("reference", Text, nullable=False, unique=True),
    Column("session_id", Text, nullable=False),
    Column("service", Text, nullable=False),
    Column("intent", Text, nullable=False),
    Column("parameters", Text, nullable=False),
    Column("items", Text, nullable=False),
    Column("lines", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("day", Text, nullable=False),
    Column("owner", Text),
    Column("counted", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    *(Index(f"ix_bookings_{name}", name, "id") for name in ("session_id", "owner", "service", "day")),
)

# Running totals, so that what is left costs the same to learn however many have booked it.
taken = Table(
    "taken",
    metadata,
    Column("service", Text, primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("last", Text, primary_key=True),
    Column("first", Text, primary_key=True),
    Column("amount", Double, nullable=False, server_default="0"),
    # What has come back of bookings that the rows' own figures reflect. Newer figures replace it.
    Column("credit", Double, nullable=False, server_default="0"),
)

earlier_schemas = Table(
    "earlier_schemas",
    metadata,
    Column("service", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True, autoincrement=False),
    Column("action", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("renamed", Text, nullable=False),
    Column("schema", Text, nullable=False),
)

# A row for each conversation, and one for each service that it came to.
outcomes = Table(
    "outcomes",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("session_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
    Column("service", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("weight", Integer, nullable=False),
    Column("at", Double, nullable=False),
    UniqueConstraint("session_id", "service", name="uq_outcomes_service"),
    Index("ix_outcomes_newest", "service", "id", "at"),
    Index("ix_outcomes_outcome", "service", "outcome", "id", "at"),
)

misses = Table(
    "misses",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("session_id", Text, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("reason", Text, nullable=False),
    Column("service", Text, nullable=False),
    Column("wording", Text, nullable=False),
    Column("at", Double, nullable=False),
    ForeignKeyConstraint(["session_id", "turn"], ["turns.session_id", "turns.turn"], ondelete="CASCADE"),
    Index("ix_misses_turn", "session_id", "turn"),
    Index("ix_misses_wording", "wording", "reason", "at"),
)
