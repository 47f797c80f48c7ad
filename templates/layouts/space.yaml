# A space on a board. Its `type` is `pile` for a place for cards, `strong` for one with a colour of its own
# or a fifth one of a track, and `start` for where a track's marker begins.
drawn_for: 40x40mm

boxes:
  ground: {fill: color 6%, image: "{{ art }}"}
  body:
    inset: 7%
    stack: down
    valign: middle
    gap: 0.6mm
    boxes:
      emblem: {if: icon, grow: 1, max_height: 62%, icon: "{{ icon }}", color: auto color}
      figure: {text: "{{ cost }}", size: 34pt, min_size: 4pt, lines: 1, leading: 1, bold: true, align: center, color: auto color}
      name: {text: "{{ name }}", font: heading, size: 14pt, min_size: 4pt, lines: 3, leading: 1, align: center, color: auto color}
      text: {text: "{{ text }}", size: 9.5pt, min_size: 4pt, leading: 1.1, align: center}

variants:
  - if: card.shape in ['round', 'hex', 'flat-hex']
    boxes: {body: {inset: 15%}}
  - if: cost and (name or icon)
    boxes: {figure: {size: 20pt}}
  - if: type == 'strong'
    boxes: {ground: {fill: color 32%}}
  - if: type == 'start'
    boxes: {ground: {fill: color}}
  - if: type == 'pile'
    boxes:
      ground: {fill: color 12%}
      frame: {before: body, inset: 4%, radius: 1.5mm, stroke: color 45%, if: card.shape == 'rect' or card.shape == 'square'}
      emblem: {max_height: 34%, color: color 60%}
      name: {size: 12pt}
  - if: art
    boxes:
      body: {valign: bottom}
      figure: &lit {halo: paper, stroke_width: 2pt}
      name: *lit
      text: *lit
