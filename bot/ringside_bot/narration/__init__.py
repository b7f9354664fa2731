"""Everything that the bot says. The words are in `replies` and the `calls` modules."""
