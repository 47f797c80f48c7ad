"""Gathers findings: references, wording, examples, fit and staleness."""
