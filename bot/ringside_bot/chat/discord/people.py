"""Who is behind an interaction, and what authority they have."""

import discord

from ringside_bot.base.text import clean, fold
from ringside_bot.chat.model import DISCORD, Chatter, Role


def chatter_of(user: discord.User | discord.Member) -> Chatter:
    name = clean(user.display_name) or user.name
    return Chatter(f"{DISCORD}:{user.id}", user.name, name, is_bot=user.bot)


def role_of(interaction: discord.Interaction, moderators: str | None) -> Role:
    """`moderators` is the id or name of the role that the host has picked, if any."""
    member = interaction.user
    if not isinstance(member, discord.Member):
        return Role.VIEWER
    if member.id == member.guild.owner_id:
        return Role.HOST
    roles = {name for role in member.roles if role for name in (str(role.id), fold(role.name))}
    has_the_role = moderators and fold(moderators) in roles
    may_manage = interaction.permissions.manage_messages or interaction.permissions.administrator
    return Role.MODERATOR if may_manage or has_the_role else Role.VIEWER
