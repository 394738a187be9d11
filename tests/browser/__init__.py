"""Tests of the real page. As a package, they share one browser."""
