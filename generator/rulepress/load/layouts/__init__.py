"""Reads card layouts."""
