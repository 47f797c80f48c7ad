# Where the original is silent or unclear, this edition decides. None of this is the designer's.
# `about` links each ruling from the rules and cards that it bears on.
rulings:
  WF-R1:
    question: Who gets a Power when the top bid is tied?
    text: All of the tied Players. Each pays in full, and the Host makes copy cards.
    reason: They are all highest bidders, and no tie-break is needed.
    about: [top-bid-pays]
  WF-R2:
    question: Can your bids add up to 100 or more?
    text: >-
      Yes, and the Host should warn you. If you pay your way down to 0 you are Dead before round 1, and your
      Powers go with you.
    reason: The limit is on each bid, and you pay only for those that win.
    about: [overbidding, first-bids]
  WF-R3:
    question: Can a bid or an X be 0 or a fraction, and what if nobody bids?
    text: >-
      A bid is a whole number from 1 to 99, and X is a whole number from 1 up. A Power with no bids is thrown out.
    reason: Nothing should be gained or set off for free.
    about: [first-bids, choosing-x]
  WF-R4:
    question: What do you know when you raise?
    text: Everybody's first bids. A raise is secret, must be higher than your own bid, and cannot pass 99.
    reason: You cannot fight over a Power unless you know that it is wanted.
    about: [raises]
  WF-R5:
    question: How many can play?
    text: From two to eight, and a Host. A table of eight or more may bid on 10 Powers each.
    reason: The original mentions no table larger than eight.
    about: [first-bids, heroes-and-host]
  WF-R6:
    question: What if Heroes die at the same time?
    text: >-
      Their orders still happen, and Health stops at 0. If that leaves nobody, those who died in the last round
      draw.
    reason: Everything in a round happens at once.
    about: [last-standing, simultaneous]
  WF-R7:
    question: In what order is a round worked out?
    text: >-
      Check the slips, count Shields, apply Powers, block Damage and total the Burns. Change Health once, gains
      included. Then come deaths, a sole survivor, Doomsday, lost Mutations and new ones.
    reason: With a single check for death, it cannot matter where anyone sits.
    about: [simultaneous]
  WF-R8:
    question: How does Final Phase round, and can it pass 100?
    text: It rounds down, and Health has no ceiling. The extra Energy arrives next round.
    reason: The original rounds down elsewhere, and names no maximum.
    about: [final_phase]
  WF-R9:
    question: Do Shields stop Thorns?
    text: Yes.
    reason: They stop all Damage unless something says otherwise.
    about: [thorns]
  WF-R10:
    question: What counts as attacking someone, for the example Powers?
    text: >-
      Ordering an Attack on them, even one that is blocked. Damage from a Power does not count. Each Attacker
      counts once, and takes the whole of Thorns.
    reason: These Powers do not ask for a successful Attack.
    about: [thorns, whirlwind_defense, hellish_rebuke]
  WF-R11:
    question: Does a Shield work against every source, and does it last?
    text: No to both. Each is used up by the point that it stops, and the rest vanish with the round.
    reason: The rules on dividing Shields and on unused Shields both assume it.
    about: [shields-block, defend]
  WF-R12:
    question: When do you divide your Shields?
    text: >-
      After the Reveal, and you must use them all. If you do not say, they stop Attacks in seat order and then
      Damage from Powers.
    reason: Until then you do not know what is coming.
    about: [dividing-shields]
  WF-R13:
    question: With 40 Shields against 30 Damage under Block to Burn, how much Health is lost?
    text: Just 10. The 30 is all blocked.
    reason: The original speaks of taking the 30, but then there would not be ten Shields over.
    about: [unused-shields]
  WF-R14:
    question: Which Shields block first under Block to Burn?
    text: >-
      Those from Defend. Subtract the Damage that you blocked from the Energy that you put into Defend, and Burn
      whatever remains.
    reason: A Power's Shields should never make the Burn worse.
    about: [bonus-shields, block_to_burn]
  WF-R15:
    question: When is “after round 3”?
    text: The living Mutate once, as round 3 ends. Block to Burn applies in round 4 and every round from then on.
    reason: The first is something that happens, and the second is something that starts.
    about: [round-three, unused-shields]
  WF-R16:
    question: Who has the most Energy at Doomsday?
    text: Whoever has the most Health once the last round is worked out. A tie is a shared win.
    reason: Energy follows Health, and counting it any earlier would make that round pointless.
    about: [doomsday-ends, doomsday_clock]
  WF-R17:
    question: When can you Delay, and do Delays add up?
    text: In any round, as an order, once for each Hero. Every Delay adds a round, even if it kills whoever paid.
    reason: Each payer was promised one.
    about: [delaying, delay]
  WF-R18:
    question: How much can you Burn?
    text: The Burns that you order may add up to the Health with which you began the round. They can kill you.
    reason: Without a limit, Hellish Rebuke could deal any amount.
    about: [burns, hellish_rebuke]
  WF-R19:
    question: Can Hellish Rebuke be blocked, or used twice?
    text: Yes to both. Each use names one living target, and there is none in round 1.
    reason: Its price is a Burn, but what it deals is ordinary Damage.
    about: [hellish_rebuke]
  WF-R20:
    question: How exactly does Stabilize work?
    text: >-
      It is open for one round, to the owner too, and the Power works meanwhile. The need is half the total,
      counted for each Power separately. The Pledge is made without knowing it, and a need of 0 is always met.
    reason: Orders are simultaneous, and the rule says that anyone may.
    about: [stabilizing, keeping, stabilize]
  WF-R21:
    question: Can a Pledge kill you before its refund?
    text: No. You Burn the Pledge or the need, whichever is smaller.
    reason: A refund is no use to the Dead.
    about: [pledging, pledge]
  WF-R22:
    question: Is all harm a Burn, and can anything block one?
    text: A Burn is only what you do to yourself. A Power can block Burns if it says so.
    reason: The original's wording is wider, but would leave Shields with nothing to stop.
    about: [burns]
  WF-R23:
    question: What happens to a slip that is illegal or late?
    text: >-
      An illegal slip goes back whole, to be written again. A Hero with no slip in by the deadline does nothing.
    reason: The Host should not have to guess what you meant.
    about: [energy-budget, round-length]
  WF-R24:
    question: Whom can you Attack?
    text: Any other living Hero. Several Attacks on the same Hero are added into one.
    reason: Otherwise you could set off your own Powers.
    about: [attacking, attack]
  WF-R25:
    question: Is a blocked Attack successful if other Damage gets through?
    text: No. Some of its own Damage must.
    reason: This is what makes dividing Shields a real choice.
    about: [successful-attack]
  WF-R26:
    question: How is the Mutation Deck dealt?
    text: >-
      Shuffled, face up and in seat order. Cards do not go back, and an empty deck gives nothing. Beyond round 3,
      you Mutate only when a Power says so.
    reason: Nobody could Stabilize a card that was kept hidden.
    about: [mutating, round-three]
  WF-R27:
    question: What is public?
    text: Everyone's Health and Powers, and all orders once they are revealed.
    reason: The pool and the orders are shown to all in any case.
    about: [simultaneous, pool-shown]
  WF-R28:
    question: What if the fight never ends?
    text: The Host may declare a draw, and so may the Players if they all agree.
    reason: Without the Doomsday Clock, nothing else would stop it.
    about: [last-standing]
  WF-R29:
    question: What about vetoed, duplicate and clashing Powers, or bidding on your own?
    text: >-
      Write another in place of a vetoed Power. You may bid on your own. A second copy of an always-on Power adds
      nothing, and the Host settles any clash.
    reason: The pool stays at two for each Player, and the Host stays the referee.
    about: [vetoes, two-powers]
  WF-R30:
    question: Can someone join between rounds?
    text: No, only between games.
    reason: Where the original says rounds here, it is talking about later games.
    about: [between-games]
