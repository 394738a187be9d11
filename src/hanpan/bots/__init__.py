"""The built-in bots: the search and its levels."""
