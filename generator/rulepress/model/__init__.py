"""The immutable records of a game, each knowing where it was written."""
