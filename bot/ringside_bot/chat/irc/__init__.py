"""IRC, on irctokens and a small connection layer."""

from ringside_bot.chat.irc.chat import IrcChat

__all__ = ["IrcChat"]
