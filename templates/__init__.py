"""Fonts, icons, layouts, the site theme and the starter game."""
