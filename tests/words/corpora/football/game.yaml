# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Saturday Three O'Clock
players: 3-6

roles:
  manager: {name: Manager, plural: Managers, also: [Coach, Coaches]}
  official: {name: Official, plural: Officials, count: 3}
  league: {name: League, count: 1}

resources:
  point: {name: League Point, plural: League Points, of: manager, start: 0, min: 0, also: [Point, Points]}
  morale: {name: Morale, of: manager, start: 5, min: 0}
  cash: {name: Cash, of: manager, start: 6, min: 0, also: [Funds]}
  fan: {name: Fan, plural: Fans, of: manager, start: 3, min: 0, also: [Supporter, Supporters]}
  yellow: {name: Yellow Card, plural: Yellow Cards, of: manager, start: 0, min: 0, also: [Booking, Bookings]}
  injury: {name: Injury, plural: Injuries, of: manager, start: 0, min: 0}
  patience: {name: Patience, of: official, start: 4, min: 0}
  prize: {name: Prize Money, of: league, start: 10, min: 0}

conditions:
  suspended: {name: Suspended, of: manager, also: [Suspension], text: A cold seat in the stands.}
  form: {name: In Form, of: manager, text: Everything is going in.}
  home: {name: Home Advantage, of: manager, text: The old ground is rocking.}
  distracted: {name: Distracted, of: official, text: He was looking the other way.}

verbs:
  score:
    takes: [target, amount]
    says: ["{target} scores {amount} goals"]
  concede:
    takes: [target, amount]
    says: ["{target} concedes {amount} goals"]
  sign:
    takes: [target, amount]
    says: ["{target} signs {amount} players"]
  release:
    takes: [target, amount]
    says: ["{target} releases {amount} players", "{target} lets {amount} players go"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} tactics cards"]

decks:
  cards: {file: cards.csv, by: manager}
