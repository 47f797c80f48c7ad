"""Reads a game's pictures safely, and prepares them for print."""
