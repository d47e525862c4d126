"""From a bot's folder to the objects that serve it."""
