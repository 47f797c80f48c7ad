"""What owners of an older version need: pieces to reprint, and a page of errata."""
