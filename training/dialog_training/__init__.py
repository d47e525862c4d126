"""Everything that learns: corpora, categories, acts, export and evaluation. Needs the `train` extra."""
