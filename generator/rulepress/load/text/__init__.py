"""Reads the inline syntax that cards and chapters share."""
