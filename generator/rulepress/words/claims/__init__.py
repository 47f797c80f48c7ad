"""Facts from parsed sentences."""
