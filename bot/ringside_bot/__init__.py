"""Ringside: the bot that referees dice fights in chat."""
