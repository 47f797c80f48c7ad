# Every card: its words, and the rule that they are checked against.
decks:
  basics:
    name: Starting
    by: mayor
    back: Brasswater
    cards:
      penny:
        name: Penny
        plural: Pennies
        type: Money
        icon: crown-coin
        count: 7 per player
        text: Gain 1 Coin.
        do: gain(self, coin, 1)
        flavor: Look after them.
      purse:
        name: Purse
        plural: Purses
        type: Money
        icon: shiny-purse
        cost: 3
        count: 12
        text: Gain 2 Coins.
        do: gain(self, coin, 2)
        flavor: Public, in principle.
      rubble:
        name: Rubble
        plural: Rubble
        type: Junk
        icon: stone-pile
        count: 3 per player + 12
        flavor: It was here first, and it cannot be played.

  works:
    name: Works
    by: mayor
    back: Brasswater
    cards:
      # Trade makes money.
      pedlar:
        name: Pedlar
        type: Trade – Deed
        icon: knapsack
        cost: 2
        count: 3
        text: Gain 1 Coin. Draw a card.
        do: gain(self, coin, 1); draw(self, 1)
      barge:
        name: Barge
        type: Trade – Deed
        icon: cargo-ship
        cost: 3
        count: 3
        text: Gain 2 Coins.
        do: gain(self, coin, 2)
        rules:
          - text: "Guild: Gain 1 Coin."
            do: gain(self, coin, 1)
      auction:
        name: Auction
        type: Trade – Deed
        icon: gavel
        cost: 3
        count: 2
        text: Gain 2 Coins.
        do: gain(self, coin, 2)
        rules:
          - text: "Scrap: Gain 3 Coins."
            do: gain(self, coin, 3)
      charter:
        name: Charter
        type: Trade – Deed
        icon: tied-scroll
        cost: 2
        count: 2
        text: Put a card costing 4 or less from the Market on top of your deck.
        do: move(some(1, [c for c in town.market if c.cost <= 4]), self.deck)
      cargo:
        name: Rich Cargo
        type: Trade – Deed
        icon: wooden-crate
        cost: 5
        count: 2
        text: Gain 3 Coins.
        do: gain(self, coin, 3)
        rules:
          - text: "Guild: Gain 2 Fame."
            do: gain(self, fame, 2)
      toll_bridge:
        name: Toll Bridge
        type: Trade – Building
        icon: stone-bridge
        cost: 3
        health: 2
        count: 3
        rules:
          - text: At the start of your turn, gain 1 Coin.
            before: turn
            by: self
            do: gain(self, coin, 1)
      exchange:
        name: Exchange
        type: Trade – Building
        icon: greek-temple
        cost: 6
        health: 3
        count: 2
        rules:
          - text: "Daily: Spend 4 Coins to gain 2 Fame."
            do: pay(self, coin, 4); gain(self, fame, 2)

      # Craft improves a deck.
      bonfire:
        name: Bonfire
        type: Craft – Deed
        icon: campfire
        cost: 2
        count: 3
        text: Trash up to 2 cards from your hand. Gain 1 Coin for each card trashed.
        do: burnt = trash(up_to(2, self.hand)); gain(self, coin, len(burnt))
      survey:
        name: Survey
        type: Craft – Deed
        icon: spyglass
        cost: 2
        count: 3
        text: Draw 2 cards, then discard a card.
        do: draw(self, 2); discard(some(1, self.hand))
      apprentice:
        name: Apprentice
        type: Craft – Deed
        icon: hammer-nails
        cost: 3
        count: 3
        text: Gain 1 Coin. Draw a card.
        do: gain(self, coin, 1); draw(self, 1)
        rules:
          - text: "Guild: Draw a card."
            do: draw(self, 1)
      salvage:
        name: Salvage
        type: Craft – Deed
        icon: crane
        cost: 3
        count: 2
        text: Put a card from your discard pile into your hand.
        do: move(some(1, self.discards), self.hand)
      engine:
        name: Great Engine
        type: Craft – Deed
        icon: steam-locomotive
        cost: 5
        count: 2
        text: Draw 3 cards.
        do: draw(self, 3)
      foundry:
        name: Foundry
        type: Craft – Building
        icon: anvil
        cost: 3
        health: 3
        count: 2
        rules:
          - text: "Daily: Trash a card from your hand."
            do: trash(some(1, self.hand))
      masons:
        name: Masons’ Yard
        type: Craft – Building
        icon: trowel
        cost: 3
        health: 2
        count: 2
        rules:
          - text: Your other Buildings have +2 Health.
            always: true
            do: modify(others(only(self.field, 'Building')), health, 2)
          - text: "Scrap: Draw 2 cards."
            do: draw(self, 2)
      library:
        name: Library
        type: Craft – Building
        icon: bookshelf
        cost: 5
        health: 3
        count: 2
        rules:
          - text: At the start of your turn, draw a card.
            before: turn
            by: self
            do: draw(self, 1)

      # Revel wins Fame.
      busker:
        name: Busker
        type: Revel – Deed
        icon: accordion
        cost: 2
        count: 3
        text: Gain 1 Fame.
        do: gain(self, fame, 1)
        rules:
          - text: "Guild: Gain 1 Coin."
            do: gain(self, coin, 1)
      fair:
        name: Fair
        type: Revel – Deed
        icon: carousel
        cost: 3
        count: 3
        text: "Choose two: draw a card; gain 1 Coin; gain 1 Fame."
        do: choose(2, draw(self, 1), gain(self, coin, 1), gain(self, fame, 1))
      fireworks:
        name: Fireworks
        type: Revel – Deed
        icon: firework-rocket
        cost: 4
        count: 2
        text: Gain 1 Fame.
        do: gain(self, fame, 1)
        rules:
          - text: "Scrap: Gain 3 Fame."
            do: gain(self, fame, 3)
      tour:
        name: Grand Tour
        type: Revel – Deed
        icon: old-wagon
        cost: 3
        count: 2
        text: Gain 1 Fame for each Building you control.
        do: gain(self, fame, len(only(self.field, 'Building')))
      parade:
        name: Parade
        type: Revel – Deed
        icon: drum
        cost: 6
        count: 3
        text: Gain 3 Fame.
        do: gain(self, fame, 3)
      regatta:
        name: Regatta
        type: Revel – Deed
        icon: sailboat
        cost: 8
        count: 2
        text: Gain 5 Fame.
        do: gain(self, fame, 5)
      statue:
        name: Statue
        type: Revel – Building
        icon: stone-bust
        cost: 3
        health: 2
        keywords: Sturdy
        count: 2
        rules:
          - text: Whenever you trash a card, gain 1 Fame.
            after: trash
            by: self
            do: gain(self, fame, 1)
      bandstand:
        name: Bandstand
        type: Revel – Building
        icon: trumpet
        cost: 6
        health: 2
        count: 2
        rules:
          - text: At the start of your turn, gain 1 Fame.
            before: turn
            by: self
            do: gain(self, fame, 1)

      # Mischief spoils other people's plans.
      urchin:
        name: Urchin
        type: Mischief – Deed
        icon: slingshot
        cost: 1
        count: 2
        text: Gain 1 Coin.
        do: gain(self, coin, 1)
        rules:
          - text: "Guild: The Mayor to your left discards a card."
            do: "with left(): discard(some(1, self.hand))"
      wrecker:
        name: Wrecker
        type: Mischief – Deed
        icon: wrecking-ball
        cost: 2
        count: 3
        text: Gain 1 Coin. Deal 2 damage to a Building that another Mayor controls.
        do: gain(self, coin, 1); damage(some(1, only(others(mayor).field, 'Building')), 2)
      fly_tipping:
        name: Fly-tipping
        type: Mischief – Deed
        icon: wheelbarrow
        cost: 3
        count: 2
        text: Gain 1 Coin. Put the top card of the Tip into another Mayor’s discard pile.
        do: gain(self, coin, 1); move(top(town.tip), one(others(mayor)).discards)
      levy:
        name: Levy
        type: Mischief – Deed
        icon: take-my-money
        cost: 3
        count: 2
        text: Gain 2 Coins. Each other Mayor discards down to 4 cards in hand.
        do: |
          gain(self, coin, 2)
          with others(mayor): discard(some(len(self.hand) - 4, self.hand))
      scandal:
        name: Scandal
        type: Mischief – Deed
        icon: newspaper
        cost: 4
        count: 2
        text: Gain 1 Fame. Each other Mayor loses 1 Fame.
        do: gain(self, fame, 1); lose(others(mayor), fame, 1)
      flood:
        name: Flood
        type: Mischief – Deed
        icon: flood
        cost: 5
        count: 2
        text: Draw 2 cards. Deal 2 damage to each Building that another Mayor controls.
        do: draw(self, 2); damage(only(others(mayor).field, 'Building'), 2)
