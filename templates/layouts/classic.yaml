# Art above the text. The art gives up some of its height to a long text.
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
      window: {if: true, image: "{{ art }}", fill: color 14%, pattern: none, spare: false, min_height: 40%, max_height: 48%}
      medal: {hide: true}
  - if: art and theme.frame != 'ornate'
    boxes:
      window: {stroke: paper, stroke_width: 0.8pt}
  - if: card.crowding < 80
    boxes:
      text: {size: 11pt}
      text.detail: {size: 11pt}
  - if: art and (card.crowding > 280 or card.outcomes or card.ratio < 110)
    boxes:
      window: {min_height: 29%}
  - if: art and card.crowding > 450
    boxes:
      window: {min_height: 20%}
  - if: art and card.stats          # the stats take their room from the art, not from the text
    boxes:
      window: {min_height: 28%}
  - if: art and card.stats and card.crowding + 30 * len(card.stats) > 260
    boxes:
      window: {min_height: 18%}
  - if: art and card.stats and card.crowding + 30 * len(card.stats) > 480
    boxes:
      window: {min_height: 9%}
  - if: art and not (card.length or card.outcomes or card.blanks)
    boxes:
      window: {max_height: 100%}
      panel: {hide: true}
