"""The chats that the bot can sit in. Transport only: nothing here knows what a bout is."""
