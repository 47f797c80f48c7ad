# Ways to play, for `rulepress balance`. Each lists its answers, best first.
simulation:
  score: 3 * self.fame + self.coin + 2 * len(only(self.field, 'Building'))

strategies:
  showman:
    name: Showman
    text: Buys Fame as soon as it can.
    answers:
      next_card: &everything "[bonfire, foundry] + self.hand + [fireworks, exchange]"
      purchase: "[regatta, parade, bandstand, scandal, fireworks, fair, purse, busker]"
      bonfire: &junk only(self.hand, rubble)
      foundry: *junk
      survey: &worst only(self.hand, rubble) + only(self.hand, penny)
      levy: *worst
      urchin: *worst
  builder:
    name: Builder
    text: Burns its Rubble and raises Buildings first.
    answers:
      next_card: *everything
      purchase: "[regatta, parade, bandstand, cargo, library, exchange, tour, toll_bridge, barge, statue, bonfire]"
      bonfire: *junk
      foundry: *junk
      survey: *worst
      levy: *worst
      urchin: *worst
