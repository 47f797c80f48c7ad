# A token, tile or standee: art or an emblem, a name on a band, and any text. Its `cost` is a large figure.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
drawn_for: 25x25mm

boxes:
  ground: {fill: color, image: "{{ art }}"}
  body:
    top: 11%
    bottom: 19%
    left: 2%
    right: 2%
    stack: down
    valign: bottom
    gap: 0.6mm
    boxes:
      picture:
        grow: 1
        stack: across
        align: center
        valign: middle
        padding: [0, 4mm]
        boxes:
          emblem: {if: icon != deck.icon and icon or not art and (icon or not cost), icon: "{{ card.emblem }}",
            grow: 1, color: "{{ card.relief }}"}
          figure:
            if: cost or not (card.emblem or art)
            grow: 1
            boxes:
              value: &figure {text: "{{ cost }}", size: 42pt, min_size: 4pt, lines: 1, leading: 0.9, bold: true,
                align: center, valign: middle, color: "{{ card.relief }}"}
              initial: {<<: *figure, if: not cost, text: "{{ card.initial }}", font: heading}
      band:
        if: name or type or card.length or card.stats
        fill: white
        stack: down
        padding: [0.7mm, 2.9mm]
        boxes:
          name: {text: "{{ name }}", size: 9.75pt, min_size: 4pt, lines: 2, leading: 1, bold: true, align: center,
            color: auto color 80% black}
          type: &small {text: "{{ type }}", size: 5.5pt, min_size: 4.5pt, leading: 1.1, italic: true, align: center}
          stats: {<<: *small, text: "{{ card.stats }}", italic: false}
          text: {<<: *small, text: "{{ text }}", italic: false}
          text.detail: {<<: *small, text: "{{ card.details }}", italic: false}
          text.traits: {<<: *small, text: "{{ card.traits }}"}
          flavor: {<<: *small, text: "{{ flavor }}"}
  rim: {if: not art and not print.low_ink, stroke: color, stroke_width: 2.5mm}
  ring: {if: not art and not print.low_ink, inset: 5%, stroke: white, stroke_width: 0.3mm}

variants:
  - if: card.shape == 'round'
    boxes: {rim: {shape: ellipse}, ring: {shape: ellipse}}
  - if: card.shape == 'hex'
    boxes: {rim: {shape: hex}, ring: {shape: hex}, body: {top: 15%, bottom: 22%}, band: {padding: [0.7mm, 1.5mm]}}
  - if: card.shape == 'flat-hex'
    boxes: {rim: {shape: flat-hex}, ring: {shape: flat-hex}, band: {padding: [0.7mm, 4mm]}, picture: {padding: [0, 6mm]}}
  - if: card.shape in ['rect', 'square', 'standee']
    boxes: {body: {bottom: 12%}, band: {padding: [0.7mm, 1.7mm]}, picture: {padding: [0, 2.5mm]}}
  - if: not (name or type or card.length or card.stats)
    boxes: {body: {top: 20%, bottom: 20%}}
  - if: card.length or card.stats
    boxes: {name: {size: 7pt}}
  - if: art
    boxes: {body: {left: 0, right: 0}, value: {halo: white, stroke_width: 2pt, color: ink}, emblem: {color: auto}}
  - if: print.low_ink
    boxes: {ring: {if: true, stroke: color}, emblem: {color: auto color}, value: {color: auto color},
      initial: {color: auto color}, band: {fill: none}}
