"""Training the model that tells what a reply says to a yes-or-no question."""
