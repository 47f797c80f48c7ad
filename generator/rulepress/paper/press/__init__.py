"""Arranges faces on sheets of paper for a home printer."""
