sheets:
  reference:
    name: Player reference
    count: 5
    columns: 2
    icon: sands-of-time
    blocks:
      - heading: Each round
        icon: eye-of-horus
        explains: [round, new_round, end_turn]
        bullets:
          - You have {{ resources.focus.start }} Focus, less any Sapped Focus. Each point is a die.
          - Spend it on your turn, or hold it back to defend. None carries over.
          - Your Score is your **highest** die plus modifiers. With no dice, start from 1.
      - heading: Rolling
        icon: rolling-dices
        explains: [unopposed, opposed]
        bullets:
          - "**Unopposed:** reach the Difficulty. You may add dice one at a time. Difficulty 1 needs no roll."
          - "**Opposed:** both commit Focus, then roll. The winner's margin is Effect, unless they only defend."
      - show: success-odds
      - heading: Momentum
        icon: wingfoot
        show: [bank, push]
        note: It is lost when you change Mode or take a turn without rolling. A Cold action cannot be Banked.
      - heading: Getting hurt
        icon: heart-bottle
        explains: [fall, spring_trap, out-of-stamina]
        text: A fall costs 1 Stamina for every full 10 feet, and a trap rolls its own dice. At 0 you are Unconscious.
      - heading: Fighting
        new_column: true
        icon: crossed-sabres
        explains: [attack, melee, positioning, positioned]
        bullets:
          - "Attack: Opposed. The loser loses Stamina equal to the winner's Effect."
          - "Melée: an Opposed feint, trip or shove. A success costs the target 1 Focus, now or next round."
          - "Positioning: a stunt, Opposed or not. A success lets your next Attack use Momentum from any Mode."
        show: coup_de_grace
      - heading: Modifiers
        icon: hill-conquest
        explains: [advantage, disadvantage, strength, weakness, vulnerable, resistant]
        bullets:
          - Advantage +1, Disadvantage −1
          - Strength +1, Weakness −1
          - Manoeuvres only, against Vulnerable +2 or Resistant −{{ resources.resistance.start }}
      - heading: Faffing with time
        icon: sands-of-time
        text: It takes no Focus, and you may see the consequences first.
        show: [retry, foresee, major_rewind]

  character:
    name: Character sheet
    count: 5
    icon: turban
    blocks:
      - blanks: [Name, Player]
      - blanks: [Outfit]
      - blanks: [Weapons]
      - beside:
          - heading: Strengths (+1)
            icon: biceps
            lines: 3
          - heading: Weaknesses (−1)
            icon: achilles-heel
            lines: 3
      - show: stamina_track
      - show: momentum_track
      - heading: Mode
        icon: compass
        slots: [parkour, combat, stealth, social, Other]
      - beside:
          - heading: Focus
            icon: eye-of-horus
            slots: [d6, d6, d6]
            share: 2
          - heading: Artefact
            icon: sands-of-time
            blanks: [What it is]
            slots: [charges, charges, charges, charges, charges]
            share: 3

  enemy-card:
    name: Enemy
    size: quarter
    count: 6
    icon: guards
    color: "#6b4423"
    blocks:
      - blanks: [Name]
      - ticks: [Mortal, supernatural, enchanted]
      - boxes:
          focus: 3
          stamina: 3
      - blanks: [Focus a round, Extra Stamina]
      - blanks: ["[] Flowing", Momentum]
      - blanks: [Vulnerable to]
      - blanks: [Resistant to]
      - blanks: [Immune to]
      - blanks: [Exempt from]
      - blanks: [Manoeuvres]
      - blanks: [Reactions]
        lines: 1

  gm-sheet:
    name: GM sheet
    columns: 2
    icon: scroll-quill
    blocks:
      - show: difficulties
        note: Extra speed or extra quiet generally makes a task harder, up to 6.
        wide: true
      - heading: An Opposed roll
        icon: crossed-sabres
        explains: [opposed]
        steps:
          - The actor commits Focus.
          - The target commits Focus, and fights back or only defends.
          - Both roll, and may use charges.
          - The actor may Push, then the target.
          - Compare Scores. The winner may Bank.
      - show: opposed-odds
      - heading: Cold actions
        icon: snowflake-2
        text: Trapdoors, tight squeezes, heavy loads, spilt coins, knots and every Coup de Grace.
      - heading: Modifiers
        icon: hill-conquest
        explains: [advantage, disadvantage, vulnerable, resistant, immune]
        bullets:
          - Advantage +1, for numbers or height
          - Disadvantage −1, for bad footing, smoke or darkness
          - Vulnerable +2, Resistant −{{ resources.resistance.start }}, and Immune always fails
      - heading: Hazards
        icon: circular-sawblade
        explains: [fall, spring_trap]
        bullets:
          - A fall costs 1 Stamina for every full 10 feet.
          - A trap deals from 1d3 to 2d6.
          - Allow a follow-up action to soften either.
      - heading: Enemies
        icon: guards
        explains: [out-of-stamina]
        bullets:
          - Most have {{ resources.focus.start }} Focus, 1 to 3 Stamina and no Momentum.
          - At 0 a mortal is Fallen, and a monster is Helpless.
          - A Helpless monster may rise with 1 Stamina.
