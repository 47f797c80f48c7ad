# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Windfall
players: 2-4
roles:
  farmer: {name: farmer, plural: farmers}
  village: {name: village, count: 1}
resources:
  apple: {name: apple, plural: apples, of: farmer}
  cider: {name: cider, of: farmer}
  penny: {name: penny, plural: pennies, of: farmer, start: 4}
  renown: {name: renown, of: farmer}
  worker: {name: worker, plural: workers, of: farmer, start: 2}
  grain: {name: grain, of: village, start: 8}
  blight: {name: blight, of: village}
conditions:
  indebted: {name: indebted, of: farmer}
  rested: {name: rested, of: farmer}
  flooded: {name: flooded, of: village}
verbs:
  plant: {takes: [who, amount], says: ["{who} plants {amount} trees"]}
  fell: {takes: [who, amount], says: ["{who} fells {amount} trees"]}
  draw: {takes: [who, amount], says: ["{who} draws {amount} order cards"]}
decks:
  cards: {file: cards.csv, by: farmer}
