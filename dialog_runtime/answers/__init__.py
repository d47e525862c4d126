"""Carrying out what the dialogue asks for: templates, learned replies, queries and hooks."""
