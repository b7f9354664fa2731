"""Codes that are out for linking accounts, and wrong guesses at them."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def _fighter(table: str, column: str, *, nullable: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey("fighters.id", name=f"fk_{table}_{column}")
    return sa.Column(column, sa.Integer(), key, nullable=nullable)


def upgrade() -> None:
    op.create_table(
        "link_codes",
        _fighter("link_codes", "fighter_id"),
        sa.Column("digest", sa.String(), nullable=True),
        sa.Column("named", sa.String(), nullable=True),
        _fighter("link_codes", "typed_by_id", nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("fighter_id", name="pk_link_codes"),
    )
    op.create_table(
        "wrong_codes",
        _fighter("wrong_codes", "fighter_id"),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("fighter_id", name="pk_wrong_codes"),
    )
