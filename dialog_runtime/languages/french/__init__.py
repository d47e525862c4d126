"""French. The wording is model-written."""

CODE = "fr"
