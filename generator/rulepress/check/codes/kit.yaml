print-reference-abridged: >-
  The composed quick reference does not fit on one leaf, so it shows only the first entries of each kind. To choose
  them, write a sheet called `reference`.
print-token-size: >-
  A token is under 8 mm wide, too small to cut out, or too large for the paper. A standee or two-sided token needs twice
  its height unless printed duplex.
print-track-note: >-
  One of a track's `notes` is for a number that is not on it. Correct the number, or widen its `spaces`.
print-grid-widths: >-
  A grid's `widths` are ignored, since they are not one number above 0 for each of its `columns`.
print-board: >-
  Something runs off a board, covers something else, or names a missing cell; or the art is not the board's shape.
