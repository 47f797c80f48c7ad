# The ordinary verbs of rules, by what they do to an amount or a condition. The first word of each takes any form.
# `means` is a script about the parties that the clause names; "doer", "patient" and "victim" stand for one that it
# leaves to be understood, and `held` for how much there is already. See claims/goods.py.

classes:
  # The subject ends up with more.
  gain:
    means: handover('gain', donor, recipient or (absent if donor else owner or object) or 'doer', 'gain', 'both')
    words: >
      gain, get, receive, earn, obtain, acquire, score, win, claim, gather, harvest, reap, accrue, accumulate,
      amass, bank, pocket, net, secure, procure, attain, pick up, take on, take in, bring in, rake in, haul in, stock
      up, stock up on, stockpile, store, hoard, find, discover, unearth, dig up, scavenge, salvage, forage, mine,
      extract, draw, recruit, hire, enlist, muster, inherit, enjoy, absorb, build up, rack up, chalk up, notch up, load,
      load up, charge, charge up, scoop up, catch, contract, develop, adopt, assume, enter, mark, tick, record, log,
      learn, come by, come into, end up with, walk away with, help yourself to, make, craft, brew, forge,
      conjure, summon, equip, accept, reel in, bag, land, cultivate, mint, channel, fetch, retrieve, withdraw, profit
  # As `gain`; but with "from" someone, they lose it.
  take:
    means: handover('gain', donor or owner, recipient or object or 'doer', 'both', 'loss', 'gain')
    words: take, grab, seize, snatch, loot, plunder, capture, snag, nab, collect, pull, demand, levy
  steal:
    means: handover('gain', donor or owner or object or 'victim', recipient or 'doer', 'both')
    words: steal, pilfer, filch, swipe, pinch, rob, extort, embezzle, poach, leech
  # The object ends up with more; with no object, whoever can hold the thing.
  give:
    means: handover('gain', donor or (owner if recipient or object else absent), recipient or object or owner or 'patient', 'both', 'gain')
    words: >
      grant, award, bestow, confer, add, place, put, assign, attach, provide, supply, produce, generate, create, yield,
      allot, allocate, issue, credit, reward, endow, furnish, imbue, infuse, afford, deposit,
      hand down, tack on, bring, stock, stack, build, cast, render, leave, spawn, install, stow, stash, saddle, burden,
      hand out, dole out, modify, go to, fall to, drop to, sink to
  # As `give`, and perhaps out of what the subject has.
  hand:
    means: handover('gain', donor or owner or 'doer', recipient or object, 'gain', 'both') if recipient or object else change('gain', owner or 'patient')
    words: give
  # As `give`, and never to oneself unless it says so.
  inflict:
    means: change('gain', recipient or object or owner or 'victim')
    words: inflict, deal, impose, afflict, cause, do, dish out, hit, strike, infect, slap, visit, apply
  # Damage, where a game has no verb for it.
  harm:
    means: change('lose', recipient or object or owner or 'victim')
  # One has less and another has more.
  transfer:
    means: handover('gain', donor or owner or 'doer', recipient or object, 'both', 'gain')
    words: transfer, pass, hand, hand over, donate, move, shift, send, gift, deliver, cede, slip
  # The subject ends up with less.
  lose:
    means: handover('lose', donor or owner or 'doer', recipient or object, 'both', 'loss')
    words: >
      lose, suffer the loss of, suffer a loss of, say goodbye to, wave goodbye to, kiss goodbye to, forfeit, shed, be
      down, miss out on, bleed, leak, waste, squander, misplace, spill, forgo, forget, exit
  # As `lose`, and the words suit a cost as well.
  spend:
    means: handover('lose', donor or owner or 'doer', recipient or object, 'both', 'loss')
    words: >
      discard, sacrifice, give up, surrender, relinquish, part with, burn, burn off, consume, exhaust, deplete, use, use
      up, return, give back, hand back, put back, throw away, toss, dump, ditch, jettison, vent, eat, drink, expel,
      release, discharge, unload, offload, abandon, trash, scrap, tap, commit, invest, contribute,
      tithe, offer up, turn in, hand in, cash in, redeem, cross off, cross out, tick off, mark off, pay off, pay
      back, pay down, repay, settle, work off, burn through, let go of, set aside, divert, devote, fire, feed
  pay:
    means: handover('pay', donor or owner or (absent if passive else 'doer') or (absent if recipient else 'doer'), recipient or object, 'both', 'loss')
    words: pay, spend, expend, pay out, fork over, fork out, shell out, cough up, lay out, disburse, remit, pony up
  # The object ends up with less; with no object, whoever can hold the thing.
  remove:
    means: change('lose', donor or object or recipient or owner or 'patient')
    words: >
      remove, clear, erase, strip, take away, take off, subtract, deduct, dock, cancel, end, lift, dispel, purge,
      cleanse, banish, destroy, eliminate, wipe, wipe out, wipe away, get rid of, rid, free, relieve, shake off, shrug
      off, throw off, cast off, wash off, wash away, brush off, scrub, rub out, strike off, knock off, knock, shave off, drain,
      sap, siphon, deprive, confiscate, revoke, rescind, negate, nullify, void, annul, dismiss, break, shatter,
      extinguish, douse, put out, snuff out, quench, undo, unmark, untick, detach, empty, dissipate, disperse, cost,
      fine, forgive, waive, write off, absolve, pardon, escape, overcome, snap out of, break free of, break free from,
      come out of, get out of, wear off, expire, vanish, disappear, fade, lapse, go away, evaporate, kill, flush, strip
      away, clear away, bleed off, chip away, sleep off, put away, go away
  # More of what is good to have, less of what is bad.
  mend:
    means: change('mend', donor or object or recipient or owner or 'patient')
    words: >
      heal, recover, regain, restore, repair, mend, replenish, refill, recharge, refresh, regenerate, recoup, reclaim,
      renew, restock, refuel, resupply, reload, top up, patch, patch up, fix, treat, soothe, ease, calm, get back, gain
      back, win back, earn back, take back, recuperate, rebuild, revive, remedy, alleviate, bandage, cure
  # The reverse of `mend`.
  suffer:
    means: change('suffer', object or owner or 'doer')
    words: suffer, sustain, incur, endure, bear, undergo, succumb to, fall victim to, come down with
  raise:
    means: change('gain', owner or object or recipient or 'patient')
    words: >
      increase, raise, rise, boost, grow, go up, move up, tick up, bump, bump up, step up, climb, improve, advance,
      increment, augment, bolster, enhance, strengthen, swell, elevate, heighten, upgrade, push up, turn up, ramp up,
      jump, surge, soar, escalate, extend, expand, reinforce
  lower:
    means: change('lose', donor or owner or object or recipient or 'patient')
    words: >
      decrease, reduce, lower, drop, fall, go down, move down, move back, tick down, step down, sink, shrink, decline,
      diminish, lessen, cut, decrement, dwindle, weaken, slash, trim, downgrade, turn down, knock down, dip, plummet,
      wane, ebb, degrade, erode
  prevent:
    means: change('lose', 'doer')
    words: prevent
  set:
    means: change('set', owner or object or recipient or 'patient')
    words: set, change, adjust, go, revert
  reset:
    means: change('set', owner or object or recipient or 'patient', to or limit_of('start'))
    words: reset
  fill:
    means: change('set', owner or object or recipient or 'patient', to or limit_of('max'))
    words: fill
  double:
    means: change('set', owner or object or recipient or 'patient', 2 * held)
    words: double
  triple:
    means: change('set', owner or object or recipient or 'patient', 3 * held)
    words: triple, treble
  quadruple:
    means: change('set', owner or object or recipient or 'patient', 4 * held)
    words: quadruple
  halve:
    means: change('set', owner or object or recipient or 'patient', divided(held, 2))
    words: halve, cut in half
  multiply:
    means: change('set', owner or object or recipient or 'patient', held * by)
    words: multiply
  divide:
    means: change('set', owner or object or recipient or 'patient', divided(held, by))
    words: divide
  # The first thing is paid for the second.
  exchange:
    means: change('pay', owner or 'doer')
    words: exchange, trade, trade in, swap, convert, turn, sell, barter, transmute, refine, replace, transform
  # The second thing is paid for the first.
  buy:
    means: change('gain', recipient or object or 'doer')
    words: buy, purchase
  become:
    means: change('become', owner or object or 'doer')
    words: become, count as, end up, wind up, start, begin, start being
  have:
    means: change('become', owner or 'doer')
  cease:
    means: change('lose', owner or 'doer')
    words: stop being, cease to be, cease being, stop, cease
  "+":
    means: change('gain', owner or object or recipient or 'doer')
  "-":
    means: change('lose', owner or object or recipient or donor or 'doer')

# The class that a verb of some class takes from a word after it: "put 2 Keys back", "move your Luck up".
particles:
  transfer up: raise
  set up: raise
  exchange up: raise
  transfer down: lower
  set down: lower
  exchange down: lower
  give away: remove
  give off: remove
  give back: spend
  give supply: spend
  hand supply: spend
  hand away: spend
  take away: remove
  take off: remove
  transfer away: remove
  transfer off: remove
  lower half: halve
  divide half: halve
  become undone: cease
  have undone: cease
  suffer undone: cease
  charge receiving: remove
  steal receiving: remove
  mend damage: raise
  remove damage: raise
  take damage: lose
  suffer damage: lose
  inflict damage: harm

# Words that go without saying, with any verb or with one: "take 2 Keys from the bank", "draw a card from your deck".
understood:
  anything: bank, supply, pool, reserve, stock, general, common, personal, forward, forwards, ahead, onward, onwards
  draw: deck, top, draw, pile, library
  discard: hand

# A game's own verb may be said with any word of its line.
synonyms:
  - deal, inflict, do, cause, hit, strike, apply, assign, give, dish out
  - take, suffer, receive, sustain, incur, endure, get
  - draw, pick up, take, pull, get, gain, receive, collect, grab
  - discard, throw away, ditch, dump, toss, drop, lose, give up, shed, jettison
  - move, advance, go, travel, walk, step, run, proceed, progress, march, sail, fly, ride, drive, dash, sprint, race
  - retreat, fall back, withdraw, move back, go back, back up
  - reveal, uncover, expose, show, flip, turn over, flip over, unveil, disclose, discover
  - look at, peek at, peek, view, inspect, examine, see
  - trash, scrap, banish, exile, eliminate
  - destroy, trash, scrap, eliminate
  - steal, take, swipe, snatch, pilfer, filch, grab, pinch, seize, rob
  - heal, restore, recover, regain, mend, cure
  - repair, fix, mend, patch, patch up, restore
  - push, shove, knock back, repel
  - pull, drag, tug, haul
  - place, put, add, lay, deploy, drop, set
  - build, construct, erect, raise
  - summon, spawn, create, conjure, call
  - recruit, hire, enlist, muster
  - search, explore, scout, survey, investigate
  - ready, refresh, untap
  - exhaust, tap
  - skip, miss, lose, forfeit
  - plant, sow
  - harvest, reap, gather, pick, collect
  - reroll, roll again
  - shuffle, reshuffle
  - swap, switch, exchange, trade
