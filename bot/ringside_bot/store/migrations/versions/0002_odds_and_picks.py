"""Bouts' analyses, viewers' picks, and Twitch Predictions."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("bouts", sa.Column("analysis", sa.JSON(), nullable=False, server_default="{}"))
    for column in ("red_picks", "blue_picks"):
        op.add_column("bouts", sa.Column(column, sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_bouts_season_id", "bouts", ["season_id"])
    op.create_table(
        "picks",
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("side", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_picks_bout_id"),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_picks_fighter_id"),
        sa.PrimaryKeyConstraint("bout_id", "fighter_id", name="pk_picks"),
    )
    op.create_index("ix_picks_fighter_id", "picks", ["fighter_id"])
    op.create_table(
        "predictions",
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("twitch_id", sa.String(), nullable=True),
        sa.Column("grace_ends_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_predictions_bout_id"),
        sa.PrimaryKeyConstraint("bout_id", name="pk_predictions"),
    )
    op.create_index("ix_predictions_status", "predictions", ["status"])
