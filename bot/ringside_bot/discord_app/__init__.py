"""Ringside on Discord: the cards that it shows there, and what taps and slash commands do."""
