print-overflow: >-
  Text does not fit even at its smallest size. Shorten it, use a larger card or a layout without art, lower the box's
  `min_size`, or give a sheet more columns or pages.
print-glyph: >-
  No font has this character. Give one that does, with `--font` or the theme's `fallback`, or write an `:icon:`.
print-font: >-
  A font is missing or damaged, or its licence forbids embedding. Give the path of a TTF, OTF, TTC or variable font.
print-art-missing: >-
  A picture is not in the game folder, or beside a bare spreadsheet. Check its spelling and letter case.
print-art-unreadable: >-
  A picture is damaged, or is not JPEG, PNG, WebP, GIF or SVG. Export it again.
print-outside: >-
  A picture, font or SVG's link lies outside the game folder, where nothing is read. Copy the file in.
print-resolution: >-
  A picture prints at under 200 dpi, and will look blurred. Use a larger copy or an SVG, or a smaller box.
print-svg: >-
  An SVG prints without its masks, filters, pattern fills, embedded HTML or parts of other SVGs. Export a PNG to keep
  them.
print-icon: >-
  A layout takes an icon's name from a column, and this card's cell names none, so the box stays empty.
print-safe-zone: >-
  Text or an icon lies within 3.2 mm (1/8 in) of the cut, which may stray. Move its box in to `inset: safe`. An
  `opacity` of 0.5 or less is exempt.
print-contrast: >-
  Text has a contrast ratio below 3, and will be hard to read. Write `color: auto`, or give the box a `fill` or a
  `halo`.
print-export: >-
  A deck is left out of an export: the shop sells no such size, its box is too large for the paper, or the colour
  profile is unusable.
print-paper: >-
  Not even one card fits inside the paper's margins. Use larger paper, smaller cards or less bleed. `fold` needs room
  for two.
print-limit: >-
  A picture, font, layout, token or track is past a limit. Scale it down, simplify it, or ask for fewer.
