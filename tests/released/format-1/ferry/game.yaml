format: 1
title: Ferry
players: 2-4
roles:
  rower: {name: Rower}
  boat: {name: Boat, count: 1}
resources:
  strength: {name: Strength, of: rower, start: 5, max: 5}
  distance: {name: Distance, of: boat}
conditions:
  soaked:
    name: Soaked
    of: rower
    text: Wet oars are slippery things.
    until: stroke
    rules:
      - {after: nap, do: "lose(self, strength, 1)"}
groups:
  rested: {is: "[each for each in rower if each.strength > 2]"}
verbs:
  stroke:
    takes: [effort]
    do: |
      total = 0
      for each in rested:
          with each:
              total += max(roll(effort, 6), default=1)
      if total >= 6 and not has(self, soaked):
          gain(boat, distance, [1, 2][0] if total < 9 else -total // -3)
      else:
          pass
      return total
actions:
  pull:
    name: Pull
    by: rower
    text: Heave away, all together.
    roll: stroke(1)
    outcomes:
      <=5: {text: A wave has its way with you., do: "gain(self, soaked)"}
      6+: {text: Smartly done.}
  nap:
    name: Nap
    by: rower
    text: Gain 3 Strength.
    do: gain(self, strength, 2)
decks:
  gear: {file: gear.csv, by: rower}
waivers:
  - {id: nap, code: wording-amount, reason: The third point comes from the hammock.}
severity:
  stale-unread: error
