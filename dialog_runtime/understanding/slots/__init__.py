"""Slots: what a bot asks for, and finding their values in what people type."""
