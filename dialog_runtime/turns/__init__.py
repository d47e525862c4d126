"""One turn from its arguments to its reply, with or without an event loop."""
