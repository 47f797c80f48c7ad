"""Reads scripts, and resolves their names."""
