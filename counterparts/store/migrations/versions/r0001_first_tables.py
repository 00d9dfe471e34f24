"""Episodes, replays, exchanges, faults and actions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "episodes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("world", sa.String, nullable=False),
        sa.Column("world_digest", sa.String, nullable=False),
        sa.Column("token_hash", sa.String),
        sa.Column("business_date", sa.Date),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("expires_at", sa.Float),
        sa.Column("closed_at", sa.Float),
        sa.Column("sidecar", sa.Boolean, nullable=False),
        sa.Column("rate_used_until", sa.Float, nullable=False),
    )
    op.create_index("ix_episodes_token_hash", "episodes", ["token_hash"], unique=True)
    op.create_index("ix_episodes_order", "episodes", ["created_at", "id"])
    op.create_index("ix_episodes_world", "episodes", ["world", "created_at", "id"])
    op.create_table(
        "replays",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("world", sa.String, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
    )
    op.create_table(
        "exchanges",
        sa.Column("episode_id", sa.String, sa.ForeignKey("episodes.id"), primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("request_key", sa.String),
        sa.Column("address", sa.String),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("away_text", sa.Text),
        sa.Column("replay_key", sa.String, sa.ForeignKey("replays.key")),
        sa.Column("replayed", sa.Boolean, nullable=False),
        sa.Column("business_date", sa.Date),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.UniqueConstraint("episode_id", "request_key", name="uq_exchanges_request_key"),
    )
    op.create_table(
        "faults",
        sa.Column("episode_id", sa.String, sa.ForeignKey("episodes.id"), primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("message_digest", sa.String, primary_key=True),
        sa.Column("request_key", sa.String),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
    )
    op.create_table(
        "actions",
        sa.Column("episode_id", sa.String, sa.ForeignKey("episodes.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("request_key", sa.String),
        sa.Column("arguments", sa.Text, nullable=False),
        sa.Column("output", sa.Text, nullable=False),
        sa.Column("exit_code", sa.Integer, nullable=False),
        sa.Column("business_date", sa.Date),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.UniqueConstraint("episode_id", "request_key", name="uq_actions_request_key"),
    )
