"""Spanish. The wording is model-written."""

CODE = "es"
