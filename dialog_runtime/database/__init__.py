"""SQL databases. Importing SQLAlchemy is slow, so only a bot that has a database imports the modules that need it."""
