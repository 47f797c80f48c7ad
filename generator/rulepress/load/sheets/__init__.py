"""Decks from spreadsheets and lists of cards."""
