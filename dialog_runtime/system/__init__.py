"""Threads, files and the rest of what the runtime asks of the machine."""
