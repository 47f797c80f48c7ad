# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Two Covers, Table Nine
players: 2-4
roles:
  chef: {name: Chef, plural: Chefs, also: [Cook, Cooks]}
  diner: {name: Diner, plural: Diners, count: 5, also: [Guest, Guests]}
  kitchen: {name: Kitchen, count: 1}
resources:
  tip: {name: Tip, plural: Tips, of: chef, start: 3, min: 0}
  flair: {name: Flair, of: chef, start: 2, min: 0, formerly: [Panache]}
  complaint: {name: Complaint, plural: Complaints, of: chef, start: 0, min: 0}
  review: {name: Rave Review, plural: Rave Reviews, of: chef, start: 0, min: 0, also: [Rave, Raves]}
  time: {name: Prep Time, of: chef, start: 5, min: 0, also: [Time]}
  hunger: {name: Hunger, of: diner, start: 4, min: 0}
  loaf: {name: Loaf, plural: Loaves, of: kitchen, start: 4, min: 0}
  dish: {name: Dirty Dish, plural: Dirty Dishes, of: kitchen, start: 0, min: 0}
  mouse: {name: Mouse, plural: Mice, of: kitchen, start: 0, min: 0}
conditions:
  flustered: {name: Flustered, of: chef, text: Six tickets and two hands.}
  inspired: {name: Inspired, of: chef, text: What if we added anchovy?}
  cold: {name: Head Cold, of: chef, text: Everything tastes of flannel.}
  delighted: {name: Delighted, of: diner, text: Compliments to the chef.}
  impatient: {name: Impatient, of: diner, text: Fingers drumming.}
  smoky: {name: Smoky, of: kitchen, text: Open a window.}
verbs:
  serve:
    takes: [target, amount]
    says: ["serve {amount} courses to {target}", "serve {target} {amount} courses"]
  evict:
    takes: [target]
    says: ["throw out {target}", "eject {target}"]
  bake:
    takes: [amount]
    says: ["bake {amount} pies"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} recipes"]
  discard:
    takes: [target, amount]
    says: ["{target} discards {amount} recipes"]
decks:
  cards: {file: cards.csv, by: chef}
