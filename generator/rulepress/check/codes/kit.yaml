print-reference-abridged: >-
  The game has more actions, conditions and terms than fit on both sides of one leaf, so the composed quick
  reference shows only the first of each kind, and says so. This never fails a build. To choose what it shows,
  write a sheet called `reference` with blocks of your own.
print-token-size: >-
  A token is under 8 mm wide, which is too small to cut out, or it is too large for the paper. A standee or two-sided token
  needs twice its height unless it is printed duplex. Change its `size`, or print on larger paper.
print-track-note: >-
  One of a track's `notes` is for a number that is not on the track, so it would not be printed. Correct the
  number, or widen the track's `spaces`.
print-grid-widths: >-
  A grid's `widths` must have one number above 0 for each of its `columns`. These do not, so they are ignored.
  Correct the list, or leave it out.
print-board: >-
  Something runs off a board, covers something else, or names a missing cell; or the art is not the board's shape.
