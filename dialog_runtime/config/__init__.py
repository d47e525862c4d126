"""A bot's YAML files, read into typed settings."""
