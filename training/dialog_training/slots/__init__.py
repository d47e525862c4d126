"""Building the shipped models that read slots."""
