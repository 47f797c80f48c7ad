# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Thistlewick Academy
players: 2-5
roles:
  student: {name: Student, plural: Students, also: [Pupil, Pupils]}
  professor: {name: Professor, plural: Professors, count: 3}
  familiar: {name: Familiar, plural: Familiars, count: 4}
  library: {name: Library, count: 1}
resources:
  aether: {name: Aether, of: student, start: 3, min: 0, also: [Ether]}
  star: {name: Gold Star, plural: Gold Stars, of: student, start: 0, min: 0, also: [Star, Stars]}
  demerit: {name: Demerit, plural: Demerits, of: student, start: 0, min: 0}
  staff: {name: Staff, plural: Staves, of: student, start: 1, min: 0}
  lore: {name: Lore, of: student, start: 0, min: 0, formerly: [Wisdom]}
  patience: {name: Patience, of: professor, start: 5, min: 0}
  loyalty: {name: Loyalty, of: familiar, start: 2, min: 0}
  codex: {name: Codex, plural: Codices, of: library, start: 7, min: 0}
conditions:
  invisible: {name: Invisible, of: student, text: Not even a shadow.}
  hexed: {name: Hexed, of: student, also: [Hex], text: Everything tastes of frog.}
  detention: {name: Detention, of: student, text: Lines until supper.}
  asleep: {name: Asleep, of: professor, text: Gentle snoring.}
  haunted: {name: Haunted, of: library, text: The pages turn themselves.}
verbs:
  scry:
    takes: [amount]
    says: ["scry {amount}"]
  banish:
    takes: [target]
    says: ["banish {target}"]
  zap:
    takes: [target, amount]
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
  forget:
    takes: [target, amount]
    says: ["{target} forgets {amount} spells"]
decks:
  cards: {file: cards.csv, by: student}
