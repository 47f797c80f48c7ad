# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Black Ice Payday
players: 2-4

roles:
  runner: {name: Runner, plural: Runners, also: [Player, Players]}
  sentry: {name: Sentry, plural: Sentries, count: 4}
  corp: {name: Corp, count: 1, also: [Corporation]}

resources:
  cred: {name: Cred, plural: Creds, of: runner, start: 5, min: 0}
  ram: {name: RAM, of: runner, start: 4, min: 0, also: [Memory]}
  heat: {name: Heat, of: runner, start: 0, min: 0}
  shard: {name: Data Shard, plural: Data Shards, of: runner, start: 0, min: 0, also: [Shard, Shards]}
  proxy: {name: Proxy, plural: Proxies, of: runner, start: 1, min: 0}
  strength: {name: Strength, of: sentry, start: 3, min: 0}
  virus: {name: Virus, plural: Viruses, of: sentry, start: 0, min: 0, also: [Virus counter, Virus counters]}
  alert: {name: Alert Level, of: corp, start: 0, min: 0, also: [Alert]}

conditions:
  tagged: {name: Tagged, of: runner, text: They know where you sleep.}
  stealth: {name: Stealth, of: runner, text: A gap in the logs.}
  root: {name: Root Access, of: runner, text: Every door is your door.}
  offline: {name: Offline, of: sentry, text: A blinking cursor.}
  lockdown: {name: Lockdown, of: corp, text: The shutters are coming down.}

verbs:
  damage:
    takes: [target, amount]
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
  discard:
    takes: [target, amount]
    says: ["{target} discards {amount} cards"]
  bypass:
    takes: [target]
    says: ["bypass {target}"]
  access:
    takes: [amount]
    says: ["access {amount} files"]

decks:
  cards: {file: cards.csv, by: runner}
