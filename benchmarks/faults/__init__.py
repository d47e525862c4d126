"""The server under load, kills, long use and odd requests."""
