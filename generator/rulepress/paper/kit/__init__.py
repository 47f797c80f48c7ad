"""Everything printed that is not a card: tokens, tracks, sheets, the rulebook and the whole kit in one file."""
