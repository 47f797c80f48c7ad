# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Buttercup Lane
players: 2-5

roles:
  farmer: {name: Farmer, plural: Farmers, also: [Player, Players]}
  field: {name: Field, plural: Fields, count: 4}
  village: {name: Village, count: 1}

resources:
  penny: {name: Penny, plural: Pennies, of: farmer, start: 5, min: 0}
  sheep: {name: Sheep, plural: Sheep, of: farmer, start: 2, min: 0}
  goose: {name: Goose, plural: Geese, of: farmer, start: 1, min: 0}
  egg: {name: Egg, plural: Eggs, of: farmer, start: 0, min: 0}
  hay: {name: Bale of Hay, plural: Bales of Hay, of: farmer, start: 2, min: 0, also: [Hay, Bale, Bales]}
  ribbon: {name: Blue Ribbon, plural: Blue Ribbons, of: farmer, start: 0, min: 0, also: [Ribbon, Ribbons]}
  weed: {name: Weed, plural: Weeds, of: field, start: 1, min: 0}
  loaf: {name: Loaf, plural: Loaves, of: village, start: 4, min: 0}

conditions:
  sleepy: {name: Sleepy, of: farmer, text: Just five more minutes.}
  muddy: {name: Muddy, of: farmer, text: Boots off at the door please.}
  thumb: {name: Green Thumb, of: farmer, text: Things just seem to sprout.}
  watered: {name: Watered, of: field, text: Lovely and damp.}
  festive: {name: Festive, of: village, text: The bunting is up.}

verbs:
  plant:
    takes: [target, amount]
    says: ["plant {amount} seeds in {target}"]
  harvest:
    takes: [target]
    says: ["harvest {target}"]
  hop:
    takes: [target, amount]
    says: ["{target} hops {amount} spaces", "{target} hops forward {amount} spaces"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards", "{target} picks up {amount} cards"]

decks:
  cards: {file: cards.csv, by: farmer}
