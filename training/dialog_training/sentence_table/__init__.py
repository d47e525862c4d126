"""A table of one vector for each word piece, whose sum over a sentence stands in for a pretrained encoder."""
