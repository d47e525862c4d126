"""How good the categories, replies, classifiers and slots are."""
