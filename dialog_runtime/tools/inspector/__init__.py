"""`dialog-runtime inspect`: a local page on which to see a bot, try it and edit it."""
