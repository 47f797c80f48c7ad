examples:
  - id: first-purchases
    name: Going shopping
    text: Ada has made 4 Coins, and spends them on two cheap cards.
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {coin: 4}
      town: {market: [pedlar, parade, bonfire]}
    play:
      - {who: Ada, action: shop, choices: [{not_offered: parade}, pedlar, bonfire, []]}
    then:
      Ada: {coin: 0, discards: [pedlar, bonfire]}

  - id: guild-order
    name: The order matters
    text: A Guild ability needs another card of its guild to be there first.
    about: guild
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {hand: [barge, cargo]}
    play:
      - {who: Ada, action: work, choices: [barge, cargo, []]}
    then:
      Ada: {coin: 5, fame: 2}

  - id: last-bang
    name: Going out with a bang
    text: Bo scraps his Fireworks, and his Statue makes the most of it.
    about: scrap
    cast: {Ada: mayor, Bo: mayor}
    given:
      Bo: {hand: [fireworks], field: [statue]}
    play:
      - {who: Bo, action: work, choices: [fireworks, scrap, []]}
    then:
      Bo: {fame: 5, field: [statue]}
      town: {yard: [fireworks]}

  - id: propped-up
    name: One collapse leads to another
    text: The Toll Bridge stands only as long as the Masons’ Yard does.
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {hand: [wrecker, wrecker]}
      Bo: {field: [toll_bridge, masons, statue]}
    play:
      - {who: Ada, action: next_card, choices: [wrecker, toll_bridge]}
      - {who: Ada, action: next_card, choices: [wrecker, masons]}
    then:
      Bo: {field: [statue], discards: [masons, toll_bridge]}

  - id: reshuffle
    name: The deck runs out
    text: Ada must draw two cards, and has only one left.
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {hand: [survey], deck: [rubble], discards: [purse, penny]}
    play:
      - {who: Ada, action: next_card, choices: [survey, rubble]}
    then:
      Ada: {hand: [purse], deck: [penny], discards: [rubble]}

  - id: clearing-up
    name: Burning the Rubble
    text: Trashing thins your deck, and a Statue counts every card.
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {hand: [bonfire, rubble, rubble], field: [statue]}
    play:
      - {who: Ada, action: next_card, choices: [bonfire, [rubble, rubble]]}
    then:
      Ada: {coin: 2, fame: 2, hand: []}

  - id: high-water
    name: High water
    text: A Flood reaches every rival Building, but a Sturdy one shrugs some of it off.
    about: sturdy
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {hand: [flood], deck: [penny, penny]}
      Bo: {field: [bandstand, statue]}
    play:
      - {who: Ada, action: next_card, choices: [flood]}
    then:
      Bo: {field: [{statue: {health: 1}}], discards: [bandstand]}

  - id: tax-day
    name: Tax day
    text: Bo chooses what the Levy takes, and Cy has too few cards to lose any.
    cast: {Ada: mayor, Bo: mayor, Cy: mayor}
    given:
      Ada: {hand: [levy]}
      Bo: {hand: {penny: 4, rubble: 1}}
      Cy: {hand: {penny: 4}}
    play:
      - {who: Ada, action: next_card, choices: [levy, rubble]}
    then:
      Bo: {discards: [rubble]}
      Cy: {discards: []}

  - id: end-of-turn
    name: Tidying up
    text: Everything goes but the Buildings, and unspent Coins are lost.
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {coin: 1, hand: [rubble], field: [penny, toll_bridge], deck: {penny: 5}}
      town: {stock: [fair], market: [pedlar, parade, bonfire, levy]}
    play:
      - {who: Ada, action: tidy}
    then:
      Ada: {coin: 0, field: [toll_bridge], discards: [penny, rubble], hand: {penny: 5}}

  - id: once-a-day
    name: Once a day
    text: Ada could afford her Exchange twice, but it is a Daily ability.
    about: daily
    cast: {Ada: mayor, Bo: mayor}
    given:
      Ada: {field: [exchange], coin: 8}
    play:
      - {who: Ada, action: work, choices: [daily, {not_offered: daily}, []]}
    then:
      Ada: {coin: 4, fame: 2}
