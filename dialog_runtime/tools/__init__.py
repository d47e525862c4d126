"""What authors use while they make a bot."""
