# One card in each built-in layout, and a deck with a layout of its own. The pictures in the docs are made from it.
title: Far Shore
version: "1.0"
players: 2-4

roles:
  scout: {name: Scout, bold: false}
resources:
  supplies: {name: Supplies, of: scout, icon: knapsack, color: "#8a5a14"}
conditions:
  lost: {name: Lost, of: scout, icon: compass, color: "#7a2f5a", text: Skip your next move.}

actions:
  forage:
    name: Forage
    by: scout
    type: Action
    icon: berries-bowl
    color: "#8a4a1c"
    roll: roll(1, 6)[0]
    outcomes:
      1-3: {text: You become Lost., do: "gain(self, lost)"}
      4-5: {text: Gain 1 Supplies., do: "gain(self, supplies, 1)"}
      6: {text: Gain 3 Supplies and remove Lost., do: "gain(self, supplies, 3); lose(self, lost)"}

decks:
  looks:
    name: Journey
    icon: compass
    from: [forage]
    cards:
      pass:
        name: High Pass
        type: Place
        cost: 2
        color: "#24583a"
        icon: mountains
        art: art/peaks.svg
        text: Spend 2 Supplies to cross. Each Scout behind you becomes Lost.
        flavor: The only way over is up.
      ration:
        name: Short Rations
        type: Event
        icon: cooking-pot
        text: "Each Scout discards half of their Supplies, *rounded down*. On a :d6:, keep yours."
        flavor: Soup again, with less in it.
      light:
        name: Last Light
        type: Place
        cost: 5
        color: "#4f2f6e"
        icon: lighthouse
        layout: full-art
        art: art/lighthouse.svg
        text: No Scout here can become Lost.
      storm: {name: Storm, type: Weather, color: "#1f6f78", icon: lightning-storm, layout: emblem}
      landmark:
        name: Your Landmark
        type: Place
        color: "#6d1f35"
        icon: quill-ink
        blanks: [Name, "[] Gives shelter", Effect]
  beasts:
    file: beasts.csv
    layout: creature
