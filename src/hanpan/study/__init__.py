"""Measuring play: speed, matches between bots, and training."""
