"""Written conversations, replayed against a bot."""
