"""Everything that the bot says. `calls` and `replies` hold the words; the rest picks them."""
