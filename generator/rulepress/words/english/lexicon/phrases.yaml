# Interchangeable wordings. Each key is a rule that the grammar can use; `~` marks a word that takes any form.

permitted: >
  may, can, might, could, optionally, ~have the option to, ~have the option of, ~have the choice to, ~have the right to, ~get the option to,
  ~have the chance to, ~get the chance to, ~have the opportunity to, feel free to, at their option, at your option
obliged: >
  must, will, shall, should, ~have to, ~have got to, got to, gotta, ~need to, ~get to, ~choose to, ~elect to, ~opt to, ~decide to, ~proceed to, ~do, please, go ahead and
allowed: allowed to, permitted to, free to, able to, entitled to, welcome to, invited to, at liberty to, authorised to, authorized to
required: to, required to, forced to, obliged to, obligated to, made to, compelled to, bound to, going to, about to, ordered to, doomed to
if-wished: >
  should it please you, if you are willing, if it pleases you, if it suits you, if you are so inclined, optionally, optional, at your option, at your discretion, at will, if desired, if wished, if wanted, if so desired,
  if so inclined, as an option, voluntarily, this is optional, that is optional, it is optional, it 's optional,
  but you do not have to, though you do not have to, but you need not, or not, or do not, up to you, it 's up to you,
  it 's up to you whether, it is up to you whether, you decide whether, you choose whether, you may, you can
wishing: ~wish, ~want, ~like, ~choose, ~prefer, ~please, ~desire, ~dare, ~fancy, ~care, would like, see fit, feel like it
succeeding: >
  if successful, if it succeeds, if you succeed, if they succeed, if it is successful, if you are successful, if that succeeds,
  if this succeeds, on a success, on success, if you pass, if it passes, if it works
failing: >
  if unsuccessful, if it fails, if you fail, if they fail, if that fails, if this fails, if it is unsuccessful, if you are unsuccessful,
  if it is not successful, on a failure, on failure
if-able: >
  if able, if possible, if you can, if they can, if it can, if you are able, if they are able, if any, if present, if available, if there is one,
  if applicable, where possible, if necessary, if needed, as normal, as usual, if you are able to, if you must
if-held: if you have it, if they have it, if it has it, if you have any, if they have any, if you have one, if they have one
mere-adverb: >
  also, now, just, simply, immediately, instantly, at once, right away, right now, straight away, promptly, hereby,
  additionally, in addition, as well, too, likewise, similarly, meanwhile, first, firstly, still, automatically,
  directly, permanently, together, collectively, simultaneously, at the same time, in turn, in turn order,
  in seat order, in either order, apiece, in total, total, altogether, outright, for free, at no cost, free of charge, without paying its cost, without paying their cost, without paying their costs, without paying for it, at any time, anytime, at any point, at any time during your turn, at any time on your turn,
  starting with you, beginning with you, in clockwise order, following turn order, in addition to the regular effects, in addition to its other effects, however, besides,
  furthermore, moreover, on top of that, in return, in exchange, as a result, as a reward, as a penalty, as a bonus,
  in the process, thereby, forthwith, henceforth, again, once more, completely, entirely, separately, individually,
  to begin, to start, for good measure, for your trouble, in compensation, as compensation, as payment, know that, note that, remember that, be warned, alas, sadly, at all, of course, yourself, for yourself,
  themselves, this time, all the same, nevertheless, nonetheless, without delay, at last, straight, right, here, there, then and there, as a cost, as an additional cost, to play this, to use this, to play this card, alone, alike, even
regardless: >
  either way, in either case, in any case, in both cases, regardless, no matter what, whatever happens, in any event,
  whether or not you do, whether or not you did, whether you do or not, whichever you choose, whatever you choose, always
and-word: and, but, plus, whereas, yet, as well as, along with, together with, though, although, so
then-word: >
  then, after that, after this, afterwards, afterward, next, finally, lastly, subsequently, after which, thereafter,
  following that, following this, once that is done, once that 's done, when that 's done, once done, when that is done, when you are done, once you are done, that done, after doing so,
  secondly, followed by, whereupon, thereupon, at which point, soon after, from there, with that, to finish, once you have, having done so, last, only then
purpose-word: to, in order to, so as to, so that, so you can, so that you can, and in return, and in exchange, who, which
price-word: >
  by, at the cost of, at a cost of, for the cost of, for a cost of, at the price of, for the price of, in exchange for,
  in return for, at the expense of
if-word: >
  if, provided, provided that, providing, so long as, as long as, on condition that, on the condition that, in case,
  in the event that, assuming, assuming that, given that, should, while, when, whenever, where, only if, only when,
  only while, if and only if, but only if, but only when, if ever, if at any time, if at any point, once
unless-word: unless, except if, except when, except while, but not if, but not when, but not while, save when
else-word: >
  otherwise, else, if not, or else, failing that, failing this, if this is not the case, if that is not the case,
  in any other case, in all other cases, on any other result, on anything else, on any other roll, on anything lower, on anything higher, on anything less, on a lower roll,
  on a higher roll, on a lower result, on a higher result, on a miss, on any other number,
  if it is lower, if it is higher, if lower, if higher, if fewer, if less, if more, with fewer, with less, with more,
  if you have fewer, if you have less, if you have more, if they have fewer, if they have less, if they have more, when not, in other cases, any other time,
  if it is not, if they are not, if you are not, if there are not, if there is not, if neither, normally
your-choice: >
  your choice, your pick, your call, you choose, you decide, you pick, as you choose, as you prefer, as you wish, as you like,
  whichever you prefer, whichever you like, whichever you choose, choose which, the choice is yours, at your choice
their-choice: their choice, its choice, their pick, they choose, they decide, as they choose, whichever they prefer, player 's choice
acting: active, current, acting, phasing, playing, moving, owning, controlling, attacking, turn
choosing: ~choose, ~pick, ~select, ~name, ~target, ~designate, ~nominate, ~declare, ~point at, ~point to, ~single out
aiming: ~attack, ~strike, ~shoot, ~hit, ~aim at, ~fire at, ~fire on, ~blast, ~ambush, ~challenge, ~accuse, ~visit, ~approach, ~help, ~aid, ~tend to, ~treat, ~heal, ~curse
resolving: ~choose, ~pick, ~select, ~do, ~resolve, ~perform, ~take, ~apply, ~use, ~carry out, ~decide on
moving: ~put, ~move, ~return, ~place, ~add, ~send, ~take, ~recall, ~pass, ~give
making: ~create, ~summon, ~make, ~spawn, ~conjure, ~generate
trashing: ~trash, ~scrap, ~exhaust, ~exile, ~banish, ~purge
trait-noun: type, trait, suit, colour, color, faction, class, house, tribe, tag, keyword
card-noun: card, action, ability, power, effect, spell, event, item, unit, token, creature, character, permanent
payment-noun: ~fee, ~fine, ~tax, ~toll, ~bonus, ~reward, ~dividend, ~penalty, ~price, ~bounty, ~wage, ~payment, ~rent, ~tribute, income
option-noun: ~option, ~action, ~effect, ~thing, ~benefit, ~reward, ~bonus, ~mode, ~choice, ~penalty, ~result, ~outcome
causing: >
  ~have, ~make, ~let, ~force, ~cause, ~allow, ~order, ~compel, ~require, ~command, ~tell, ~permit, ~direct, ~help, ~get
playing: ~use, ~play, ~take, ~perform, ~make, ~activate, ~resolve, ~choose, ~cast, ~attempt, ~declare, ~trigger, ~pick
heading: >
  exception, note, warning, condition, procedure, effect, action, play,
  reward, benefit, bonus, penalty, result, instant, event, ability, activate, use, drawback, immediate, special, free action, as an action
rule-heading: passive, ongoing, continuous, constant, permanent effect, static, triggered, reaction, response, interrupt, forced
nothing-doing: >
  nothing happens, nothing else happens, no effect, nothing, do nothing, there is no effect, it has no effect,
  this has no effect, this card has no effect, nothing changes, it does nothing, this does nothing,
  this card does nothing, you do nothing, you gain nothing, you get nothing, gain nothing, no change, no further effect,
  do neither, neither, pass, skip this, decline

at-least: >
  at least, no fewer than, no less than, not less than, not fewer than, a minimum of, minimum, min, ≥,
  greater than or equal to, more than or equal to, equal to or greater than, equal to or more than,
  equal to or higher than, at or above, at or over, as many as, as much as
more-than: more than, greater than, higher than, larger than, bigger than, better than, over, above, beyond, past, in excess of, upwards of, @greater
at-most: >
  at most, no more than, not more than, no greater than, no higher than, a maximum of, maximum, max, up to, ≤,
  less than or equal to, fewer than or equal to, equal to or less than, equal to or lower than, at or below,
  at or under, down to
less-than: fewer than, less than, lower than, smaller than, worse than, under, below, beneath, short of, @less
exactly: exactly, precisely, equal to, just, only, =
or-more: or more, or higher, or greater, or above, or over, or better, and up, and above, and over, or up, +, at least, plus
or-less: or less, or fewer, or lower, or below, or under, or worse, and under, and below, at most
having: ~have, ~enjoy, ~boast, ~command, ~retain, ~wield, ~wear, ~suffer from, ~bear, ~have got, ~hold, ~own, ~possess, ~control, ~carry, ~contain, ~keep, ~be holding, ~be carrying, ~be left with
remaining: left, present, ~be present, remaining, that ~remain, that ~remain to you, ~remain to you, left to you, in your possession, in your service, to your name, at all, whatsoever, on you, saved, ~remain, ~be left, ~be remaining, in stock, in reserve, on hand, available, stored, banked, or so, to spare, in total, total

except-word: >
  except, except for, but, but not, other than, besides, apart from, aside from, excluding, save, save for, bar,
  barring, excepting, exclusive of, but for, minus, not including, not counting, with the exception of, who is not, that is not, who are not, that are not, not
including-word: including, inclusive of, not excepting, not excluding, even, counting, as well as, possibly, which may be, who may be, it may be, this may be, or
every-word: each, every, all, all the, all of the, each of the, every one of the, every single, each and every, both, every last
other-word: other, different, remaining, second, else
any-number-of: any number of, 1 or more, any amount of, one or more, any quantity of, a number of, an amount of, some number of, some amount of, some, any combination of, however many, however much, zero or more
extra-word: more, extra, additional, further, bonus, other, new, fresh, free, whole, full, mere, lost, spent, missing, single
counter-noun: ~token, ~counter, ~marker, ~point, ~cube, ~chip, ~unit, ~resource, ~pip, ~piece, ~stack, ~level, ~step, ~space, ~disc, ~box, ~die, ~card, ~measure, ~dose
gauge-noun: total, pool, track, level, score, count, value, supply, reserve, reserves, stock, meter, gauge, dial, rating, counter, marker, tally, balance, stash, store, stores, tracker
status-noun: ~condition, ~status, ~state, ~effect, ~token, ~marker, ~tag, ~trait, ~keyword, ~card, status effect
spent-word: revealed, destroyed, exhausted, exiled, scrapped, milled, prevented, spent, paid, lost, discarded, removed, used, expended, sacrificed, burned, burnt, gained, drawn, dealt, taken, given up, trashed, returned, committed, invested, consumed, chosen, healed, moved, vented, sold
this-way: this way, in this way, that way, in this manner, by this card, for this, with this card, so, thus, earlier, before
rounding-down: round down each time, with the loss rounded down, with fractions rounded down, fractions rounded down, rounded down, round down, rounding down, rounds down, round it down, dropping fractions, drop fractions, ignoring fractions, ignore fractions, ignoring any remainder, ignore any remainder, round fractions down
rounding-up: round up each time, with the loss rounded up, with fractions rounded up, fractions rounded up, rounded up, round up, rounding up, rounds up, round it up, round fractions up
