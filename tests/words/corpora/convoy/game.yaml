# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: The Narrow Seas
players: 2-4

roles:
  admiral: {name: Admiral, plural: Admirals, also: [Player, Players]}
  convoy: {name: Convoy, plural: Convoys, count: 4}
  port: {name: Port, count: 1, also: [Harbour]}

resources:
  cp: {name: Command Point, plural: Command Points, of: admiral, start: 4, min: 0, also: [CP, CPs]}
  vp: {name: Victory Point, plural: Victory Points, of: admiral, start: 0, min: 0, also: [VP, VPs]}
  oil: {name: Fuel Oil, of: admiral, start: 6, min: 0, also: [Oil]}
  torpedo: {name: Torpedo, plural: Torpedoes, of: admiral, start: 4, min: 0}
  aircraft: {name: Aircraft, plural: Aircraft, of: admiral, start: 3, min: 0}
  cargo: {name: Cargo, of: convoy, start: 5, min: 0}
  escort: {name: Escort, plural: Escorts, of: convoy, start: 2, min: 0}
  battery: {name: Shore Battery, plural: Shore Batteries, of: port, start: 3, min: 0, also: [Battery, Batteries]}

conditions:
  disrupted: {name: Disrupted, of: admiral, also: [Disruption], text: Signals have broken down.}
  initiative: {name: Initiative, of: admiral, text: The weather gauge is held.}
  spotted: {name: Spotted, of: convoy, text: Smoke on the horizon.}
  scattered: {name: Scattered, of: convoy, text: Every ship for herself.}
  blockaded: {name: Blockaded, of: port, text: Grey hulls off the roads.}

verbs:
  hit:
    takes: [target, amount]
    says: ["inflict {amount} hits on {target}", "{target} sustains {amount} hits", "{target} takes {amount} hits"]
  withdraw:
    takes: [target, amount]
    says: ["{target} withdraws {amount} hexes"]
  search:
    takes: [amount]
    says: ["search {amount} sea zones"]
  lay:
    takes: [amount]
    says: ["lay {amount} minefields"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} chits"]

decks:
  cards: {file: cards.csv, by: admiral}
