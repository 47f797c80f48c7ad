# A card to fill in by hand: a line or a tick box for each of its `blanks`, then ruled lines.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
extends: text

boxes:
  window: {hide: true}
  panel:
    if: true
    fill: white
    valign: top
    gap: 1.4mm
    boxes:
      ruled:
        before: flourish
        repeat: card.ratio // 18 - len(card.blanks) - card.crowding // 50
        grow: 2
        boxes:
          ruled_line: {bottom: 0, height: 0.5pt, fill: ink 45%}
  text: {size: 8.5pt, align: left}
  text.detail: {size: 8.5pt, align: left}
  clause: {size: 8.5pt, align: left}
  blank: {grow: 0 if item.tick else 1}
  flavor: {size: 8pt}
