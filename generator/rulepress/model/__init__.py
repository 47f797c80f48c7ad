"""A game as frozen typed data with source positions."""
