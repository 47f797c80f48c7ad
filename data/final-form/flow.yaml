# The shape of play, from one turn up to the whole game. `rulepress simulate` runs the verb `play`.

simulation:
  setup: [classes]

conditions:
  spent:
    name: Spent
    of: hero
    icon: sands-of-time
    color: "#6b7080"
    until: round
    text: You take no further turn this round.
  absent:                 # marks the Boss player's own Hero
    of: hero

groups:
  waiting:
    is: "[m for m in member if not has(m, spent)]"
  dazed:
    is: "[m for m in waiting if has(m, confused)]"
  next_in_line:
    is: "[m for m in member if m.reigns == min(other.reigns for other in member)]"

rules:
  - id: last_one_down
    text: When anyone gains Down, if all Party Members are Down, the Party is rescued.
    after: gain(_, down)
    if: all(has(m, down) for m in member)
    do: rescue()
  - id: fresh_start
    text: When a Phase ends, set the Party's Momentum to 0, and clear every token and theme.
    after: phase
    do: |
      set(party, momentum, 0)
      clear_the_table()
  - id: final_form
    text: When a Phase ends, if the Party has at least one Defeated Phase for each Hero, the Party wins.
    after: phase
    if: party.defeated >= len(hero)
    do: win()

verbs:
  choose_action:
    says: ["choose an action"]
    do: act(party_action)

  turn:
    do: choose_action()

  next_turn:
    do: |
      with boss if dazed else party:
          up = one(dazed or waiting)
      gain(up, spent)
      with up:
          turn()

  party_turn:
    name: Party Turn
    bold: false
    text: The second half of a round, when the Party Members still on their feet act once each.
    do: |
      for _ in waiting:
          next_turn()

  round:
    do: |
      with boss:
          boss_turn()
      party_turn()

  phase:
    name: Phase
    plural: Phases
    bold: false
    text: The fight against one form of the Boss. It lasts until that form is defeated or the Party is rescued.
    do: repeat(round())

  defeat_phase:
    says: ["you defeat the Phase"]
    do: |
      gain(party, defeated, 1)
      end(phase)

  rescue:
    says: ["the Party is rescued"]
    do: end(phase)

  clear_the_table:
    says: ["clear every token and theme"]
    do: |
      lose(every(hero), status)
      lose(boss, boss_state + [theme for theme in themes if has(boss, theme)])

  win:
    says: ["the Party wins"]
    do: end(play, 'victory', winners=hero)

  change_boss:
    do: |
      with party:
          villain = one(next_in_line)
      lose(every(hero), absent)
      gain(villain, absent)
      gain(villain, reigns, 1)

  next_phase:
    do: |
      change_boss()
      with boss:
          may(roll_themes())
      phase()

  play:
    do: |
      for h in hero:
          with h:
              either(act(classes), roll_class())
      repeat(next_phase())
