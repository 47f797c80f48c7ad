"""Measures, then draws: cards, tokens, sheets and exports."""
