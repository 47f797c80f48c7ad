# The back of a tile, token or standee. It uses the deck's colour and icon, so that it gives nothing away.
drawn_for: 25x25mm

boxes:
  ground: {fill: deck.color 80% black, pattern: "{{ theme.pattern }}", color: deck.color, image: "{{ back.image }}"}
  body:
    if: not back.image
    inset: 17%
    stack: down
    valign: middle
    boxes:
      emblem: {if: deck.icon, icon: "{{ deck.icon }}", grow: 1, max_height: 60%, color: auto highlight}
      words: {text: "{{ back.text }}", font: heading, size: 9pt, min_size: 3pt, lines: 4, leading: 1, align: center}
