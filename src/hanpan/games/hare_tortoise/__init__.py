"""Hare & Tortoise, by David Parlett."""
