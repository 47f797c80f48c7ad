"""The game as readers see it: addresses, prose, entries and the links between them."""
