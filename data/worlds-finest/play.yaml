# A whole game, as `rulepress simulate` plays it. Left alone, the Host picks the options at random. To pick them yourself:
#   rulepress simulate . --given host.options_fixed=true --given host.mutation=true
conditions:
  options_fixed:
    of: host

verbs:
  play:
    do: |
      with host:
          if not has(host, options_fixed):
              gain(host, any_number(options))
          end(play, play_out(), winners=[p for p in player if has(p, [winner, drawn])])
  play_out:                     # with whichever options the Host has
    do: |
      open_invention()
      for p in player:
          with p:
              invent()
              invent()
      close_invention()
      if has(host, mutation):
          shuffle_in(sample_mutations + [p for p in example_powers if p not in pool()])
      all_bid()
      show_bids()
      all_raise()
      auction()
      fight()
      return log(finish)[0].ending
  invent:                       # an example Power, or a numbered one that has no script
    do: |
      taken = [e.lot for e in log(hand_in)]
      submit(one([p for p in example_powers if p not in taken] + [len(taken) + 1]))
  all_bid: {secret_until: show_bids, do: place_bids(every(player))}
  all_raise: {secret_until: auction, do: place_raises(every(player))}
  all_order: {secret_until: resolve, do: write_orders(every(hero))}
  place_bids:
    takes: [who]
    do: |
      with who:
          nerve = one([10, 20, 99])     # bids drawn evenly from 1 to 99 would kill most Heroes
          for lot in up_to(bid_limit(), pool()):
              bid(lot, number(1, nerve))
  place_raises:
    takes: [who]
    do: |
      with who:
          for e in up_to(2, log(seal, actor=self)):
              raise_bid(e.lot, e.amount + number(1, 10))
  fight:
    do: repeat(end(fight) if has(host, finished) else [round(), all_order(), resolve()])
  write_orders:
    takes: [who]
    do: |
      with who:
          repeat(may(act(open_orders())))
  open_orders:
    do: |
      passive = [whirlwind_defense, regeneration, iron_hide, meltdown, lead_boots]
      orders = [attack, defend] + [p for p in power if has(self, p) and p not in passive]
      if mutant:
          orders += [stabilize, pledge]
      if has(host, doomsday_clock):
          orders += [delay]
      return orders

invariants:
  dead-at-zero:
    text: Once the auction is paid for, a Player is Dead exactly when their Health is 0.
    holds: all(has(p, dead) == (p.health == 0) for p in player)
  dead-own-nothing:
    text: The Dead have no Powers and no Energy.
    holds: all(p.energy == 0 and not has(p, power) for p in player if has(p, dead))
  burns-within-health:
    text: While orders are being written, nobody has ordered more Burn than they have Health.
    holds: not has(host, ordering) or all(h.wounds <= h.health for h in hero)
  one-stage:
    text: The game is in one stage at a time.
    holds: len([s for s in [inventing, bidding, raising, ordering, finished] if has(host, s)]) <= 1
  options-stay-off:
    text: An option that is off leaves no trace.
    holds: (has(host, mutation) or not mutant) and (has(host, doomsday_clock) or host.doomsday == 9)
  clock-is-final:
    text: Under the Doomsday Clock, no round is played after Doomsday.
    holds: not has(host, doomsday_clock) or host.round_number <= host.doomsday
