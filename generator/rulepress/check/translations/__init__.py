"""Holds each edition to its source."""
