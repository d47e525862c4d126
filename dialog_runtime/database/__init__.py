"""SQL databases. SQLAlchemy is slow to import and large, so only `alchemy.py` imports it, and SQLite does without."""
