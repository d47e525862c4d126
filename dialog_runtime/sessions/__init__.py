"""What a bot remembers between turns, and where it is kept."""
