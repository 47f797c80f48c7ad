# The original has no bestiary. These six are ours, and each card says so.
# A card's `do` sets an Enemy up; its `rules` are that Enemy's special reactions.
verbs:
  stats:
    takes: [each_round, hits]
    says: ["start with {each_round} Focus and {hits} Stamina"]
    do: |
      set(self, [focus, full_focus], each_round)
      set(self, stamina, hits)
  lash_out:
    takes: [who, amount]
    says: ["its user loses {amount} Stamina"]
    do: lose(who, stamina, amount)

decks:
  bestiary:
    name: Sample Enemies
    text: Six opponents to start with. They are ours, and no part of the original game.
    type: Sample Enemy (ours)
    by: enemy
    icon: guards
    color: "#6b4423"
    cards:
      palace_guard:
        name: Palace Guard
        icon: guards
        text: |-
          Start with 2 Focus and 2 Stamina.
          You are Vulnerable to trip.
        do: |
          stats(2, 2)
          note(self, vulnerable, 'trip')
        flavor: Paid to stand still, and good at it.
      shield_bearer:
        name: Shield-Bearer
        icon: round-shield
        text: |-
          Start with 2 Focus and 3 Stamina.
          You are Resistant to charge.
          You are Vulnerable to vault.
        do: |
          stats(2, 3)
          note(self, resistant, 'charge')
          note(self, vulnerable, 'vault')
        flavor: A wall with opinions.
      spellbound_duellist:
        name: Spellbound Duellist
        icon: dervish-swords
        color: "#5b3a82"
        text: |-
          Start with 3 Focus and 3 Stamina.
          You are Enchanted and Flowing.
          You are Resistant to feint.
        do: |
          stats(3, 3)
          gain(self, [enchanted, flowing])
          note(self, resistant, 'feint')
        flavor: Someone else looks out through her eyes.
      werewolf:
        name: Werewolf
        icon: werewolf
        color: "#2a2540"
        text: |-
          Start with 3 Focus and 3 Stamina.
          You are Supernatural.
        do: |
          stats(3, 3)
          gain(self, supernatural)
        rules:
          - text: When a vault against you fails, its user loses 1 Stamina.
            after: botch(self, 'vault')
            do: lash_out(actor, 1)
      dust_wraith:
        name: Dust Wraith
        icon: djinn
        color: "#2a2540"
        text: |-
          Start with 2 Focus and 2 Stamina.
          You are Supernatural and Exempt.
          You are Immune to trip.
        do: |
          stats(2, 2)
          gain(self, [supernatural, exempt])
          note(self, immune, 'trip')
        flavor: Smoke and darkness are its home.
      tomb_husk:
        name: Tomb Husk
        icon: mummy-head
        color: "#2a2540"
        text: |-
          Start with 1 Focus and 1 Stamina.
          You are Supernatural.
          You are Immune to feint.
        do: |
          stats(1, 1)
          gain(self, supernatural)
          note(self, immune, 'feint')
        flavor: Too slow to be fooled.
