# yaml-language-server: $schema=.schemas/bot.json
language: en
include: [greet]

# Where "tomorrow" is:
# timezone: Europe/London

# Any SQLAlchemy URL. Paths are relative to this file, and ${VAR} reads the environment:
# database: sqlite:///shop.db

# Values to listen for, which strategies can need, print and query with:
# slots:
#   size: {values: [small, medium, large], ask: "Which size?"}

# The answer to a turn that was not understood:
# fallback:
#   template: Sorry, I didn't follow that.
