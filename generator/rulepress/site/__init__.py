"""The pages and search index of a rules site."""
