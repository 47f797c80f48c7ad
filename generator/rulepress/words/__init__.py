"""Reads English and scripts into one form, compares them, and writes English for a script."""
