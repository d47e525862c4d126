"""Japanese: what the bot says and recognises, and how slots and quantities are worded."""
