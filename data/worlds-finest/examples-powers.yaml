# Worked examples of the four example Powers.
examples:
  - id: WF-C15
    name: Thorns for everyone
    text: Ada expects to be ganged up on. One payment for Thorns hurts each Attacker in full.
    about: [thorns, WF-R10]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {thorns: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: thorns
        choices: [15]
        then:
          Ada: {energy: 85}
        text: Each Attacker will take 15 Damage at the Reveal.
      - who: Bo
        action: attack
        choices: [10, Ada]
      - who: Cy
        action: attack
        choices: [10, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 80}
      Bo: {health: 85}
      Cy: {health: 85}
      host: {round_number: 2}
    exact: true

  - id: WF-C16
    name: Blocked, but still pricked
    publish: false
    text: Thorns answers an Attack that did nothing, and Shields stop part of the answer.
    about: [thorns, WF-R9, WF-R10]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {thorns: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: thorns
        choices: [15]
      - who: Ada
        action: defend
        choices: [10]
      - who: Bo
        action: attack
        choices: [10, Ada]
      - who: Bo
        action: defend
        choices: [6]
      - who: host
        action: resolve
    then:
      Ada: {health: 100}
      Bo: {health: 91}
      Cy: {health: 100}
      host: {round_number: 2}
    exact: true

  - id: WF-C17
    name: Two against one
    publish: false
    text: Two Attackers turn 20 Shields into 40.
    about: [whirlwind_defense]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {whirlwind_defense: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [20]
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: Cy
        action: attack
        choices: [25, Ada]
      - who: host
        action: resolve
        choices: [in order]
    then:
      Ada: {health: 90}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 2}
    exact: true
    expect:
      - log(block, who=Ada)[0].held == 40
      - not successful(Bo, Ada) and successful(Cy, Ada)

  - id: WF-C18
    name: One Attacker, twice
    publish: false
    text: Two Attacks from one Hero count as a single Attack.
    about: [whirlwind_defense, WF-R24]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {whirlwind_defense: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [20]
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 70}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 2}
    exact: true
    expect:
      - log(block, who=Ada)[0].held == 20

  - id: WF-C19
    name: Revenge on no Energy
    text: Ada spends all her Energy on Shields and can still Burn. The Shields do not stop that.
    about: [hellish_rebuke, burns, energy-budget, WF-R19]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 45, hellish_rebuke: true}
    play:
      - who: host
        action: round
      - who: Bo
        action: attack
        choices: [5, Ada]
      - who: host
        action: resolve
        then:
          Ada: {health: 40}
          host: {round_number: 2}
      - who: host
        action: round
      - who: Ada
        action: hellish_rebuke
        choices: [10, Bo]
      - who: Ada
        action: defend
        choices: [40]
      - who: Bo
        action: defend
        choices: [12]
      - who: host
        action: resolve
    then:
      Ada: {health: 30}
      Bo: {health: 82}
      Cy: {health: 100}
    exact: true

  - id: WF-C20
    name: An old grudge
    publish: false
    text: Two rounds on, it is too late for a Rebuke.
    about: [hellish_rebuke]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 105, hellish_rebuke: true}
    play:
      - who: host
        action: round
      - who: Cy
        action: attack
        choices: [5, Ada]
      - who: host
        action: resolve
      - who: host
        action: round
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Ada
        action: hellish_rebuke
        choices: [5]
        refused: true
      - who: host
        action: resolve
    then:
      Ada: {health: 100}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 4}
    exact: true

  - id: WF-C21
    name: Past 100
    publish: false
    text: Half of 25 rounds down to 12, and there is no second helping.
    about: [final_phase, WF-R8]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {final_phase: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: final_phase
        choices: [25]
        then:
          Ada: {energy: 75}
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Ada
        action: final_phase
        refused: true
    then:
      Ada: {health: 112, energy: 112}
      Bo: {energy: 100}
      Cy: {energy: 100}
      host: {round_number: 2}
    exact: true

  - id: WF-C22
    name: Saved in the same breath
    publish: false
    text: Gains and losses are totalled before anyone is counted Dead.
    about: [final_phase, resolving, WF-R7]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 20, final_phase: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: final_phase
        choices: [20]
        then:
          Ada: {health: 20}
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 5, dead: false}
      host: {round_number: 2}
    exact: true

  - id: WF-C34
    name: A Rebuke is not an Attack
    publish: false
    text: So it does not set off Thorns.
    about: [thorns, hellish_rebuke, WF-R10]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {thorns: true}
      Bo: {health: 105, hellish_rebuke: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [5, Bo]
      - who: host
        action: resolve
        then:
          Bo: {health: 100}
      - who: host
        action: round
      - who: Ada
        action: thorns
        choices: [20]
      - who: Bo
        action: hellish_rebuke
        choices: [5, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 85}
      Bo: {health: 95}
      Cy: {health: 100}
      host: {round_number: 3}
    exact: true

  - id: WF-C35
    name: More than she has to Burn
    publish: false
    text: With 10 Health, Ada may Burn 10 and die of it, but not 11.
    about: [burns, hellish_rebuke, WF-R18]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 15, hellish_rebuke: true}
    play:
      - who: host
        action: round
      - who: Bo
        action: attack
        choices: [5, Ada]
      - who: host
        action: resolve
        then:
          Ada: {health: 10}
      - who: host
        action: round
      - who: Ada
        action: hellish_rebuke
        choices: [11]
        refused: true
      - who: Ada
        action: hellish_rebuke
        choices: [10, Bo]
      - who: host
        action: resolve
    then:
      Ada: {health: 0, dead: true, hellish_rebuke: false}
      Bo: {health: 70}
      host: {round_number: 3}
    exact: true

  - id: not-your-power
    name: Owners only
    publish: false
    text: Bo has no Powers, and so cannot use any of these.
    about: [using-powers]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {thorns: true, hellish_rebuke: true, final_phase: true}
    play:
      - who: host
        action: round
      - who: Cy
        action: attack
        choices: [5, Bo]
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Bo
        action: thorns
        refused: true
      - who: Bo
        action: hellish_rebuke
        refused: true
      - who: Bo
        action: final_phase
        refused: true
      - who: Bo
        action: force_bubble
        refused: true
      - who: Bo
        action: shockwave
        refused: true
      - who: Bo
        action: overdrive
        refused: true
      - who: Bo
        action: gamma_bath
        refused: true
    then:
      Bo: {energy: 95}
