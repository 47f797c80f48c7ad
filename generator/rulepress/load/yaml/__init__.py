"""Reads YAML and JSON files."""
