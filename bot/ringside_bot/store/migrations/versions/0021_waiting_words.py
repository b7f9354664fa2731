"""Finding the words that wait for a referee, without reading all the rest."""

from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_index("ix_tales_status", "tales", ["status"])
