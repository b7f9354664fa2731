"""What the control room calls each setting, and says about it."""

from typing import NamedTuple


class Label(NamedTuple):
    title: str
    hint: str
    usual: str = ""
    """What an empty box means."""


GROUPS = {
    "The show": {
        "pace": Label("Pace", "Multiplies every pause for effect. 0.5 is twice as quick.", "1"),
        "stream_delay_seconds": Label(
            "Stream delay", "Holds results back from chat, so that it can't spoil the video.", "0s"
        ),
        "declare_seconds": Label(
            "Time to choose a move",
            "Such as 30s or 2m. A clock set at the desk, or by !setclock, outranks it.",
            "As the rules say",
        ),
        "rules": Label(
            "Usual rules",
            "In rule words. Rules set for a channel, as by !setrules, outrank them.",
            "roughhousing",
        ),
        "cooldown_seconds": Label(
            "Cooldown", "Between one viewer's challenges, or look-ups. 0 turns it off.", "5s"
        ),
        "prefix": Label("Command prefix", "What commands start with.", "!"),
    },
    "Twitch": {
        "twitch_channels": Label("Twitch channels", "Names or links, with commas between them."),
        "twitch_client_id": Label(
            "Client ID", "Logging in fills this in. With one here, Ringside waits for a login."
        ),
    },
    "Discord": {
        "discord_token": Label("Discord bot's token", "The Discord page shows how to get one."),
        "discord_channel": Label(
            "Discord channel", "Its link or id. With several rings: twitch-ann=ID, irc-ring=ID"
        ),
        "discord_role": Label(
            "Moderators' role",
            "Its name or id. Its members can referee from Discord.",
            "Only those who can manage messages",
        ),
        "discord_trust": Label(
            "Trust Discord's role-play",
            "On lets people's own words reach the stream without a referee's approval.",
            "off",
        ),
        "discord_webhook": Label("Discord webhook", "Each night's recap is posted to this URL."),
    },
    "IRC": {
        "irc_url": Label("IRC server", "ircs://host:port, or irc://host:port without TLS."),
        "irc_channels": Label("IRC channels", "With commas between them."),
        "irc_nick": Label("Nick", "The bot's name there.", "Ringside"),
        "irc_account": Label("Services account", "For a login by SASL.", "The nick"),
        "irc_password": Label("Services password", "That account's password."),
        "irc_server_password": Label("Server password", "For a private server, or a bouncer."),
        "irc_join_keys": Label("Channel keys", "For channels with mode +k: #ring KEY, #back KEY"),
        "irc_ca_file": Label("Server's certificate", "A PEM file, if the server signs its own."),
        "irc_lines_per_second": Label("Lines a second", "0 turns the throttle off.", "1"),
    },
    "This computer": {
        "web_host": Label(
            "Address", "0.0.0.0 lets phones on your network reach the desk.", "127.0.0.1"
        ),
        "web_port": Label("Port", "After a change, drag the overlay into OBS again.", "8484"),
        "database_url": Label(
            "Database",
            "postgresql://USER:PASSWORD@HOST/NAME. The league doesn't move by itself: "
            "take a backup first, and restore it afterwards.",
            "A file in the data folder",
        ),
        "data_dir": Label("Data folder", "Holds the league, these settings, the logins and keys."),
        "twitch_test_url": Label("Stand-in Twitch", "For tests."),
        "discord_test_url": Label("Stand-in Discord", "For tests."),
    },
}
LABELS = {field: label for group in GROUPS.values() for field, label in group.items()}
