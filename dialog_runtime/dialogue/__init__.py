"""The course of a conversation: which strategy gets a turn, forms, confirmation and results."""
