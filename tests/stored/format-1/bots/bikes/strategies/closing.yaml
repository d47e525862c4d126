category: closing
examples: [that is everything, nothing more today, we are all set]
retrieval:
