boxes:
  ground: {fill: "#1b2230"}
  art: {top: 0, height: 50mm, image: "{{ art }}"}
  name:
    top: 45mm
    left: 4mm
    right: 4mm
    height: 9mm
    shape: banner
    radius: 2mm
    fill: highlight
    text: "{{ name }}"
    font: heading
    size: 14pt
    lines: 1
    align: center
    valign: middle
  pip: {repeat: cost, top: 4mm, left: 4mm, width: 5mm, height: 5mm, gap: 0.8mm, shape: diamond, fill: gold, stroke: ink}
  home: {repeat: habitat, top: 4mm, right: 4mm, width: 7mm, height: 7mm, step: [0, 8mm], shape: ellipse, fill: ink,
    padding: 1mm, icon: "{{ item }}"}
  rules: {top: 56mm, bottom: 15mm, left: 9mm, right: 9mm, text: "{{ text }}", size: 10pt, align: center, valign: middle}
  rarity: {top: 56mm, bottom: 15mm, left: 3mm, width: 4mm, rotate: 90, text: "{{ rarity }}", size: 6pt, upper: true,
    tracking: 0.2, align: center, valign: middle, color: highlight}
  stats:
    bottom: 4mm
    height: 9mm
    stack: across
    align: center
    gap: 3mm
    boxes:
      attack: {text: ":broadsword: {{ attack }}", size: 15pt, bold: true}
      health: {if: health > 0, text: ":hearts: {{ health }}", size: 15pt, bold: true}
variants:
  - if: rarity == 'rare'
    boxes:
      ground: {fill: "#3d1f4d", pattern: lattice, color: "#4d2a60"}
