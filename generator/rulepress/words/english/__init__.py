"""Sentences into phrases: tokens, a lexicon and a grammar kept as data, and a parser."""
