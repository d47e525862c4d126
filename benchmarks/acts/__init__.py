"""The act classifier and its GAN."""
