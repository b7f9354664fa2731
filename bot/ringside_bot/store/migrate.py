"""Bringing a database up to date, all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from ringside_bot.problem import Problem

MIGRATIONS = Path(__file__).parent / "migrations"


def newest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def revision_of(engine: Engine) -> str | None:
    """None for an empty database."""
    with engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    return revision and require_known(revision)


def require_known(revision: str) -> str:
    if revision not in {
        s.revision for s in ScriptDirectory.from_config(_config()).walk_revisions()
    }:
        raise Problem("This data is from a newer Ringside. Upgrade Ringside to open it.")
    return revision


def migrate(engine: Engine, to: str = "head") -> None:
    config = _config()
    with _schema_transaction(engine) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, to)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@contextmanager
def _schema_transaction(engine: Engine) -> Iterator[Connection]:
    if engine.dialect.name != "sqlite":
        with engine.begin() as connection:
            yield connection
        return
    # SQLite's driver would commit before each CREATE, so the transaction is begun by hand.
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        # Rebuilding a table with foreign keys on can delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        try:
            yield connection
            connection.exec_driver_sql("COMMIT")
        finally:
            connection.invalidate()  # Closing it rolls back a failure, and resets the pragma.
