"""A third game, which shows that nothing outside a game's own folder needs to know it."""
