# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Apex Sector
players: 2-6
roles:
  driver: {name: Driver, plural: Drivers, also: [Racer, Racers]}
  mechanic: {name: Mechanic, plural: Mechanics, count: 3}
  track: {name: Track, count: 1, also: [Circuit]}
resources:
  fuel: {name: Fuel, of: driver, start: 8, min: 0, also: [Gas]}
  speed: {name: Speed, of: driver, start: 2, min: 0}
  wear: {name: Tyre Wear, of: driver, start: 0, min: 0, also: [Wear]}
  boost: {name: Boost, plural: Boosts, of: driver, start: 1, min: 0, formerly: [Nitro]}
  penalty: {name: Penalty, plural: Penalties, of: driver, start: 0, min: 0}
  point: {name: Championship Point, plural: Championship Points, of: driver, start: 0, min: 0, also: [CP]}
  focus: {name: Focus, of: mechanic, start: 3, min: 0}
  debris: {name: Debris, of: track, start: 0, min: 0}
conditions:
  overheated: {name: Overheated, of: driver, text: Needle in the red.}
  slipstream: {name: Slipstream, of: driver, text: A hole in the air.}
  puncture: {name: Puncture, of: driver, text: Thump thump thump.}
  busy: {name: Busy, of: mechanic, text: Both hands full.}
  wet: {name: Wet, of: track, text: Spray everywhere.}
verbs:
  advance:
    takes: [target, amount]
    says: ["{target} advances {amount} spaces", "{target} moves forward {amount} spaces"]
  drop:
    takes: [target, amount]
    says: ["{target} drops back {amount} spaces"]
  overtake:
    takes: [target]
    says: ["overtake {target}"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards", "+{amount} cards"]
  discard:
    takes: [target, amount]
    says: ["{target} discards {amount} cards"]
decks:
  cards: {file: cards.csv, by: driver}
