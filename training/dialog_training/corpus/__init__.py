"""Training data: reading it, and taking the values out of it."""
