"""English from facts."""
