"""Decides what to emit, runs the work, and writes it safely."""
