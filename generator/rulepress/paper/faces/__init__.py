"""Turns a card and a layout into the marks of one face."""
