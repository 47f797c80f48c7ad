"""Measures how fair a game is, and what each choice in it is worth."""
