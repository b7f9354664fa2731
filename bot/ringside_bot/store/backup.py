"""Whole copies of the database. A copy is always one SQLite file, even of PostgreSQL."""

import math
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    NullPool,
    Table,
    create_engine,
    delete,
    func,
    select,
)
from sqlalchemy.orm import Session

from ringside_bot.base.drafts import drafting, scratch_folder, sweep
from ringside_bot.base.errors import Problem, explaining_failure_to_write
from ringside_bot.store import royales
from ringside_bot.store.migrate import migrate, revision_of
from ringside_bot.store.tables import (
    Booking,
    Challenge,
    Entry,
    LinkCode,
    Night,
    Pick,
    Prediction,
    QueuedBout,
    Ruling,
    Tale,
    WrongCodes,
)

KEPT_AFTER_NIGHTS = 20
ROWS_AT_ONCE = 100
BULKY_TABLES = ("portraits", "waves", "imports")
"""One row of these can run to megabytes."""
SPARE_MB = 50
"""No copy is made that would leave less than this free, since a full disk stops all play."""

_OUR_NAME = re.compile(r"ringside-[0-9-]+-([a-z-]+)\.db")


class Backup(NamedTuple):
    path: Path
    made_at: datetime
    size: int
    why: str | None
    """None for a file that the host put there."""


def backups_in(data_dir: Path) -> list[Backup]:
    """The newest first."""
    backups = []
    for path in data_dir.glob("backups/*.db"):
        with suppress(OSError):  # An old one may be cleared out meanwhile.
            status, ours = path.stat(), _OUR_NAME.fullmatch(path.name)
            made_at = datetime.fromtimestamp(status.st_mtime, UTC)
            backups.append(Backup(path, made_at, status.st_size, ours[1] if ours else None))
    return sorted(backups, key=lambda backup: backup.made_at, reverse=True)


def back_up(engine: Engine, data_dir: Path, why: str) -> Path:
    folder = data_dir / "backups"
    path = folder / f"ringside-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{why}.db"
    copy_to(engine, path)
    for old in sorted(folder.glob("ringside-*-night.db"))[:-KEPT_AFTER_NIGHTS]:
        if old != path:  # It sorts first if the clock has been set back.
            with suppress(OSError):
                old.unlink()
    return path


def copy_to(engine: Engine, path: Path) -> None:
    """Copy the database as of one moment, whatever is being written meanwhile."""
    revision = revision_of(engine)
    if not revision:
        raise Problem("There are no records yet.")
    try:
        with explaining_failure_to_write(path), drafting(path.parent) as drafts:
            require_room(path.parent, size_of(engine))
            draft = drafts / path.name
            if engine.dialect.name == "sqlite":
                with closing(sqlite3.connect(str(engine.url.database))) as source:
                    source.execute("PRAGMA cache_size=-256")  # Each page is read only once.
                    source.execute("VACUUM INTO ?", [str(draft)])
            else:
                migrate(copy := file_engine(draft), revision)
                with engine.connect() as server, copy.begin() as target:
                    copy_rows(server.execution_options(isolation_level="REPEATABLE READ"), target)
    except sqlite3.Error as error:
        raise Problem(f"Can't write the copy {path}: {error}.") from None


def require_room(folder: Path, size: int) -> None:
    needed, free = math.ceil(size / 1e6) + SPARE_MB, shutil.disk_usage(folder).free // 1_000_000
    if free < needed:
        raise Problem(
            f"The disk of {folder} has {free:,} MB free. A copy of the league needs {needed:,} MB, "
            "so as to leave room to play. Free some space."
        )


def sweep_drafts(data_dir: Path) -> None:
    """Free the space of whatever a crash left half written."""
    with suppress(OSError):
        sweep(data_dir)
        sweep(data_dir / "backups")
        for draft in data_dir.glob("backups/ringside-*.db.part*"):  # As version 0.1 named them.
            draft.unlink()


def size_of(engine: Engine) -> int:
    """The database's size in bytes. A copy is no larger."""
    query = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }[engine.dialect.name]
    with engine.connect() as connection:
        return int(connection.exec_driver_sql(query).scalar_one())


@contextmanager
def scratch_file() -> Iterator[Path]:
    with ExitStack() as stack:
        with explaining_failure_to_write("a temporary file"):
            folder = stack.enter_context(scratch_folder())
        yield folder / "scratch.db"


@contextmanager
def shareable_copy(engine: Engine) -> Iterator[Engine]:
    """A scratch copy without any live bout or royale, whose seeds and moves are still secret."""
    with scratch_file() as path:
        copy_to(engine, path)
        migrate(copy := file_engine(path))
        with Session(copy) as db, db.begin():
            live = set(db.scalars(select(Booking.id).filter_by(ended_at=None)))
            for night in db.scalars(select(Night).filter_by(ended_at=None)):
                night.happenings = [h for h in night.happenings if h.get("bout") not in live]
            for table in (Entry, Tale, Ruling, Pick, Prediction):
                db.execute(delete(table).where(table.bout_id.in_(live)))
            db.execute(delete(Booking).where(Booking.id.in_(live)))
            royales.put_back_to_sign_up(db)
            for passing in (Challenge, QueuedBout, LinkCode, WrongCodes):
                db.execute(delete(passing))
        yield copy


def file_engine(path: Path) -> Engine:
    """An engine that holds no connection between uses, so that Windows lets the file be moved."""
    url = URL.create("sqlite", database=str(path))
    return create_engine(url, poolclass=NullPool, hide_parameters=True)


def tables_in(connection: Connection) -> list[Table]:
    """The tables as they really are, at whatever revision, each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]


def rows_at_once(table: Table) -> int:
    """How many of its rows to hold in memory while copying them."""
    return 1 if table.name in BULKY_TABLES else ROWS_AT_ONCE


def fill(engine: Engine, stage: Engine) -> None:
    """Replace all that `engine` holds with the rows of `stage`, in one transaction."""
    with stage.connect() as source, engine.begin() as target:
        copy_rows(source, target)


def copy_rows(source: Connection, target: Connection) -> None:
    """Replace all of `target`'s rows. Both must be at the same revision."""
    originals = {table.name: table for table in tables_in(source)}
    tables = [table for table in tables_in(target) if table.name in originals]
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        every = select(originals[table.name]).execution_options(yield_per=rows_at_once(table))
        for rows in source.execute(every).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
        if target.dialect.name == "postgresql" and "id" in table.c:
            sequence = func.pg_get_serial_sequence(table.name, "id")
            target.execute(
                select(func.setval(sequence, func.coalesce(func.max(table.c.id), 0) + 1, False))
            )
