# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: The Last Night at Harrowmere
players: 2-5

roles:
  guest: {name: Guest, plural: Guests, also: [Mourner, Mourners]}
  spectre: {name: Spectre, plural: Spectres, count: 4, also: [Ghost, Ghosts]}
  house: {name: House, count: 1, also: [Manor]}

resources:
  sanity: {name: Sanity, of: guest, start: 8, min: 0}
  blood: {name: Blood, of: guest, start: 6, min: 0}
  candle: {name: Candle, plural: Candles, of: guest, start: 3, min: 0}
  memory: {name: Memory, plural: Memories, of: guest, start: 0, min: 0}
  vial: {name: Vial of Holy Water, plural: Vials of Holy Water, of: guest, start: 1, min: 0, also: [Vial, Vials]}
  malice: {name: Malice, of: spectre, start: 3, min: 0}
  dread: {name: Dread, of: house, start: 0, min: 0}

conditions:
  cursed: {name: Cursed, of: guest, also: [Curse], text: Something has learned your name.}
  fever: {name: Fever, of: guest, also: [Feverish], text: The wallpaper will not keep still.}
  warded: {name: Warded, of: guest, text: Salt lines your pockets.}
  bound: {name: Bound, of: spectre, text: Old words hold it fast.}
  awake: {name: Awake, of: house, text: Every window is an eye.}

verbs:
  wound:
    takes: [target, amount]
    says: ["{target} suffers {amount} wounds", "inflict {amount} wounds on {target}"]
  flee:
    takes: [target, amount]
    says: ["{target} flees {amount} rooms"]
  banish:
    takes: [target]
    says: ["banish {target}"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} omens"]

decks:
  cards: {file: cards.csv, by: guest}
