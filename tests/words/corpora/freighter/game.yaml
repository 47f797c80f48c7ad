# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Long Haul to Vega
players: 2-5

roles:
  captain: {name: Captain, plural: Captains, also: [Trader, Traders]}
  pirate: {name: Pirate, plural: Pirates, count: 3}
  station: {name: Station, count: 1}

resources:
  credit: {name: Credit, plural: Credits, of: captain, start: 5, min: 0, also: [Cr]}
  fuel: {name: Fuel Cell, plural: Fuel Cells, of: captain, start: 4, min: 0, also: [Fuel]}
  ore: {name: Ore, of: captain, start: 0, min: 0}
  hull: {name: Hull, of: captain, start: 8, min: 0, also: [Hull Point, Hull Points]}
  rep: {name: Reputation, of: captain, start: 0, min: 0, also: [Rep]}
  shield: {name: Shield, plural: Shields, of: pirate, start: 3, min: 0}
  supply: {name: Supply, plural: Supplies, of: station, start: 6, min: 0}

conditions:
  docked: {name: Docked, of: captain, text: Clamps on and engines cold.}
  wanted: {name: Wanted, of: captain, text: Your face is on every screen.}
  leak: {name: Coolant Leak, of: captain, text: Something is dripping aft.}
  jammed: {name: Jammed, of: pirate, text: Nothing but static.}
  quarantined: {name: Quarantined, of: station, text: Yellow lights on every lock.}

verbs:
  jump:
    takes: [target, amount]
    says: ["{target} jumps {amount} sectors"]
  hit:
    takes: [target, amount]
    says: ["deal {amount} hits to {target}", "{target} takes {amount} hits"]
  scan:
    takes: [amount]
    says: ["scan {amount} planets"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} contracts", "+{amount} contracts"]

decks:
  cards: {file: cards.csv, by: captain}
