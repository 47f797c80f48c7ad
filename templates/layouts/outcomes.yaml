# A rolled action: one row for each result, with its dice faces.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
extends: text

boxes:
  window: {grow: 1, max_height: 30%}
  panel: {grow: 2, padding: [2mm, 2.6mm], gap: 1.2mm}
  text: {size: 9.5pt, align: left}
  text.detail: {size: 9.5pt, align: left}
  clause: {size: 9.5pt, align: left}
  rows: {grow: 1}
  flavor: {size: 8.5pt}

variants:
  - if: art
    boxes:
      window: {if: true, image: "{{ art }}", fill: color 14%, pattern: none, spare: false, min_height: 18%, grow: 3}
      medal: {hide: true}
