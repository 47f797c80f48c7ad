# Invention and Bidding. A lot is a scripted Power, such as `thorns`, or any name or number for one that is not.
# Bids need no state of their own: every call is logged, and the log is read back.
verbs:
  open_invention:
    says: ["Invention begins"]
    do: gain(host, inventing)
  submit:
    takes: [lot]
    says: ["submit {lot}"]
    do: |
      require(has(host, inventing), 'Invention is over')
      require(len(submitted_by(self)) < 2, 'each Player submits two Powers')
      hand_in(lot)
  hand_in:
    takes: [lot]
  veto:                         # its author submits another
    takes: [lot]
    says: ["veto {lot}"]
  submitted_by:
    takes: [author]
    do: return [e.lot for e in log(hand_in, actor=author) if not log(veto, lot=e.lot)]
  close_invention:
    says: ["Invention ends"]
    do: |
      require(all(len(submitted_by(p)) == 2 for p in player), 'somebody still owes a Power')
      publish(shuffled([lot for p in player for lot in submitted_by(p)]))
  shuffled:                     # in seat order, the pool would give its authors away
    takes: [lots]
    do: |
      pile = []
      for _ in lots:
          pile += [at_random([i for i in range(len(lots)) if i not in pile])]
      return [lots[i] for i in pile]
  publish:                      # the Host shows the lots, and nothing of who wrote them
    takes: [lots]
    says: ["show the pool: {lots}"]
    do: |
      lose(host, inventing)
      gain(host, bidding)
  pool:
    do: return [lot for e in log(publish) for lot in e.lots]

  bid:
    takes: [lot, amount]
    says: ["bid {amount} on {lot}"]
    do: |
      require(has(host, bidding), 'first bids are closed')
      require(lot in pool(), 'that Power is not in the pool')
      require(1 <= amount <= 99, 'a bid is from 1 to 99')
      require(offered(self, lot) == 0, 'one first bid to a Power')
      require(len(log(seal, actor=self)) < bid_limit(), 'no more Powers may be bid on')
      seal(lot, amount, 'first')
  bid_limit:
    do: return 10 if len(player) >= 8 else 8
  show_bids:
    says: ["read out the first bids"]
    do: |
      require(has(host, bidding), 'there are no first bids to show')
      lose(host, bidding)
      gain(host, raising)
  raise_bid:
    takes: [lot, amount]
    says: ["raise to {amount} on {lot}"]
    do: |
      require(has(host, raising), 'raises come after the first bids are shown')
      require(offered(self, lot) > 0, 'only your own bid can be raised')
      require(offered(self, lot) < amount <= 99, 'a raise is higher than your bid, and at most 99')
      require(len(log(seal, actor=self, kind='raise')) < 2, 'at most two raises')
      seal(lot, amount, 'raise')
  seal:
    takes: [lot, amount, kind]
  offered:
    takes: [bidder, lot]
    do: return max([e.amount for e in log(seal, actor=bidder, lot=lot)] + [0])

  auction:
    says: ["settle the auction"]
    do: |
      require(has(host, raising), 'the raises come first')
      lose(host, raising)
      for lot in pool():
          bids = log(seal, lot=lot)
          for e in bids:
              if e.amount == max(b.amount for b in bids):
                  award(e.actor, lot, e.amount)
      bury()
  award:
    takes: [who, lot, price]
    says: ["{who} buys {lot} for {price}"]
    do: |
      lose(who, health, price)
      if lot in power:
          gain(who, lot)
