"""The grammar of numbers, sums, dates and times. It is the same for all languages, which supply only words."""
