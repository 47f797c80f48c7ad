"""What changed between two versions of a game, and what depends on it."""
