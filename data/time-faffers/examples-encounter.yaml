# The sample Enemies and the sample encounter, held to what their cards and chapter 8 say.
examples:
  - id: sample-enemies
    name: Six Enemies are dealt
    publish: false
    text: A card is dealt by its place in the deck, so these dice deal one of each.
    about: [bestiary]
    cast: {Zara: pc, Guard: enemy, Bearer: enemy, Duellist: enemy, Beast: enemy, Wraith: enemy, Husk: enemy}
    play:
      - who: gm
        action: play
        dice: [1, 2, 3, 4, 5, 6]
        unfinished: true
    then:
      Guard: {focus: 2, full_focus: 2, stamina: 2}
      Bearer: {focus: 2, stamina: 3}
      Duellist: {focus: 3, stamina: 3, enchanted: true, flowing: true}
      Beast: {focus: 3, stamina: 3, supernatural: true}
      Wraith: {focus: 2, stamina: 2, supernatural: true, exempt: true}
      Husk: {focus: 1, stamina: 1, supernatural: true}
    expect:
      - "[e.who for e in log(note)] == [Guard, Bearer, Bearer, Duellist, Wraith, Husk]"
      - "[e.trait for e in log(note)] == [vulnerable, resistant, vulnerable, resistant, immune, immune]"
      - "[e.subject for e in log(note)] == ['trip', 'charge', 'vault', 'feint', 'trip', 'feint']"

  - id: short-encounter
    name: The gatehouse in one round
    publish: false
    text: Zara crosses the bridge, Banks, and cuts down a Tomb Husk that never gets up.
    about: [first-encounter]
    cast: {Zara: pc, Husk: enemy}
    play:
      - who: gm
        action: play
        choices: [jump, sneak, 1, no, no, yes, yes, 1, Husk, 1, 0, 0, no, yes, no]
        dice: [6, 2, 4, 1, 2, 5]
        result: Gatehouse cleared
    then:
      Zara: {charges: 5, momentum: 4, advantage: true, weakness: true}
      Husk: {helpless: true, disadvantage: true}
    expect:
      - log(risk_fall)[0].difficulty == 3 and log(risk_fall)[0].feet == 20
      - len(log(new_round)) == 2

  - id: beaten
    name: Nobody left standing
    publish: false
    about: [first-encounter]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {stamina: 0, unconscious: true}
    play:
      - who: gm
        action: check_ending
        result: Characters beaten

  - id: scene-shifts
    name: The smoke moves on
    publish: false
    text: Advantage and Disadvantage change hands, and on a 6 the monster gets up.
    about: [first-encounter, getting-up]
    cast: {Zara: pc, Wraith: enemy}
    given:
      Zara: {advantage: true}
      Wraith: {supernatural: true, stamina: 0, helpless: true, disadvantage: true}
    play:
      - who: gm
        action: shift_scene
        dice: [2, 1, 6]
    then:
      Zara: {advantage: false, disadvantage: true}
      Wraith: {advantage: true, disadvantage: false, helpless: false, stamina: 1}
    expect:
      - log(roll)[-1].sides == 6

  - id: things-to-try
    name: Everything in the gatehouse
    publish: false
    text: Each is Difficulty 3, the winch is Cold, and the trap deals 1d3.
    about: [first-encounter]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {full_focus: 4, focus: 4}
    play:
      - who: Zara
        action: improvise
        choices: [2, 1, Guard, 3, 1, no, no]
        dice: [3]
      - who: Zara
        action: improvise
        choices: [2, 2, 1, 1, no, no]
        dice: [3]
      - who: Zara
        action: improvise
        choices: [2, 2, 2, 1, no]
        dice: [3]
      - who: Zara
        action: improvise
        choices: [2, 2, 3, 1]
        dice: [2, 3]
      - who: Guard
        action: improvise
        choices: [2, Zara, 1]
        dice: [2]
    then:
      Zara: {stamina: 7, positioned: true, sapped: 1}
    expect:
      - "[e.difficulty for e in log(unopposed)] == [3, 3, 3, 3]"
      - log(spring_trap)[0].sides == 3
