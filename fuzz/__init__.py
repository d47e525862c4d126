"""Fuzz targets for the parsers. Each module has `SEEDS`, and a `check` that raises if an input breaks a promise."""
