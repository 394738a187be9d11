"""All that is one game's own, a folder each."""
