"""Reads Markdown chapters."""
