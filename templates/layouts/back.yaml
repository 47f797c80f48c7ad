# The back of a card. It uses the deck's colour and icon, so that it gives nothing away.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
drawn_for: poker

boxes:
  ground: {fill: deck.color 80% black, pattern: "{{ theme.pattern }}", color: deck.color}
  border:
    inset: 5mm                      # wide, so that a printer's drift does not show
    radius: 2.4mm
    stroke: highlight
    stroke_width: 0.9pt
    stack: down
    padding: 4mm
    gap: 3mm
    valign: middle
    boxes:
      inner_border: {inset: 1mm, radius: 1.6mm, stroke: highlight, stroke_width: 0.3pt}
      crest:
        grow: 1
        min_height: 8mm
        max_height: 31mm
        spare: true
        boxes:
          medal:
            square: true
            shape: seal
            fill: highlight
            boxes:
              disc: {inset: 8%, shape: ellipse, fill: deck.color 60% black}
              emblem: {icon: "{{ deck.icon }}", inset: 21%, color: auto highlight}
              star: {if: not deck.icon, inset: 20%, shape: star, fill: highlight}
      words: {text: "{{ back.text }}", font: heading, size: 19pt, lines: 8, leading: 1.05, align: center}
      game:
        if: game.title != back.text
        text: "{{ game.title }}"
        size: 7pt
        min_size: 4pt
        lines: 3
        bold: true
        upper: true
        tracking: 0.1
        align: center
        color: auto highlight

variants:
  - if: theme.pattern == 'none'
    boxes:
      ground: {pattern: lattice}
  - if: theme.frame == 'ornate'
    boxes:
      border: {shape: notched}
      inner_border: {shape: notched, radius: 2.6mm}
  - if: theme.frame == 'bold'
    boxes:
      border: {radius: 0, stroke_width: 2.4pt}
      inner_border: {hide: true}
      medal: {shape: burst}
      disc: {hide: true}
      emblem: {inset: 24%, color: auto}
      star: {fill: ink, inset: 24%}
  - if: back.image
    boxes:
      ground: {image: "{{ back.image }}", pattern: none}
      border: {hide: true}
