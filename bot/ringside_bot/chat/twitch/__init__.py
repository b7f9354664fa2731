"""Twitch, through twitchio: chat and whispers in by EventSub, and out by Helix."""
