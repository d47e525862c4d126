"""Dialogue acts: a classifier, and the conditional GAN of Kawano, Yoshino and Nakamura that augments its data."""
