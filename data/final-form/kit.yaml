# Everything that gets printed, in numbers enough for six players (five Party Members and the Boss).

decks:
  party_actions:
    name: Party Actions
    text: Leave these face up where every player can read them.
    from: [strike, heal, buff, debuff, defend, flail]
    type: Party Action
    icon: broadsword
  boss_actions:
    name: Boss Actions
    text: Whoever is the Boss holds these, and passes them on when the Phase ends.
    from: [boss_turn, wound, imprecate, envenom, bewilder, counter, dispel, enrage, ultimate]
    type: Boss Action
    icon: spiked-dragon-head
    color: "#8c1c3a"
  condition_cards:
    name: Conditions
    text: These explain the tokens. One set serves the whole table.
    from: [buffed, confused, critical, cursed, down, poisoned, protected]
    type: Condition
    icon: broken-heart

# A token takes its name, icon and colour from the thing with the same id.
tokens:
  buffed:
    count: 5
  confused:
    count: 5
  critical:
    count: 5
  cursed:
    count: 5
  down:
    count: 5
  poisoned:
    count: 5
  protected:
    count: 5
  spent:
    count: 5
    shape: square
  enraged:
    count: 1
    shape: hex
  lowered:
    count: 1
    shape: hex
  charged:
    count: 1
    shape: hex
  countering:
    count: 1
    shape: hex
  momentum:
    count: 1
    shape: square
  defeated:
    name: Defeated
    count: 1
    shape: square

tracks:
  momentum_track:
    shows: momentum
    text: Back to 0 when a Phase ends. Past 12, write the number in the blank.
    spaces: 0-12
    blanks: 1
    count: 0              # printed on the battle mat, not by itself
  defeated_track:
    shows: defeated
    name: Defeated Phases
    text: The Party wins on reaching the number of players.
    spaces: 0-6
    notes:
      4: 4 players
      5: 5 players
      6: 6 players
    count: 0

sheets:
  reference:
    name: Quick Reference
    icon: scroll-unfurled
    columns: 2
    count: 5
    blocks:
      - heading: A round
        steps:
          - "**Boss Turn.** The Boss rolls one die and acts."
          - >-
            **Party Turn.** Unless you are Down, take an action and become Spent. Confused
            Party Members go first, in the Boss's order; the rest go as they like.
          - "**Tidy up.** Clear Spent and Countering."
      - heading: When a Phase ends
        text: >-
          A triple (three or more matching dice) on a Strike defeats the Phase. If every Party Member is
          Down, the Party is rescued instead. Either way, reset Momentum, clear all tokens and pass the
          Boss cards on. Defeat one Phase for each player to win.
        explains: [defeat_phase, fresh_start, final_form]
      - heading: Your dice pool
        text: >-
          Roll dice equal to Momentum, plus one each for a Class Action, Buffed and Critical. Your
          result is the highest die, or 1 if you have none. Pick targets after you roll.
        explains: [pool, best]
      - heading: Party Actions
        show: [strike, heal, buff, cleanse, debuff, defend, flail]
      - heading: Conditions
        new_column: true
        show: [buffed, confused, critical, cursed, down, poisoned, protected]
      - heading: The Boss
        show: [boss_turn, wound, imprecate, envenom, bewilder, counter, dispel, enrage, ultimate]
      - heading: Boss states
        show: [enraged, lowered, charged, countering]

  hero_sheet:
    name: Hero
    icon: swordman
    size: half
    count: 6
    blocks:
      - blanks: [Name, Class]
      - heading: Class Actions (tick two)
        ticks: [strike, heal, buff, debuff]
      - heading: Conditions, and your turn
        slots: [buffed, confused, critical, cursed, down, poisoned, protected, spent]
      - heading: Looks, grudge and battle cry
        lines: 3
      - ticks: [I have been the Boss]

  battle_mat:
    name: Battle Mat
    text: Keep this in the middle of the table.
    icon: spiked-dragon-head
    blocks:
      - show: [momentum_track, defeated_track]
      - heading: Boss states
        slots: [enraged, lowered, charged, countering]
      - show: [enraged, lowered, charged, countering]
      - show: [triple_odds]

  setup_sheet:
    name: Setting Up
    icon: rolling-dices
    blocks:
      - heading: Before the first Phase
        steps:
          - Everyone takes a Hero sheet, picks or rolls two Class Actions, and names their Hero and Class.
          - Put a marker on 0 on each track of the battle mat.
          - Lay out the Party Action and Condition cards, and heap the tokens and dice within reach.
        show: [class_table]
      - heading: Before every Phase
        steps:
          - Agree on a new Boss. That player takes the Boss cards, and their Hero sits out.
          - The Boss invents a form, or rolls up to three themes for one, and describes it.
          - Start a row in the Phase log. The Boss takes the first turn.
        show: [theme_table]

  phase_log:
    name: Phase Log
    text: One row for each form that the Boss takes.
    icon: quill-ink
    blocks:
      - grid:
          columns: [Phase, Boss player, Themes (1–3), What it looked like, "[] Defeated", "[] Rescued"]
          widths: [1, 2, 3, 5, 1.4, 1.4]
          rows: 12
          numbered: true
