# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Last Mall Standing
players: 3-5
roles:
  survivor: {name: Survivor, plural: Survivors, also: [Player, Players]}
  zombie: {name: Zombie, plural: Zombies, count: 6, also: [Shambler, Shamblers]}
  camp: {name: Camp, count: 1}
resources:
  health: {name: Health, of: survivor, start: 8, min: 0, also: [HP]}
  bullet: {name: Bullet, plural: Bullets, of: survivor, start: 3, min: 0, also: [Ammo]}
  panic: {name: Panic, of: survivor, start: 0, min: 0, formerly: [Dread]}
  kit: {name: First Aid Kit, plural: First Aid Kits, of: survivor, start: 1, min: 0, also: [Medkit, Medkits]}
  tooth: {name: Tooth, plural: Teeth, of: zombie, start: 4, min: 0}
  food: {name: Food, of: camp, start: 6, min: 0, also: [Ration, Rations]}
  noise: {name: Noise, of: camp, start: 0, min: 0}
  barricade: {name: Barricade, plural: Barricades, of: camp, start: 3, min: 0}
  battery: {name: Battery, plural: Batteries, of: camp, start: 2, min: 0}
conditions:
  infected: {name: Infected, of: survivor, also: [Infection], text: It is just a scratch.}
  limp: {name: Limp, of: survivor, text: Go on without me.}
  alert: {name: Alert, of: survivor, text: What was that?}
  trapped: {name: Trapped, of: zombie, text: It keeps walking anyway.}
  enraged: {name: Enraged, of: zombie, text: Now you have done it.}
  blackout: {name: Blackout, of: camp, text: Who has the matches?}
verbs:
  hit:
    takes: [target, amount]
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage", "hit {target} for {amount}"]
  kill:
    takes: [target]
    says: ["kill {target}"]
  search:
    takes: [amount]
    says: ["search {amount} stores"]
  run:
    takes: [target, amount]
    says: ["{target} runs {amount} spaces"]
decks:
  cards: {file: cards.csv, by: survivor}
