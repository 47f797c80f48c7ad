# A Power is a card that a Hero owns. One with `do` is an order; one with `rules` works by itself.
decks:
  example_powers:
    name: Example Powers
    text: The four Powers that the original gives as examples. Borrow from them, or copy them into the Mutation Deck.
    by: player
    type: Power
    icon: atomic-slashes
    optional: true
    cards:
      thorns:
        name: Thorns
        icon: thorny-vine
        color: "#1d7a36"
        needs: has(self, thorns)
        text: Spend X Energy. At the Reveal, deal X Damage to each Attacker.
        do: |
          pay(self, energy, X)
          later(reveal, damage(every(attacker), X))
        flavor: Go on. Hug me.
      whirlwind_defense:
        name: Whirlwind Defense
        icon: tornado
        color: "#0b62b5"
        rules:
          - text: At the Reveal, if there are at least 2 Attackers, double your Shields.
            after: reveal
            if: len(attacker) >= 2
            do: set(self, shields, 2 * self.shields)
        flavor: One at a time would have been wiser.
      hellish_rebuke:
        name: Hellish Rebuke
        icon: fire-breath
        color: "#c2480a"
        needs: has(self, hellish_rebuke)
        text: Burn X, then choose an Old Attacker. They take 3X Damage.
        do: |
          burn(self, X)
          damage(one(old_attacker), 3 * X)
        flavor: I remember you.
      final_phase:
        name: Final Phase
        icon: aura
        color: "#8a1c7c"
        needs: has(self, final_phase) and not log(final_phase, actor=self)
        text: Use this only once per game. Spend X Energy, then gain 1 Health for every 2 Energy spent.
        do: |
          pay(self, energy, X)
          gain(self, health, X // 2)
        flavor: You thought that was the last panel?

  # The original leaves the Mutation Deck to the Host. These eight are ours, and each card says so.
  sample_mutations:
    name: Sample Mutations
    text: A start for the Host's Mutation Deck. They are ours, and no part of the original game.
    by: player
    type: Sample Mutation (ours)
    icon: dna2
    color: "#1d7a36"
    back: Mutation
    optional: true
    cards:
      regeneration:
        name: Regeneration
        icon: regeneration
        rules:
          - text: At the Reveal, gain 5 Health.
            after: reveal
            do: gain(self, health, 5)
        flavor: It grows back. Mostly the same shape.
      iron_hide:
        name: Iron Hide
        icon: metal-golem-head
        rules:
          - text: When a round begins, gain 8 Shields.
            after: round
            do: gain(self, shields, 8)
        flavor: Airports are a nightmare.
      force_bubble:
        name: Force Bubble
        icon: magic-shield
        needs: has(self, force_bubble) and not log(force_bubble, actor=self)
        text: Once per game, spend X Energy to gain 3X Shields.
        do: |
          pay(self, energy, X)
          gain(self, shields, 3 * X)
        flavor: Knock all you like.
      shockwave:
        name: Shockwave
        icon: quake-stomp
        needs: has(self, shockwave)
        text: Spend 2X Energy to deal X Damage to each other Hero.
        do: |
          pay(self, energy, 2 * X)
          damage(others(hero), X)
        flavor: Kra-koom!
      overdrive:
        name: Overdrive
        icon: electric
        needs: has(self, overdrive)
        text: Burn X to gain 2X Energy.
        do: |
          burn(self, X)
          gain(self, energy, 2 * X)
        flavor: Sleep is for the next issue.
      gamma_bath:
        name: Gamma Bath
        icon: radioactive
        needs: has(self, gamma_bath) and not log(gamma_bath, actor=self, ago=0)
        text: Once per round, Burn 10 to Mutate.
        do: |
          burn(self, 10)
          mutate(self)
        flavor: What is the worst that could happen?
      meltdown:
        name: Meltdown
        icon: melting-ice-cube
        color: "#22202b"
        rules:
          - text: At the Reveal, Burn 5.
            after: reveal
            do: burn(self, 5)
        flavor: That is the worst that could happen.
      lead_boots:
        name: Lead Boots
        icon: metal-boot
        color: "#22202b"
        rules:
          - text: When a round begins, lose 10 Energy.
            after: round
            do: lose(self, energy, 10)
        flavor: Up, up and... no.

  # Cards to write on.
  blank_powers:
    name: Blank Powers
    text: Two for each Player, spares for vetoes, and copy cards for tied bids.
    layout: write-in
    icon: atomic-slashes
    cards:
      blank_power:
        name: Power
        color: "#0b62b5"
        count: 3 per player
        blanks: [Number, Name, Cost, "[] Once per game", Effect]
      blank_copy:
        name: Copy of a Power
        icon: backup
        color: "#8a1c7c"
        count: 1 per player
        blanks: [Number, Name, Cost, "[] Once per game", Effect]
  blank_mutations:
    name: Blank Mutations
    text: For the Host to write the Mutation Deck on.
    layout: write-in
    icon: dna2
    color: "#1d7a36"
    back: Mutation
    optional: true
    cards:
      blank_mutation:
        name: Mutation
        count: 1 per player + 8 for 6+ players
        blanks: [Name, Cost, "[] Once per game", Effect]
