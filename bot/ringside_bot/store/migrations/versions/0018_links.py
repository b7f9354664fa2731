"""A fighter's second account. Everyone so far has just the one, so their rows stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def _reference(column: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_links_{column}")
    return sa.Column(column, sa.Integer(), key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "links",
        _reference("fighter_id", "fighters"),
        _reference("channel_id", "channels"),
        sa.Column("account", sa.String(), nullable=False),
        sa.Column("login_key", sa.String(), nullable=False),
        sa.Column("chat_name", sa.String(), nullable=False),
        sa.Column("chat_key", sa.String(), nullable=False),
        sa.Column("used_last", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("fighter_id", name="pk_links"),
        sa.UniqueConstraint("account", "channel_id", name="uq_links_account_channel_id"),
    )
    for key in ("login_key", "chat_key"):
        op.create_index(f"ix_links_channel_id_{key}", "links", ["channel_id", key])
