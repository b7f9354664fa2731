"""The first prompt to put a question, so that its buttons outlive its being asked again."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for table in ("challenges", "queued_bouts", "nights", "royales", "bouts"):
        op.add_column(
            table, sa.Column("first_prompt", sa.Integer(), nullable=False, server_default="0")
        )
