"""What ratings need to be repaired from any bout onwards, and indexes for large leagues."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("channels", sa.Column("rerate_from", sa.Integer(), nullable=True))
    op.add_column("ratings", sa.Column("fought_at", sa.DateTime(), nullable=True))
    op.add_column("ratings", sa.Column("sigma", sa.Double(), nullable=True))
    # Only each fighter's last sigma was kept. It stands in until the bot has gone through them all.
    op.execute(
        "UPDATE ratings SET"
        " fought_at = (SELECT started_at FROM bouts WHERE bouts.id = ratings.bout_id),"
        " sigma = (SELECT sigma FROM careers WHERE careers.fighter_id = ratings.fighter_id)"
    )
    with op.batch_alter_table("ratings") as ratings:
        ratings.alter_column("fought_at", existing_type=sa.DateTime(), nullable=False)
        ratings.alter_column("sigma", existing_type=sa.Double(), nullable=False)
    for table, columns in (
        ("ratings", ["bout_id"]),
        ("ratings", ["fighter_id", "fought_at", "bout_id"]),
        ("standings", ["fighter_id"]),
        ("bouts", ["channel_id", "started_at", "id"]),
        ("bouts", ["for_title", "channel_id", "started_at", "id"]),
        ("entries", ["by"]),
    ):
        op.create_index("_".join(("ix", table, *columns)), table, columns)
    op.execute(
        "UPDATE channels SET rerate_from = (SELECT id FROM bouts"
        " WHERE channel_id = channels.id ORDER BY started_at, id LIMIT 1)"
    )
