"""Everything that the bot says. The words are in `calls`, `night_calls` and `replies`."""
