# The ground of a board or mat: its art, or else a tint of its colour inside a border.
drawn_for: a4

boxes:
  ground: {fill: color 70% black, image: "{{ art }}"}
  field: {if: not art, inset: 2.5mm, radius: 2mm, fill: color 22%, pattern: "{{ theme.pattern }}", color: color 27%,
    stroke: highlight, stroke_width: 1pt}
