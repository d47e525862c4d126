"""English: what the bot says and recognises, and how slots and quantities are worded."""

CODE = "en"
REGION = "GB"
"""Whose conventions apply when the tag names no region: 4/5 is in May."""
