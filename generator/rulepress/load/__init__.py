"""Turns YAML, spreadsheets and Markdown into the model."""
