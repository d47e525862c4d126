"""German. The wording is model-written."""

CODE = "de"
