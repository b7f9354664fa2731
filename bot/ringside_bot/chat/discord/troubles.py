"""What may be wrong with Discord or a channel there, in a host's words."""

import aiohttp
import discord

from ringside_bot.base.errors import abridged
from ringside_bot.chat.discord.client import FAILURES, UNREACHABLE, is_bad_token

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
}
"""Each permission, and what Discord's settings call it."""
TEXT_KINDS = (discord.ChannelType.text.value, discord.ChannelType.news.value)
UNKNOWN_CHANNEL, MISSING_ACCESS, NOT_FOR_TEXT = 10003, 50001, 50008
_FILTERED = (200000, 200001, 240000)

PAGE = "the control room's Discord page"
LOST = "The connection to Discord was lost"
OUTAGE = "Discord is having trouble of its own"
BAD_TOKEN = (
    "Discord refused the bot's token. Press Reset Token on your app's Bot page, "
    f"and paste the new one on {PAGE}"
)
NOT_INVITED = f"The bot isn't in the Discord channel's server. Invite it with the link on {PAGE}"
DELETED = f"The Discord channel was deleted, or its id is wrong. Pick another on {PAGE}"
WRONG_KIND = f"The Discord channel isn't an ordinary text channel. Pick another on {PAGE}"


def lacking(channel: discord.abc.GuildChannel, member: discord.Member) -> list[str]:
    """The permissions to grant. One that is lacking takes those after it away too."""
    has = channel.permissions_for(member)
    return [title for name, title in NEEDED.items() if not getattr(has, name)]


def lacks(titles: list[str], channel_name: str) -> str:
    return (
        f"The bot needs {' and '.join(titles)} in #{channel_name} on Discord. "
        "Allow that under Edit Channel, Permissions"
    )


def explain(error: Exception, client: discord.Client, channel_id: int) -> str:
    """Why a call about that channel failed."""
    if is_bad_token(error):
        return BAD_TOKEN
    if isinstance(error, aiohttp.WSServerHandshakeError):
        return OUTAGE
    if isinstance(error, UNREACHABLE):
        return "Can't reach Discord. Check this computer's internet connection"
    if not isinstance(error, discord.HTTPException):
        return "Discord sent something unexpected"
    if error.code == UNKNOWN_CHANNEL:
        return DELETED
    if error.code == NOT_FOR_TEXT:
        return WRONG_KIND
    if error.code in _FILTERED:
        return "The Discord server's AutoMod blocked a message. Exempt the bot's role from it"
    if error.status == 403:
        return _why_forbidden(error, client, channel_id)
    if error.status == 429:
        return "Discord has asked the bot to slow down"
    if error.status >= 500:
        return OUTAGE
    return f"Discord refused a request: {abridged(' '.join(error.text.split()), 200)}".rstrip(".")


async def trouble_in(client: discord.Client, channel_id: int) -> str | None:
    """Why the bot can't work there, as far as can be told without posting."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.TextChannel):
        if channel.guild.unavailable:
            return OUTAGE
        missing = _known_to_lack(channel)
        if NEEDED["view_channel"] not in missing:
            return lacks(missing, channel.name) if missing else None
    elif channel:
        return WRONG_KIND
    # It is out of the bot's sight, and only Discord knows why.
    try:
        found = await client.http.get_channel(channel_id)
    except FAILURES as error:
        if isinstance(error, discord.Forbidden) or getattr(error, "code", 0) == UNKNOWN_CHANNEL:
            return explain(error, client, channel_id)
        return None  # If something is wrong, the first post will say what.
    return None if found.get("type", 0) in TEXT_KINDS else WRONG_KIND


def _why_forbidden(error: discord.HTTPException, client: discord.Client, channel_id: int) -> str:
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        if error.code == MISSING_ACCESS:
            return NOT_INVITED
        return lacks(list(NEEDED.values()), str(channel_id))
    view, *speak = NEEDED.values()
    likely = [view] if error.code == MISSING_ACCESS else speak
    return lacks(_known_to_lack(channel) or likely, channel.name)


def _known_to_lack(channel: discord.TextChannel) -> list[str]:
    """Nothing, if Discord hasn't told the bot its roles."""
    me = channel.guild.me
    return lacking(channel, me) if me and me.joined_at and channel.guild.default_role else []
