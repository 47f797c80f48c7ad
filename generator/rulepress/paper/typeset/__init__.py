"""Fonts, and rich text broken into lines."""
