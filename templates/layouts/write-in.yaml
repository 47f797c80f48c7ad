# A card to fill in by hand: a line or a tick box for each of its `blanks`.
extends: text

boxes:
  window: {hide: true}
  panel: {if: true, fill: white, valign: top, gap: 1.4mm}
  text: {size: 8.5pt, align: left}
  clause: {size: 8.5pt, align: left}
  flavor: {size: 8pt}
  blank: {grow: 0 if item.tick else 1}

variants:
  - if: not card.blanks
    boxes:
      panel:
        boxes:
          ruled:
            repeat: 7
            grow: 1
            boxes:
              ruled_line: {bottom: 0, height: 0.5pt, fill: ink 45%}
