"""Rulepress: print-and-play kits and rules sites from rules stated once."""
