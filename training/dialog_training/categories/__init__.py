"""Finding the categories of user turn, and training the encoder that tells them apart."""
