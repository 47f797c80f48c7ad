# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Whispers at the Winter Court
players: 3-6

roles:
  courtier: {name: Courtier, plural: Courtiers, also: [Noble, Nobles]}
  minister: {name: Minister, plural: Ministers, count: 3}
  queen: {name: Queen, count: 1, also: [Crown]}

resources:
  favour: {name: Favour, of: courtier, start: 3, min: 0, also: [Favor]}
  ducat: {name: Ducat, plural: Ducats, of: courtier, start: 6, min: 0}
  spy: {name: Spy, plural: Spies, of: courtier, start: 1, min: 0}
  footman: {name: Footman, plural: Footmen, of: courtier, start: 2, min: 0}
  letter: {name: Sealed Letter, plural: Sealed Letters, of: courtier, start: 0, min: 0, also: [Letter, Letters]}
  scandal: {name: Scandal, plural: Scandals, of: courtier, start: 0, min: 0}
  loyalty: {name: Loyalty, of: minister, start: 4, min: 0}
  suspicion: {name: Suspicion, of: queen, start: 0, min: 0}

conditions:
  disgraced: {name: Disgraced, of: courtier, also: [Disgrace], text: Nobody meets your eye.}
  masked: {name: Masked, of: courtier, text: Silk and feathers.}
  patronage: {name: Royal Patronage, of: courtier, also: [Patronage], text: A seat near the fire.}
  compromised: {name: Compromised, of: minister, text: He really should have burned it.}
  displeased: {name: Displeased, of: queen, text: The fan snaps shut.}

verbs:
  advance:
    takes: [target, amount]
    says: ["{target} advances {amount} ranks", "{target} rises {amount} ranks"]
  demote:
    takes: [target, amount]
    says: ["demote {target} {amount} ranks", "{target} falls {amount} ranks"]
  summon:
    takes: [target]
    says: ["summon {target}"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} rumours"]
  vote:
    takes: [amount]
    says: ["cast {amount} votes"]

decks:
  cards: {file: cards.csv, by: courtier}
