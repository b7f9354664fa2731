"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("rules", sa.String(), nullable=True),
        sa.Column("declare_seconds", sa.Integer(), nullable=True),
        sa.Column("takes_challenges", sa.Boolean(), nullable=False),
        sa.Column("prompts", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("replay", sa.JSON(), nullable=False),
        sa.Column("schedule", sa.String(), nullable=True),
        sa.Column("scheduled_card", sa.JSON(), nullable=False),
        sa.Column("schedule_checked_at", sa.DateTime(), nullable=True),
        sa.Column("schedule_opened_for", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_channels"),
        sa.UniqueConstraint("key", name="uq_channels_key"),
    )
    op.create_table(
        "portraits",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("media_type", sa.String(), nullable=False),
        sa.Column("image", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_portraits"),
    )
    op.create_table(
        "fighters",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("account", sa.String(), nullable=False),
        sa.Column("login_key", sa.String(), nullable=False),
        sa.Column("chat_name", sa.String(), nullable=False),
        sa.Column("chat_key", sa.String(), nullable=False),
        sa.Column("visit", sa.String(), nullable=True),
        sa.Column("ring_name", sa.String(), nullable=True),
        sa.Column("ring_key", sa.String(), nullable=True),
        sa.Column("ring_name_message", sa.String(), nullable=True),
        sa.Column("portrait", sa.String(), nullable=True),
        sa.Column("takes_challenges", sa.Boolean(), nullable=False),
        sa.Column("barred", sa.Boolean(), nullable=False),
        sa.Column("appointed_for", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_fighters_channel_id"),
        sa.ForeignKeyConstraint(["portrait"], ["portraits.digest"], name="fk_fighters_portrait"),
        sa.PrimaryKeyConstraint("id", name="pk_fighters"),
        sa.UniqueConstraint("account", "channel_id", name="uq_fighters_account_channel_id"),
        sa.UniqueConstraint("channel_id", "ring_key", name="uq_fighters_channel_id_ring_key"),
    )
    op.create_index("ix_fighters_channel_id_chat_key", "fighters", ["channel_id", "chat_key"])
    op.create_index("ix_fighters_channel_id_login_key", "fighters", ["channel_id", "login_key"])
    op.create_index("ix_fighters_ring_name_message", "fighters", ["ring_name_message"])
    op.create_index("ix_fighters_visit", "fighters", ["visit"])
    op.create_table(
        "seasons",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_seasons_channel_id"),
        sa.PrimaryKeyConstraint("id", name="pk_seasons"),
    )
    op.create_index("ix_seasons_channel_id", "seasons", ["channel_id"])
    op.create_table(
        "careers",
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_careers_channel_id"),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_careers_fighter_id"),
        sa.PrimaryKeyConstraint("fighter_id", name="pk_careers"),
    )
    op.create_index(
        "ix_careers_channel_id_points_wins", "careers", ["channel_id", "points", "wins"]
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("challenger_id", sa.Integer(), nullable=False),
        sa.Column("target_id", sa.Integer(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.Column("prompt", sa.Integer(), nullable=False),
        sa.Column("heard", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=True),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("warn_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["challenger_id"], ["fighters.id"], name="fk_challenges_challenger_id"
        ),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_challenges_channel_id"),
        sa.ForeignKeyConstraint(["target_id"], ["fighters.id"], name="fk_challenges_target_id"),
        sa.PrimaryKeyConstraint("id", name="pk_challenges"),
    )
    op.create_index("ix_challenges_channel_id", "challenges", ["channel_id"])
    op.create_table(
        "nights",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("format", sa.String(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.Column("shuffled", sa.Boolean(), nullable=False),
        sa.Column("runs_itself", sa.Boolean(), nullable=False),
        sa.Column("opened_at", sa.DateTime(), nullable=False),
        sa.Column("confirm_at", sa.DateTime(), nullable=True),
        sa.Column("started_at", sa.DateTime(), nullable=True),
        sa.Column("last_result_at", sa.DateTime(), nullable=True),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("cut_short", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("happenings", sa.JSON(), nullable=False),
        sa.Column("champion_id", sa.Integer(), nullable=True),
        sa.Column("prompt", sa.Integer(), nullable=False),
        sa.Column("heard", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=True),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("warn_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["champion_id"], ["fighters.id"], name="fk_nights_champion_id"),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_nights_channel_id"),
        sa.PrimaryKeyConstraint("id", name="pk_nights"),
    )
    op.create_index("ix_nights_channel_id", "nights", ["channel_id"])
    op.create_table(
        "standings",
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_standings_fighter_id"),
        sa.ForeignKeyConstraint(["season_id"], ["seasons.id"], name="fk_standings_season_id"),
        sa.PrimaryKeyConstraint("season_id", "fighter_id", name="pk_standings"),
    )
    op.create_index(
        "ix_standings_season_id_points_wins", "standings", ["season_id", "points", "wins"]
    )
    op.create_table(
        "bouts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("red_id", sa.Integer(), nullable=False),
        sa.Column("blue_id", sa.Integer(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("night_id", sa.Integer(), nullable=True),
        sa.Column("import_key", sa.String(), nullable=True),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("for_title", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("winner", sa.String(), nullable=True),
        sa.Column("undone_at", sa.DateTime(), nullable=True),
        sa.Column("seeds", sa.JSON(), nullable=False),
        sa.Column("tape", sa.JSON(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.Column("board", sa.JSON(), nullable=False),
        sa.Column("prompt", sa.Integer(), nullable=False),
        sa.Column("heard", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=True),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("warn_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["blue_id"], ["fighters.id"], name="fk_bouts_blue_id"),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_bouts_channel_id"),
        sa.ForeignKeyConstraint(["night_id"], ["nights.id"], name="fk_bouts_night_id"),
        sa.ForeignKeyConstraint(["red_id"], ["fighters.id"], name="fk_bouts_red_id"),
        sa.ForeignKeyConstraint(["season_id"], ["seasons.id"], name="fk_bouts_season_id"),
        sa.PrimaryKeyConstraint("id", name="pk_bouts"),
    )
    op.create_index("ix_bouts_blue_id", "bouts", ["blue_id"])
    op.create_index("ix_bouts_channel_id_id", "bouts", ["channel_id", "id"])
    op.create_index("ix_bouts_ended_at", "bouts", ["ended_at"])
    op.create_index("ix_bouts_red_id", "bouts", ["red_id"])
    op.create_table(
        "entrants",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("night_id", sa.Integer(), nullable=False),
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=True),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_entrants_fighter_id"),
        sa.ForeignKeyConstraint(["night_id"], ["nights.id"], name="fk_entrants_night_id"),
        sa.PrimaryKeyConstraint("id", name="pk_entrants"),
    )
    op.create_index("ix_entrants_fighter_id", "entrants", ["fighter_id"])
    op.create_index("ix_entrants_night_id", "entrants", ["night_id"])
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("by", sa.String(), nullable=False),
        sa.Column("move", sa.JSON(), nullable=False),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_entries_bout_id"),
        sa.PrimaryKeyConstraint("id", name="pk_entries"),
    )
    op.create_index("ix_entries_bout_id", "entries", ["bout_id"])
    op.create_table(
        "ratings",
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_ratings_bout_id"),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_ratings_fighter_id"),
        sa.PrimaryKeyConstraint("fighter_id", "bout_id", name="pk_ratings"),
    )
    op.create_table(
        "reigns",
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("fighter_id", sa.Integer(), nullable=False),
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("defences", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_reigns_bout_id"),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_reigns_channel_id"),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_reigns_fighter_id"),
        sa.PrimaryKeyConstraint("channel_id", "number", name="pk_reigns"),
    )
    op.create_table(
        "rulings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("by", sa.String(), nullable=False),
        sa.Column("by_name", sa.String(), nullable=False),
        sa.Column("what", sa.String(), nullable=False),
        sa.Column("bout_id", sa.Integer(), nullable=True),
        sa.Column("fighter_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_rulings_bout_id"),
        sa.ForeignKeyConstraint(["channel_id"], ["channels.id"], name="fk_rulings_channel_id"),
        sa.ForeignKeyConstraint(["fighter_id"], ["fighters.id"], name="fk_rulings_fighter_id"),
        sa.PrimaryKeyConstraint("id", name="pk_rulings"),
    )
    op.create_index("ix_rulings_channel_id_id", "rulings", ["channel_id", "id"])
    op.create_table(
        "tales",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("bout_id", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("side", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("tier", sa.String(), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=True),
        sa.Column("author", sa.String(), nullable=True),
        sa.Column("message_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["bout_id"], ["bouts.id"], name="fk_tales_bout_id"),
        sa.PrimaryKeyConstraint("id", name="pk_tales"),
    )
    op.create_index("ix_tales_author", "tales", ["author"])
    op.create_index("ix_tales_bout_id", "tales", ["bout_id"])
    op.create_index("ix_tales_message_id", "tales", ["message_id"])
