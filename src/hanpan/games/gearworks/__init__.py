"""Gearworks, by Kirk Dennison."""
