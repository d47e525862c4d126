"""Measures of categories, replies and labels."""
