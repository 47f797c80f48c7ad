# The surround of every built-in face: a header, a window, a panel, stats and a footer.
# The theme's `frame` picks one of the variants at the end.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
drawn_for: poker

boxes:
  ground: {fill: color, pattern: "{{ theme.pattern }}", color: white 10% color}
  card:
    inset: safe
    stack: down
    gap: 1.2mm
    boxes:
      header:
        if: name or type or cost
        stack: across
        min_height: 9.6mm
        padding: [0, 0.3mm, 0.4mm, 1.2mm]
        gap: 1.8mm
        valign: middle
        boxes:
          index: {if: icon, icon: "{{ icon }}", width: 7mm, height: 7mm}
          titles:
            grow: 1
            stack: down
            boxes:
              name: {text: "{{ name }}", font: heading, size: 15pt, min_size: 6.5pt, lines: 3, leading: 1.02}
              type: {text: "{{ type }}", size: 8pt, lines: 3, bold: true, leading: 1.12, tracking: 0.02}
          cost:
            text: "{{ cost }}"
            width: 8.6mm
            height: 8.6mm
            shape: ellipse
            fill: paper
            color: auto color
            size: 14pt
            bold: true
            align: center
            valign: middle
            leading: 1
            padding: 0.6mm
      window: {fill: color 66% white, radius: 1.8mm, grow: 100, min_height: 15mm, max_height: 44%, spare: true}
      panel: {fill: paper, radius: 1.8mm, grow: 1, stack: down, padding: [2.4mm, 3mm], gap: 1.8mm, valign: middle}
      # The dot keeps these names apart from those of boxes that a game's own layout adds.
      stats.top:
        if: card.stats
        stack: across
        gap: 1.2mm
        align: center
        boxes:
          tile.top:
            <<: &tile
              repeat: card.stats
              grow: len(card.stats) > 1
              width: 25mm
              height: 10.4mm
              stack: down
              valign: middle
              padding: [0.6mm, 0.7mm, 0.9mm, 0.7mm]
              radius: 1.8mm
              fill: paper
            if: len(card.stats) < 4 or 2 * item.number < len(card.stats) + 2
            boxes:
              value.top: &value {text: "{{ item }}", size: 16pt, lines: 1, bold: true, align: center, leading: 1, color: auto color}
              label.top: &label {text: "{{ item.name }}", size: 6.5pt, min_size: 4.5pt, lines: 2, bold: true, upper: true,
                align: center, leading: 1, tracking: 0.03, color: ink 78%}
      stats.low:
        if: len(card.stats) > 3
        stack: across
        gap: 1.2mm
        boxes:
          tile.low:
            <<: *tile
            if: 2 * item.number >= len(card.stats) + 2
            boxes: {value.low: *value, label.low: *label}
      footer:
        if: game.title or game.version
        stack: across
        padding: [0, 1.2mm]
        gap: 2mm
        boxes:
          game: {text: "{{ game.title }}", grow: 1, size: 6pt, leading: 1, shorten: true, tracking: 0.02}
          version: {text: "{{ game.version }}", size: 6pt, leading: 1, shorten: true, align: right}

variants:
  - if: len(cost) > 2               # such as "2 Gold"
    boxes:
      cost: {width: fit, height: fit, min_height: 6.4mm, shape: rect, radius: 3.2mm, size: 9.5pt, padding: [1mm, 2mm]}
  - if: len(cost) > 8
    boxes:
      cost: {width: 30%, size: 8pt, radius: 1.8mm, padding: 1mm, lines: 4}
  - if: len(card.stats) > 3 or card.crowding > 200
    boxes: {tile.top: &short {height: 7.8mm}, tile.low: *short, value.top: &small {size: 12pt}, value.low: *small}
  - if: not name                    # the type takes the place of the title
    boxes:
      type: {font: heading, size: 15pt, bold: false, tracking: 0, leading: 1.02}

  - if: theme.frame == 'ornate'
    boxes:
      ground: {fill: color 50% black, color: color 60% black}
      keyline: {before: card, inset: 1.9mm, shape: notched, radius: 2mm, stroke: highlight, stroke_width: 0.6pt}
      header: {padding: [0.6mm, 1.4mm, 0.2mm, 1.4mm], gap: 1mm, min_height: 10.4mm}
      index: {color: auto highlight, width: 6.4mm}
      balance:                      # a second icon keeps the title in the middle
        before: cost
        if: icon and not cost
        icon: "{{ icon }}"
        width: 6.4mm
        height: 7mm
        color: auto highlight
      name: {align: center}
      type: {align: center, color: auto highlight}
      cost: {fill: highlight, color: auto}
      window: {shape: notched, radius: 1.6mm, fill: color, stroke: highlight, stroke_width: 0.5pt}
      panel: {shape: notched, radius: 1.6mm, stroke: highlight, stroke_width: 0.5pt}
      tile.top: &notched {shape: notched, radius: 1.2mm, stroke: highlight, stroke_width: 0.5pt}
      tile.low: *notched
      footer: {padding: [0, 2mm, 0.2mm, 2mm]}
      game: {color: auto highlight}
      version: {color: auto highlight}

  - if: theme.frame == 'bold'
    boxes:
      ground: {fill: ink 40% black, color: color 42% black}
      header: {shape: slant, radius: 2mm, fill: color, padding: [0.8mm, 2.4mm, 0.8mm, 3mm], min_height: 11.4mm}
      cost: {fill: highlight, color: auto}
      window: {radius: 0, fill: color}
      panel: {radius: 0}
      tile.top: {radius: 0}
      tile.low: {radius: 0}
      game: {bold: true, upper: true, color: auto highlight}
