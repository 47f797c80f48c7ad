# A condition's behaviour stands under it, one trigger to each line of its card.
conditions:
  advantage:
    name: Advantage
    of: [pc, enemy]
    type: Circumstance
    icon: hill-conquest
    color: "#2c7a3f"
    flavor: The high ground, or simply more friends than they have.
    rules:
      - text: Add 1 to your Score.
        after: score
        by: self
        do: result += 1
  disadvantage:
    name: Disadvantage
    of: [pc, enemy]
    type: Circumstance
    icon: smoke-bomb
    color: "#3a3540"
    flavor: Loose tiles, thick smoke, a lamp gone out.
    rules:
      - text: Subtract 1 from your Score unless you are Exempt.
        after: score
        by: self
        if: not has(self, exempt)
        do: result -= 1
  positioned:
    name: Positioned
    of: [pc, enemy]
    type: Circumstance
    icon: acrobatic
    color: "#b4531a"
    flavor: For one heartbeat they are looking the wrong way.
    rules:
      - text: When you Attack, carry your Momentum over from any Mode.
        before: attack
        by: self
        do: carry_over()
      - text: After you Attack, lose any carried Momentum and remove Positioned.
        after: attack
        by: self
        do: |
          drop_carried()
          lose(self, positioned)
  cold:
    name: Cold
    of: [pc, enemy]
    type: Circumstance
    icon: snowflake-2
    color: "#3f76a6"
    flavor: Nobody ever tied a knot with panache.
    rules:
      - text: You cannot earn Momentum.
        instead: earn
        by: self
        do: pass
      - text: After you finish a roll, remove Cold.
        after: finish_roll
        by: self
        do: lose(self, cold)

  unconscious:
    name: Unconscious
    of: pc
    type: Injury
    icon: knocked-out-stars
    color: "#7a1f2b"
    flavor: No, wait. That is not how it happened.
    rules:
      - text: You cannot spend Focus, Momentum or Minor Charges.
        instead: pay(self, [focus, momentum, charges])
        do: refuse()
  helpless:
    name: Helpless
    of: enemy
    type: Injury
    icon: kneeling
    color: "#5b3a82"
    flavor: Down, but the sand is already gathering.
    rules:
      - text: You cannot spend Focus or Momentum.
        instead: pay(self, [focus, momentum])
        do: refuse()
  fallen:
    name: Fallen
    of: enemy
    icon: dead-head
    text: A mortal Enemy with no Stamina left. The GM says whether it is dead or only disabled.
    rules:
      - instead: pay(self, [focus, momentum])
        do: refuse()
  destroyed:
    name: Destroyed
    of: enemy
    icon: dust-cloud
    text: Finished off by a Coup de Grace, and gone for good.
    rules:
      - after: gain(self, destroyed)
        do: lose(self, [helpless, fallen])
      - instead: pay(self, [focus, momentum])
        do: refuse()

  # Traits are written on a sheet with a subject: note(Zara, strength, 'jump').
  strength:
    name: Strength
    plural: Strengths
    of: pc
    type: Trait
    optional: true
    icon: biceps
    color: "#1d3f8f"
    flavor: You were climbing the palace figs before you could read.
    rules:
      - text: Add 1 to your Score if the action is listed under Strength.
        after: score
        by: self
        if: listed(strength, subject)
        do: result += 1
  weakness:
    name: Weakness
    plural: Weaknesses
    of: pc
    type: Trait
    optional: true
    icon: achilles-heel
    color: "#8a6a2f"
    flavor: Those bracelets do jingle so.
    rules:
      - text: Subtract 1 from your Score if the action is listed under Weakness.
        after: score
        by: self
        if: listed(weakness, subject)
        do: result -= 1
  vulnerable:
    name: Vulnerable
    of: enemy
    type: Enemy trait
    icon: cracked-shield
    color: "#a3272a"
    flavor: All that armour, and such small feet.
    rules:
      - text: When you face a manoeuvre, add 2 to its roll if it is listed under Vulnerable.
        before: manoeuvre(self)
        if: listed(vulnerable, subject)
        do: ease(actor, 2)
  resistant:
    name: Resistant
    of: enemy
    type: Enemy trait
    icon: round-shield
    color: "#0f6e70"
    flavor: It has seen that trick before.
    rules:
      - text: When you face a manoeuvre, subtract your Resistance from its roll if it is listed under Resistant.
        before: manoeuvre(self)
        if: listed(resistant, subject)
        do: hinder(actor, self.resistance)
  immune:
    name: Immune
    of: enemy
    type: Enemy trait
    icon: stone-tower
    color: "#2a2540"
    flavor: You cannot trip a thing with no legs.
    rules:
      - text: When you face a manoeuvre, if it is listed under Immune, it fails instead.
        instead: manoeuvre(self)
        if: listed(immune, subject)
        do: return botch(self, subject)

  exempt:
    name: Exempt
    of: [pc, enemy]
    icon: cat
    text: Untroubled by the present Disadvantage, as a night hunter is by darkness.
  supernatural:
    name: Supernatural
    of: enemy
    icon: djinn
    text: A monster that hits alone cannot kill. At 0 Stamina it is Helpless.
  enchanted:
    name: Enchanted
    of: enemy
    icon: magic-swirl
    text: A mortal under the sway of magic. Like a monster, it yields a Minor Charge to a Coup de Grace.
  flowing:
    name: Flowing
    of: enemy
    icon: wingfoot
    text: One of the rare Enemies that can Bank and spend Momentum.

  # The Modes. To add one, declare it here and list it in the group `modes`.
  parkour:
    name: Parkour
    of: [pc, enemy]
    icon: jump-across
    color: "#0f6e70"
    text: The Mode of running, leaping, climbing and swinging.
  combat:
    name: Combat
    of: [pc, enemy]
    icon: crossed-sabres
    color: "#a3272a"
    text: The Mode of blades and blows.
  stealth:
    name: Stealth
    of: [pc, enemy]
    icon: hooded-assassin
    color: "#2a2540"
    text: The Mode of shadows and soft steps.
  social:
    name: Social
    of: [pc, enemy]
    icon: conversation
    color: "#94600a"
    text: The Mode of charm, bluff and bargaining.

  # Bookkeeping.
  rolled:                       # has rolled a die this turn
    of: [pc, enemy]
  weighing:                     # has dice on the table, and may still Push them
    of: [pc, enemy]
  carrying:                     # is attacking with Momentum from another Mode
    of: [pc, enemy]

decks:
  condition_cards:
    name: Conditions and traits
    text: Reminders of what each token and trait does.
    from:
      - advantage
      - disadvantage
      - positioned
      - cold
      - unconscious
      - helpless
      - strength
      - weakness
      - vulnerable
      - resistant
      - immune
    icon: hill-conquest
