"""Text handling that training and serving share."""
