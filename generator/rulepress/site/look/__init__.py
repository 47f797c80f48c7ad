"""A game's look on the web: palette, fonts, icons and pictures."""
