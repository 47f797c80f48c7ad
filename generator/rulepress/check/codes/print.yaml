print-overflow: >-
  A card's text does not fit its box, even at the smallest size that the layout allows.
  Shorten the text, remove line breaks, use a larger card or a layout without art, or lower the box's `min_size`.
  A sheet, token, track or rulebook table can overflow too: cut it, or give a sheet more columns or pages.
print-glyph: >-
  No font has a character, so it would print as an empty box.
  Give one that does, with `--font` or the theme's `fallback`, or write an `:icon:`.
print-font: >-
  A font that the theme names is missing, is damaged, or has a licence that forbids embedding.
  Give the path, from the game folder, of a TTF, OTF, TTC or variable font.
print-art-missing: >-
  A card, icon or layout names a picture that is not in the game folder.
  Check its spelling and letter case; paths start at the game folder, or at the folder of a bare spreadsheet.
  The live preview shows a crossed box in its place.
print-art-unreadable: >-
  A picture is damaged, cut short, only half copied, or in a format other than JPEG, PNG, WebP, GIF or SVG.
  Export it again in one of those formats.
print-outside: >-
  A picture or font, or a file that an SVG refers to, lies outside the game folder or on the web.
  Rulepress reads nothing from there. Copy the file into the folder, and correct the path.
print-resolution: >-
  A picture has fewer than 200 pixels to the inch at the size that it prints, and so will look blurred.
  Use a larger copy or an SVG, or make its box smaller. The finding says how many pixels give 300 dpi.
print-svg: >-
  An SVG uses masks, filters such as blur, pattern fills, embedded HTML or parts of another SVG, and prints without them.
  Export the picture as a PNG to keep those effects.
print-icon: >-
  A layout takes an icon's name from a column, and this card's cell names no icon, so the box stays empty.
  Use a game-icons name, a die face from `d1` to `d6`, or a name that the game lists under `icons`.
print-safe-zone: >-
  Text or an icon lies within 3.2 mm (1/8 in) of the card's edge, where a straying cut may take it off.
  Move its box inwards; `inset: safe` is as near as it may come. A box with an `opacity` of 0.5 or less is exempt.
print-contrast: >-
  Text has a contrast ratio below 3 against what lies behind it, and will be hard to read.
  Write `color: auto` to have a readable colour chosen, or give the box a `fill` or a `halo`.
print-export: >-
  A deck is left out of an export: the shop sells no such size, its box is too large for the paper, or the colour profile is unusable.
  The rest is written, and the exit status is 1.
print-paper: >-
  Not even one card fits inside a printer's margins on the chosen paper.
  Use larger paper or smaller cards, less bleed, or an imposition other than `fold`, which needs room for two.
print-limit: >-
  A picture, font, layout, token or track is past one of the limits that keep a build quick and small; the finding names which.
  Scale the picture down, simplify the SVG, or ask for fewer repeats, tokens or spaces.
