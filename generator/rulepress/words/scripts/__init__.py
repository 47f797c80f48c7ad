"""Facts from scripts."""
