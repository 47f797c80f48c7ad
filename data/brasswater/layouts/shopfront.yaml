# A sign over a canal-side street, in the colour of the card's guild.
drawn_for: poker

boxes:
  ground: {fill: color 75% black}
  sky: {top: 0, height: 50mm, fill: color 42% white, pattern: rays, color: color 30% white}
  street: {top: 35.2mm, height: 15mm, image: art/skyline.svg, fit: stretch, opacity: 0.22}
  canal: {top: 50mm, bottom: 0, fill: color 75% black, pattern: waves, color: color 88% black}
  picture: {top: 16mm, width: 28mm, height: 28mm, icon: "{{ icon }}", color: color 55% black}
  sign:
    top: safe
    left: safe
    right: safe
    height: 10.5mm
    shape: notched
    radius: 1.6mm
    fill: color 75% black
    stroke: highlight
    stroke_width: 0.8pt
    stack: across
    valign: middle
    padding: [0, 1.6mm, 0, 3mm]
    gap: 1.5mm
    boxes:
      name: {text: "{{ name }}", grow: 1, font: heading, size: 13pt, lines: 1, color: paper}
      cost: {text: "{{ cost }}", width: 8.4mm, height: 8.4mm, shape: seal, fill: highlight, color: ink, font: heading,
        size: 12pt, leading: 1, align: center, valign: middle}
  panel:
    top: 49mm
    left: 4.5mm
    right: 4.5mm
    bottom: 7.5mm
    radius: 1.6mm
    fill: paper
    stack: down
    padding: [4mm, 2.6mm, 2mm, 2.6mm]
    gap: 1.2mm
    valign: middle
    boxes:
      text: {text: "{{ text }}", size: 10.5pt, min_size: 8pt, leading: 1.15, align: center}
      ability: {repeat: card.rules, text: "{{ item }}", size: 10.5pt, min_size: 8pt, leading: 1.15, align: center}
      flavor: {text: "{{ flavor }}", size: 8.5pt, italic: true, align: center, color: ink 75%}
  type: {top: 46.4mm, width: 42mm, height: 5.2mm, shape: banner, radius: 1.4mm, fill: highlight, text: "{{ type }}",
    size: 8pt, bold: true, upper: true, tracking: 0.06, lines: 1, align: center, valign: middle, color: ink}
  health: {if: health, top: 33mm, right: 4.5mm, width: 10mm, height: 11.5mm, shape: shield, fill: "#a33a1c", stroke: paper,
    stroke_width: 0.9pt, text: "{{ health }}", font: heading, size: 14pt, align: center, valign: middle, color: paper}
  footer: {bottom: safe, left: 5mm, right: 5mm, height: 3mm, text: "{{ game.title }} {{ game.version }}", size: 6pt,
    tracking: 0.05, align: center, valign: middle, color: highlight}

variants:
  - if: card.length < 45
    boxes: {text: {size: 12.5pt}, ability: {size: 12.5pt}}
  - if: "'Building' in type"        # a gold frame marks the cards that stay in play
    boxes:
      panel: {stroke: highlight, stroke_width: 1.6pt}
