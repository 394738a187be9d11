"""Games with their dice and history, their records, and the registry of games."""
