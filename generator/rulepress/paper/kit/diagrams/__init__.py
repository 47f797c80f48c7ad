"""Diagrams for a rulebook and its site: a printed piece with call-outs, and the table as it is set up."""
