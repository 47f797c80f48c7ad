# A rolled action: one row for each result, with its dice faces.
extends: text

boxes:
  window: {grow: 1, max_height: 30%}
  panel: {grow: 2, padding: [2mm, 2.6mm], gap: 1.2mm}
  text: {size: 9.5pt, align: left}
  clause: {size: 9.5pt, align: left}
  rows: {grow: 1}
  flavor: {size: 8.5pt}

variants:
  - if: art
    boxes:
      window: {image: "{{ art }}", pattern: none, spare: false, min_height: 18%, grow: 3}
      medal: {hide: true}
