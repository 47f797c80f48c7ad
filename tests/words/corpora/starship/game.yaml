# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Long Burn
players: 2-5
roles:
  officer: {name: Officer, plural: Officers, also: [Crew Member, Crew Members]}
  ship: {name: Ship, count: 1}
  raider: {name: Raider, plural: Raiders, count: 3}
resources:
  hull: {name: Hull, of: ship, start: 10, max: 12}
  power: {name: Power, of: ship, start: 4}
  heat: {name: Heat, of: ship}
  oxygen: {name: Oxygen, of: officer, start: 5, also: [O2]}
  stress: {name: Stress, of: officer}
  credit: {name: Credit, plural: Credits, of: officer, start: 2}
  shield: {name: Shield, plural: Shields, of: raider, start: 2}
conditions:
  irradiated: {name: Irradiated, of: officer}
  suited: {name: Suited, of: officer}
  cloaked: {name: Cloaked, of: ship}
  locked: {name: Target Locked, of: raider}
  disabled: {name: Disabled, of: raider}
verbs:
  hit: {takes: [target, amount], says: ["deal {amount} hits to {target}", "{target} takes {amount} hits"]}
  jump: {takes: [amount], says: ["jump {amount} sectors"]}
  scan: {takes: [target, amount], says: ["{target} looks at the top {amount} cards of the Sector deck"]}
  draw: {takes: [target, amount], says: ["{target} draws {amount} cards"]}
decks:
  cards: {file: cards.csv, by: officer}
