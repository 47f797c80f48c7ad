# Art to the edges, with the title and the text on panels over it.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
extends: text

boxes:
  text: {size: 9.5pt}
  text.detail: {size: 9.5pt}
  clause: {size: 9.5pt}
  flavor: {size: 8.5pt}

variants:
  - if: art
    boxes:
      ground: {image: "{{ art }}", pattern: none}
      header: {fill: color 70% black, opacity: 0.9, radius: 1.8mm, padding: [1.1mm, 1.4mm, 1.1mm, 2.4mm]}
      window: {if: true, fill: none, stroke: none, pattern: none, spare: false, min_height: 12%, max_height: 100%}
      medal: {hide: true}
      panel: {if: card.length or card.outcomes or card.blanks, grow: 0, opacity: 0.93}
      footer: {fill: color 70% black, opacity: 0.9, radius: 1.2mm, padding: [0.6mm, 2mm]}
