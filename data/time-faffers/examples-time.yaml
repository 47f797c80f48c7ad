# Worked examples of hazards, injury and time-faffing.
examples:
  - id: TF-C24
    name: Finishing a wraith
    text: Hits only leave a wraith Helpless. Zara's Coup de Grace destroys it, and feeds her artefact.
    about: [enemy-down, finishing-blow, recharging, TF-R18]
    cast: {Zara: pc, Wraith: enemy}
    given:
      Wraith: {supernatural: true, stamina: 2}
    play:
      - who: Zara
        action: attack
        with: {target: Wraith}
        choices: [1, 1, fight back]
        dice: [6, 3]
        then:
          Wraith: {stamina: 0, helpless: true, fallen: false}
      - who: Zara
        action: coup_de_grace
        choices: [1, Wraith]
      - who: Zara
        action: bank
        refused: true
        text: A Coup de Grace is Cold, and it is too late to Bank the Attack.
    then:
      Zara: {focus: 1, momentum: 0, charges: 1, effect: 3, combat: true}
      Wraith: {focus: 2, destroyed: true, helpless: false}
    exact: true

  - id: TF-C25
    name: A full artefact
    publish: false
    text: Out of Focus, Zara pays in Momentum. There is no room for the charge.
    about: [finishing-blow, charge-capacity, TF-R18, TF-R20]
    cast: {Zara: pc, Wraith: enemy}
    given:
      Zara: {focus: 0, momentum: 2, combat: true, charges: 5}
      Wraith: {supernatural: true, stamina: 0, helpless: true}
    play:
      - who: Zara
        action: coup_de_grace
        choices: [2, Wraith]
    then:
      Zara: {focus: 0, momentum: 1, charges: 5}
      Wraith: {destroyed: true, helpless: false}
    exact: true

  - id: TF-C26
    name: The chasm wins
    text: The leap across a chasm is Difficulty 4. Zara tries three dice, one after another, and drops 30 feet.
    about: [hazards, hazard-damage]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: risk_fall
        with: {difficulty: 4, subject: jump, feet: 30}
        choices: [1, yes, yes]
        dice: [1, 3, 2]
        result: failure
    then:
      Zara: {focus: 0, stamina: 7, parkour: true}
    exact: true

  - id: TF-C27
    name: By her fingertips
    publish: false
    text: The same leap. A failed first die does no harm when the second one succeeds.
    about: [hazards, TF-R2]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: risk_fall
        with: {difficulty: 4, subject: jump, feet: 30}
        choices: [1, yes, no]
        dice: [1, 4]
        result: success
    then:
      Zara: {focus: 1, stamina: 10, parkour: true}
    exact: true
    expect:
      - len(log(succeed)) == 1

  - id: TF-C28
    name: Third time lucky
    text: Zara needs a 5. Each Retry replaces the last and carries only its own +1. She Banks the bare 4.
    about: [retrying, charges-free, TF-R21]
    cast: {Zara: pc}
    given:
      Zara: {charges: 2}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 5, mode: parkour, subject: jump}
        choices: [1, yes, option 1, yes, option 1, no]
        dice: [2, 3, 4]
        result: success
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 4, parkour: true, charges: 0}
    exact: true
    expect:
      - "[e.result for e in log(roll_again)] == [4, 5]"
      - "[e.result for e in log(score)] == [5]"

  - id: TF-C29
    name: Seeing it coming
    publish: false
    text: Zara turns the 6 into a 1, but the other die still beats her.
    about: [foreseeing, hindsight, TF-R23]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {charges: 1}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [2, 1, only defend, yes, 2, 6, 1]
        dice: [6, 4, 3]
    then:
      Zara: {focus: 2, stamina: 9, charges: 0, combat: true}
      Guard: {focus: 1, stamina: 3, effect: 1}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4, 3]"

  - id: TF-C30
    name: Eight damage, or three
    text: A trap's blades deal two dice of damage and would knock Zara out, until she changes one of those dice.
    about: [foreseeing, hindsight, hazard-damage, TF-R23, TF-R25]
    cast: {Zara: pc}
    given:
      Zara: {stamina: 7, charges: 1}
    play:
      - who: Zara
        action: spring_trap
        with: {dice: 2, sides: 6}
        choices: [yes, 6, 1]
        dice: [6, 2]
    then:
      Zara: {stamina: 4, charges: 0, unconscious: false, focus: 3}
    exact: true

  - id: TF-C31
    name: Saving up for a minute
    publish: false
    text: Four charges are not enough. The fifth is, and the rewind takes them all.
    about: [big-rewind, charge-capacity, charges-free, TF-R20, TF-R32]
    cast: {Zara: pc, Wraith: enemy}
    given:
      Zara: {charges: 4}
      Wraith: {supernatural: true, stamina: 0, helpless: true}
    play:
      - who: Zara
        action: major_rewind
        refused: true
      - who: Zara
        action: coup_de_grace
        choices: [1, Wraith]
        then:
          Zara: {charges: 5}
      - who: Zara
        action: major_rewind
    then:
      Zara: {charges: 0, focus: 2, combat: true}
      Wraith: {helpless: false, destroyed: true}
    exact: true
    expect:
      - len(log(wind_back)) == 1

  - id: short-drop
    name: Twenty-nine feet
    publish: false
    text: Only whole tens of feet count.
    about: [hazard-damage, TF-R24]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: risk_fall
        with: {difficulty: 4, subject: jump, feet: 29}
        choices: [1, no]
        dice: [3]
    then:
      Zara: {stamina: 8, parkour: true}

  - id: dart-trap
    name: Darts
    publish: false
    text: Zara slips past the first trap and is caught by the second, which deals 1d3.
    about: [hazards, hazard-damage]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: dodge_trap
        with: {difficulty: 4, subject: dash, dice: 1, sides: 3}
        choices: [1, no]
        dice: [4]
        result: success
      - who: Zara
        action: dodge_trap
        with: {difficulty: 4, subject: dash, dice: 1, sides: 3}
        choices: [2]
        dice: [1, 3, 2]
        result: failure
    then:
      Zara: {focus: 0, stamina: 8, parkour: true}
    expect:
      - len(log(succeed)) == 1

  - id: better-blow
    name: A better blow
    publish: false
    text: Zara has already won by 1, and Retries for more.
    about: [retrying, hindsight, TF-R22]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {charges: 1}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 1, fight back, yes, 1, 3]
        dice: [3, 2, 4]
    then:
      Zara: {charges: 0}
      Guard: {stamina: 0, fallen: true}

  - id: duelling-artefacts
    name: Two artefacts at odds
    publish: false
    text: Zara is content until Idris Pushes. She Foresees, he Retries, and she may answer again.
    about: [hindsight, charges-free, TF-R10]
    cast: {Zara: pc, Idris: pc}
    given:
      Zara: {charges: 2}
      Idris: {charges: 1, momentum: 2, social: true}
    play:
      - who: Zara
        action: contest
        with: {target: Idris, mode: social, subject: argue}
        choices: [1, 1, fight back, no, no, yes, 2, yes, 2, 3, 1, no, yes, 1, 1, yes, 2, 4, 1]
        dice: [4, 3, 4]
        result: tie
    then:
      Zara: {charges: 0}
      Idris: {charges: 0, momentum: 0}

  - id: mortal-charges
    name: Which mortals feed the artefact
    publish: false
    text: Only the one who was under a spell.
    about: [recharging, TF-R33]
    cast: {Zara: pc, Guard: enemy, Thrall: enemy, Captain: enemy}
    given:
      Guard: {stamina: 0, fallen: true}
      Thrall: {stamina: 0, fallen: true, enchanted: true}
    play:
      - who: Zara
        action: coup_de_grace
        choices: [1, Captain]
        refused: true
      - who: Zara
        action: coup_de_grace
        choices: [1, Guard]
        then:
          Zara: {charges: 0}
      - who: Zara
        action: coup_de_grace
        choices: [1, Thrall]
    then:
      Zara: {focus: 1, charges: 1, combat: true}
      Guard: {destroyed: true, fallen: false}

  - id: out-cold
    name: Out of the fight
    publish: false
    text: Nobody who is down can act, or be Attacked, until they recover.
    about: [character-stamina, recovery, getting-up, TF-R25]
    cast: {Zara: pc, Idris: pc, Wraith: enemy, Guard: enemy}
    given:
      Zara: {stamina: 0, unconscious: true, charges: 5, momentum: 2, combat: true}
      Wraith: {stamina: 0, supernatural: true, helpless: true}
      Guard: {stamina: 0, fallen: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 2, mode: parkour, subject: jump}
        choices: [1]
        refused: true
      - who: Zara
        action: major_rewind
        refused: true
      - who: Zara
        action: push
        choices: [1]
        refused: true
      - who: Wraith
        action: attack
        with: {target: Idris}
        choices: [1]
        refused: true
      - who: Guard
        action: attack
        with: {target: Idris}
        choices: [1]
        refused: true
      - who: Idris
        action: attack
        with: {target: Wraith}
        choices: [1]
        refused: true
      - who: Idris
        action: coup_de_grace
        choices: [1, Guard]
      - who: Guard
        action: attack
        with: {target: Idris}
        choices: [1]
        refused: true
      - who: gm
        do: recover(Zara, 12); recover(Wraith, 1); recover(Guard, 1)
    then:
      Zara: {stamina: 10, unconscious: false}
      Wraith: {stamina: 1, helpless: false}
      Guard: {stamina: 0}
