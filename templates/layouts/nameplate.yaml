# The title of a board, or of a track on one.
boxes:
  plate:
    fill: color 80% black
    stack: across
    align: center
    valign: middle
    padding: [0.6mm, 2mm]
    gap: 1.5mm
    boxes:
      emblem: {if: icon, icon: "{{ icon }}", width: 5mm, height: 5mm}
      words:
        grow: 1
        height: 80%
        stack: down
        valign: middle
        boxes:
          name: {text: "{{ name }}", font: heading, size: 44pt, min_size: 4.5pt, lines: 1, leading: 1.1, align: center}
          text: {if: text, text: "{{ text }}", size: 9.5pt, align: center, height: fit}

variants:
  - if: type == 'title'
    boxes: {emblem: {width: 14%, height: 72%}}
