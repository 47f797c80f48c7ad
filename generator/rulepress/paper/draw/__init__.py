"""Puts measured things on a PDF page: text, icons, shapes and pictures."""
