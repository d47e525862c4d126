"""What each category learns to say: its reply bank and the decoder."""
