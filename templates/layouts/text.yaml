# For cards without art. An emblem takes the room that the text leaves.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
extends: frame

boxes:
  window:
    pattern: rays
    color: color 60% white
    boxes:
      medal:
        inset: 11%
        square: true
        shape: seal
        fill: highlight
        boxes:
          ring: {inset: 7.5%, shape: ellipse, fill: paper}
          emblem: {icon: "{{ card.emblem }}", inset: 19%, color: auto color}
          star: {if: not card.emblem and not card.initial, inset: 22%, shape: star, fill: auto color}
          initial:
            if: not card.emblem
            text: "{{ card.initial }}"
            inset: 21%
            color: auto color
            font: heading
            size: 64pt
            min_size: 4pt
            leading: 0.86
            align: center
            valign: middle
  panel:
    if: card.length or card.outcomes or card.blanks
    boxes:
      text: {text: "{{ text }}", size: 10.5pt}
      text.detail: {repeat: card.details, text: "{{ item }}", size: 10.5pt}
      rule:
        repeat: card.rules
        stack: across
        gap: 1.4mm
        boxes:
          bullet:
            if: text or len(card.rules) > 1
            width: 1.5mm
            height: 4mm
            boxes:
              pip: {square: true, shape: diamond, fill: auto color}
          clause: {text: "{{ item }}", grow: 1, size: 10.5pt}
      rows:
        if: card.outcomes
        stack: down
        boxes:
          row:
            repeat: card.outcomes
            stack: across
            grow: 1
            gap: 1.6mm
            padding: [1.2mm, 0]
            valign: middle
            boxes:
              divider: {if: item.number > 1 or text or card.rules, top: 0, height: 0.5pt, fill: color 35%}
              key: {text: "{{ item.key }}", width: 10.6mm, size: 12pt, lines: 1, bold: true, align: center, color: auto color}
              result:
                grow: 1
                stack: down
                boxes:
                  result_name: {text: "{{ item.name }}", font: heading, size: 11pt, leading: 1.1, color: auto color}
                  result_text: {text: "{{ item }}", size: 10pt, leading: 1.16}
      blank:
        repeat: card.blanks
        stack: across
        min_height: 5.5mm
        gap: 1.6mm
        boxes:
          tick: {if: item.tick, width: 3.6mm, height: 3.6mm, radius: 0.6mm, stroke: auto color, stroke_width: 0.8pt}
          label: {text: "{{ item }}", grow: 1, size: 8pt, bold: true, color: auto color, leading: 1.28}
          writing_line: {if: not item.tick, bottom: 0, height: 0.5pt, fill: ink 45%}
      text.traits: {text: "{{ card.traits }}", size: 8.5pt, align: center, color: ink 85%}
      flourish:
        if: flavor and card.length > len(flavor)
        height: 1.4mm
        boxes:
          flourish_line: {width: 44%, height: 0.4pt, fill: color 45%}
          flourish_pip: {square: true, shape: diamond, fill: auto color}
      flavor: {text: "{{ flavor }}", size: 9pt, italic: true, align: center, color: ink 78%}

variants:
  - if: card.crowding < 120 and len(card.rules) + (1 if text else 0) < 2 and not card.blanks
    boxes:
      text: {size: 12pt, align: center}
      text.detail: {size: 12pt, align: center}
      clause: {size: 12pt, align: center}
  - if: not name and card.crowding < 200   # the text is all there is, so it is set large
    boxes:
      window: {max_height: 36%}
      text: {size: 15pt, align: center, leading: 1.14}
      text.detail: {align: center}
  - if: card.traits and card.length == len(card.traits)
    boxes:
      text.traits: {size: 11pt, color: ink}
  - if: not (card.length or card.outcomes or card.blanks)
    boxes:
      window: {max_height: 100%}
  - if: theme.frame == 'solid' and theme.pattern == 'none' and card.tint != color and not art
    boxes:
      window: {fill: "{{ card.tint }}", color: "{{ card.tint }} 88% white"}
      emblem: {color: "auto {{ card.tint }}"}
  - if: theme.frame == 'solid' and theme.pattern != 'none'
    boxes:
      window: {pattern: "{{ theme.pattern }}", color: color 52% white}
  - if: theme.frame == 'ornate'
    boxes:
      window: {color: white 9% color}
      medal: {shape: ellipse, fill: color 50% black, stroke: highlight, stroke_width: 0.9pt}
      ring: {inset: 4%, fill: none, stroke: highlight, stroke_width: 0.3pt}
      emblem: {inset: 18%, color: auto paper}
      initial: {color: auto highlight}
  - if: theme.frame == 'bold'
    boxes:
      window: {color: black 16% color}
      medal: {inset: 3%, shape: burst, fill: highlight, stroke: ink, stroke_width: 1.1pt}
      ring: {hide: true}
      emblem: {inset: 24%, color: auto}
      initial: {color: auto}
