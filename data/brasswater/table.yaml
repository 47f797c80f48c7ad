# How it looks, and what else is in the box.
theme:
  accent: "#17414f"
  highlight: "#d9a53b"
  paper: "#fbf3df"
  ink: "#241d17"
  pattern: waves
  icon: top-hat
  layout: shopfront
  fonts: {heading: fonts/Bevan-Regular.ttf}
  types:
    Trade: {color: "#1d6a7c", icon: scales}
    Craft: {color: "#4f6b24", icon: gears}
    Revel: {color: "#9a2a63", icon: party-flags}
    Mischief: {color: "#43356f", icon: domino-mask}
    Money: {color: "#9a6a12", icon: two-coins}
    Junk: {color: "#63605a", icon: stone-pile}

boards:
  square:
    name: Brasswater
    size: a3 landscape
    color: "#1d6a7c"
    tracks: {fame: {around: true}}
    piles:
      market: {cards: 5}
      stock: {}
      bank: {}
      tip: {}
      yard: {}
  quarter:
    name: Your quarter
    of: mayor
    size: 190x150mm
    color: "#1d6a7c"
    piles: [deck, discards]
    tracks: [coin]

tracks:
  fame: {spaces: 0-49}
  coin: {spaces: 0-11}

tokens:
  fame: {count: 1 per player, size: 16mm}
  coin: {count: 1 per player, size: 14mm}
  damage: {name: Damage, icon: cracked-shield, color: "#a33a1c", count: 12, size: 16mm}
