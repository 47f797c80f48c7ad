# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Noon at Perdition Wells
players: 3-6
roles:
  gunslinger: {name: Gunslinger, plural: Gunslingers, also: [Player, Players]}
  outlaw: {name: Outlaw, plural: Outlaws, count: 4, also: [Bandit, Bandits]}
  town: {name: Town, count: 1}
resources:
  grit: {name: Grit, of: gunslinger, start: 4, min: 0, formerly: [Nerve]}
  nugget: {name: Gold Nugget, plural: Gold Nuggets, of: gunslinger, start: 3, min: 0, also: [Nugget, Nuggets]}
  wound: {name: Wound, plural: Wounds, of: gunslinger, start: 0, min: 0}
  ox: {name: Ox, plural: Oxen, of: gunslinger, start: 2, min: 0}
  fame: {name: Fame, of: gunslinger, start: 0, min: 0, also: [Renown]}
  bounty: {name: Bounty, of: outlaw, start: 3, min: 0}
  henchman: {name: Henchman, plural: Henchmen, of: outlaw, start: 2, min: 0}
  deputy: {name: Deputy, plural: Deputies, of: town, start: 3, min: 0}
  unrest: {name: Unrest, of: town, start: 0, min: 0}
conditions:
  wanted: {name: Wanted, of: gunslinger, text: A poor likeness on every wall.}
  mounted: {name: Mounted, of: gunslinger, text: Tall in the saddle.}
  snakebite: {name: Snakebite, of: gunslinger, text: Two little holes.}
  jailed: {name: Jailed, of: outlaw, text: Waiting on the judge.}
  cornered: {name: Cornered, of: outlaw, text: Nowhere left to run.}
  drought: {name: Drought, of: town, text: Dust in the well.}
verbs:
  shoot:
    takes: [target, amount]
    says: ["deal {amount} hits to {target}", "{target} takes {amount} hits"]
  ride:
    takes: [target, amount]
    says: ["{target} rides {amount} miles"]
  duel:
    takes: [target]
    says: ["duel {target}", "call out {target}"]
  rob:
    takes: [amount]
    says: ["rob {amount} stagecoaches"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
decks:
  cards: {file: cards.csv, by: gunslinger}
