"""From the words of a message to commands. Nothing else reads what the user typed."""
