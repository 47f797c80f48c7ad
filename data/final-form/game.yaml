# Every YAML file in this folder is merged into one game, so it is split by topic:
#   party.yaml, boss.yaml   what each side can do     conditions.yaml   what sticks to a Party Member
#   flow.yaml               turns, rounds and Phases  setup.yaml        Classes and themes
#   kit.yaml, odds.yaml     what gets printed         rulings.yaml      this edition's answers
#   examples*.yaml          worked cases              invariants.yaml   what `simulate` watches
format: 1
title: This Isn't Even My Final Form
version: "1.0"
summary: >-
  The quest is over, the last door is open, and the villain refuses to stay dead. A dice game about
  the final battle of a console role-playing epic, in which everyone gets a turn at being the monster.
players: 4-6
needs:
  - 12 six-sided dice
  - Pencils

credits:
  designer: David J Prokopetz
  source: After the designer's original rules
  notice: >-
    An unofficial edition, in our own words. The design is David J Prokopetz's, and our licence does not
    cover it. The rulings, sample Class names and flavour lines are ours.

theme:
  accent: "#23308c"       # the blue of a battle menu
  highlight: "#f2b630"
  ink: "#17162b"
  paper: "#f4f5fd"
  icon: spiked-dragon-head
  frame: ornate
  pattern: rays
  fonts:
    heading: fonts/Jersey15-Regular.ttf

roles:
  hero:
    name: Hero
    plural: Heroes
    bold: false
    text: The character that a player owns. One Hero sits out each Phase, and the rest are the Party Members.
  party:
    name: Party
    count: 1
    bold: false
    text: The Party Members, taken together. They share their Momentum and their victories.
  boss:
    name: Boss
    also: [Final Boss]
    count: 1
    bold: false
    text: The villain. A different player runs it in each Phase.

resources:
  momentum:
    name: Momentum
    of: party
    min: 0
    icon: power-lightning
    color: "#c2610c"
    text: >-
      The Party's shared advantage, and the base of every dice pool. It starts each Phase at 0,
      never drops below 0, and has no upper limit.
  defeated:
    name: Defeated Phase
    plural: Defeated Phases
    of: party
    icon: laurels
    color: "#23308c"
    text: A Phase that ended with a triple on a Strike. The Party needs one for each player.
  reigns:                 # how often this Hero's player has been the Boss; no `name`, so text never links it
    of: hero

groups:
  member:
    name: Party Member
    plural: Party Members
    bold: false
    text: A Hero who is in the current Phase's fight, which is every Hero but the Boss player's own.
    is: "[h for h in hero if not has(h, absent)]"

terms:
  class_action:
    name: Class Action
    plural: Class Actions
    bold: false
    text: One of the two actions that a Hero is trained in. It adds one die to the dice pool.
  triple:
    name: triple
    plural: triples
    bold: false
    text: Three or more dice that show the same face. Only a Strike cares about one.
