"""Discord. Only a bot that is set up for it imports this."""
