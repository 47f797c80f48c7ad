"""Runs scripts: state, dice, choices, triggers and odds."""
