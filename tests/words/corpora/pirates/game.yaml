# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: The Brine Articles
players: 3-5
roles:
  pirate: {name: Pirate, plural: Pirates, also: [Buccaneer, Buccaneers]}
  galleon: {name: Galleon, plural: Galleons, count: 3}
  ship: {name: Ship, count: 1}
resources:
  doubloon: {name: Doubloon, plural: Doubloons, of: pirate, start: 4, min: 0}
  rum: {name: Rum, of: pirate, start: 2, min: 0, formerly: [Grog]}
  infamy: {name: Infamy, of: pirate, start: 0, min: 0, also: [Notoriety]}
  spot: {name: Black Spot, plural: Black Spots, of: pirate, start: 0, min: 0}
  knife: {name: Knife, plural: Knives, of: pirate, start: 1, min: 0}
  powder: {name: Powder Keg, plural: Powder Kegs, of: ship, start: 5, min: 0, also: [Keg, Kegs]}
  leak: {name: Leak, plural: Leaks, of: ship, start: 0, min: 0}
  sail: {name: Sail, plural: Sails, of: galleon, start: 4, min: 0}
conditions:
  drunk: {name: Drunk, of: pirate, text: The deck will not hold still.}
  scurvy: {name: Scurvy, of: pirate, text: Your teeth rattle.}
  marooned: {name: Marooned, of: pirate, text: Sand on every side.}
  ablaze: {name: Ablaze, of: galleon, text: Smoke on the water.}
  becalmed: {name: Becalmed, of: ship, text: Not a breath of wind.}
verbs:
  fire:
    takes: [target, amount]
    says: ["fire {amount} shots at {target}"]
  board:
    takes: [target]
    says: ["board {target}"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
  dig:
    takes: [amount]
    says: ["dig up {amount} chests"]
decks:
  cards: {file: cards.csv, by: pirate}
