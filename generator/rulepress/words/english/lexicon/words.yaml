# Single words that the checker treats specially.

lists:
  # Never taken for an unknown verb, noun or piece of colour.
  grammatical: >
    a, an, the, this, that, these, those, you, your, yours, yourself, they, them, their, themselves, it, its, itself,
    he, she, him, her, his, we, us, our, i, me, my, 's, each, every, all, any, another, other, others, both, either,
    neither, no, non, none, not, never, nor, and, or, but, then, if, unless, when, whenever, while, until, otherwise, else,
    instead, except, may, can, must, might, could, would, should, will, shall, to, from, of, for, on, in, at, by, with,
    without, into, per, than, as, up, down, more, less, fewer, most, least, half, twice, double, triple, times, equal,
    is, are, be, was, were, has, have, had, do, does, who, which, whose, x, everyone, everybody, anyone, someone,
    nobody, next, once, only, after, before, plus, minus, many, much, same, there, also, now, so, again, longer, nothing
  # Left out or swapped without changing what a game's own verb means.
  slight: a, an, the, your, their, its, his, her, our, my, of, own, 's
  prepositions: to, from, on, at, for, with, by, into, in, of, against, among, between, toward, towards, off, onto, under, over, about, behind, beside, through, across, near, per, within
  # Seldom used in a figure of speech.
  stock-verbs: gain, lose, get, pay, spend, become, remove, receive, discard, draw, recover, regain, restore, add, take, give
  # Words by which a sentence speaks of the card itself, and so is not colour.
  rules-talk: both, optional, optionally, effect, effects, repeat, twice, instead, otherwise, resolve, skip, apply, applies, option, options, following, above, steps, double, doubled
  joining: and, or, then, if, unless, not, may, each, you, instead
  directions: forward, forwards, ahead, onward, onwards, back, backward, backwards, away, left, right, closer, clockwise, later, earlier, north, south, east, west
  # Adverbs that only say in what spirit a thing is done.
  manner: >
    angrily, boldly, bravely, briskly, calmly, carefully, cheerfully, cleverly, cordially, deftly, duly, eagerly, fiercely,
    firmly, gently, gladly, gleefully, gracefully, gratefully, greedily, grudgingly, happily, hastily, kindly, loudly,
    luckily, merrily, neatly, politely, proudly, quickly, quietly, reluctantly, respectfully, slowly, slyly, smugly,
    solemnly, suddenly, swiftly, triumphantly, unfortunately, violently, wearily, wildly
  # Words that make one amount of several people's.
  pooling: together, collectively, altogether, total
  # Names that take a plural though their game declares none. Others, such as Gold or Health, may have none.
  countable: >
    action, apple, arrow, badge, bean, berry, bolt, bomb, bone, book, brick, bullet, buy, card, carrot, charge, chip,
    clue, coin, counter, crate, credit, crown, crystal, cube, day, diamond, die, doubloon, dollar, ducat, egg, feather,
    florin, flower, follower, gear, gem, heart, herb, hero, hit, hour, injury, item, jewel, key, leaf, league, level,
    life, loaf, log, marker, medal, meeple, move, nugget, orb, pearl, penny, pebble, piece, plank, point, potato, potion,
    ration, relic, resource, reward, round, ruby, rune, scroll, secret, seed, shard, shell, shield, shilling, ship,
    skull, soldier, soul, spark, spell, star, step, supply, sword, ticket, tile, token, tool, torch, treasure, trick,
    troop, trophy, turn, unit, vote, worker, wound
  # Resources that it is bad to have, so that to heal one is to lose it.
  harms: >
    damage, wound, injury, stress, fatigue, exhaustion, strain, trauma, harm, hit, pain, fear, terror, horror, dread,
    panic, madness, insanity, corruption, taint, curse, doom, heat, debt, suspicion, notoriety, infamy, threat, alarm,
    poison, venom, radiation, rad, infection, disease, plague, sickness, hunger, thirst, burn, bleed, scar, shame,
    scandal, guilt, despair, doubt, unrest, pollution, decay, rot, rust, wear, breach, leak, crack, fault, glitch, bug,
    trace, noise, tension, anxiety, paranoia, chill, frost, weariness, blight, weed, pest, mess, penalty, dent, burnout
  # Resources that damage comes off, and that healing restores, where a game does not say.
  vitals: >
    health, hp, life, hit point, hit points, life point, life points, lives, vitality, vigor, vigour, hull,
    integrity, endurance, heart, hearts, toughness, structure, body, constitution
  # Generic words for participants, by whom they can mean.
  players: player, person, participant, character, hero, member, seat
  allies: ally, teammate, friend, companion, comrade, partner, colleague, crewmate
  rivals: opponent, rival, enemy, foe, adversary, competitor, opposition
  targets: target, victim, recipient, creature, unit, figure, model
  teams: team, party, group, crew, table, side
  statuses: condition, status, ailment, affliction
  # What piles of each kind are called, besides their own names.
  deck-piles: deck, draw pile, draw deck, library
  hand-piles: hand
  play-piles: play area, board, battlefield, tableau
  discard-piles: discard pile, discarded pile, discard, discards, graveyard
  trash-piles: trash, trash pile, scrap heap, exhaust pile, exile
  # Adjectives for a card that bears some harm, and for one that is not ready.
  damaged: damaged, wounded, injured
  spent: exhausted, tapped, exerted
  # Verbs that are done to one's own cards in play.
  own-cards: sacrifice, abandon
  acquiring: buy, acquire, purchase, hire, recruit, gain
  # Verbs whose order matters because each works on the top of a deck.
  deck-verbs: draw, scry, mill, peek, look, reveal, shuffle, search, surveil, predict
  # Classes of verb that make more or less of a thing; and those that can change the size of an event.
  more: gain, take, give, hand, inflict, suffer, raise, steal, +
  less: lose, spend, pay, remove, lower, mend, -
  adjusting: lower, raise, prevent, double, halve
  # Before and after a number that is the last on its side of a threshold.
  above: more than, greater than, higher than, over, above, exceeds, at most, up to, beyond
  or-less: or less, or fewer, or lower, or below, or under
  pronouns: they, them, their, it, its, that
  # Words that tie a sentence to another.
  linking: >
    they, them, their, it, its, that, those, these, this, the, he, she, his, her, also, too, then, additionally, instead,
    same, again, another, x, :
  # Verbs for a card's coming into play.
  arrivals: play, act, enter, summon, cast, deploy, buy, gain, acquire, install, recruit
  comparatives: more, less, fewer, extra, additional, further, bonus, twice, double, half
  # The periods that every game has. The others may be mere story, unless a verb is named for them.
  common-periods: turn, round, phase, game
  periods: turn, round, phase, game, day, night, season, year, age, era, scene, encounter, battle, combat, fight, session, act, hand, trick, lap, week, chapter
  whole-games: game, battle, combat, fight, encounter
  beginnings: start, begin, beginning, starting, upkeep
  endings: end, ending, cleanup
  # How a game's verbs tend to name their parameters.
  who-parameters: who, whom, target, victim, player, owner, actor, attacker, defender, recipient, giver, receiver, foe, enemy, ally, opponent, holder, member
  card-parameters: card, cards, copy, minion, creature, unit, spell, item, token, it, what, thing
  amount-parameters: amount, n, number, count, x, quantity, qty, times, value, distance, steps, spaces, size, points, bonus, plus, least, most, num, cost, price, total, difficulty, face
  # Capitalised in rules without being any one game's term.
  commonplace: >
    i, x, gm, dm, npc, npcs, pc, pcs, game, master, player, players, turn, round, phase, card, cards, deck, hand, action,
    actions, dice, die, setup, note, example, rule, rules, step, chapter, table

# Words that, left unread in a sentence, could change one aspect of what was read in it.
signals:
  target: >
    each, every, all, everyone, everybody, another, other, others, any, anyone, someone, whoever, who, except, target,
    chosen, choose, pick, select, both, either, nobody, neighbour, neighbor, until
  amount: >
    each, every, per, times, twice, thrice, double, doubled, triple, half, halved, equal, plus, minus, many, much, more,
    less, fewer, extra, additional, up, all, x, second, third, again, repeat, rounded, maximum, minimum, rest, remaining,
    another, instead
  condition: >
    if, unless, when, whenever, while, provided, should, otherwise, else, only, instead, without, until, once, case, long,
    depending, whoever, who, requires, require, except, where, not, no, never
  optional: may, can, might, could, wish, want, like, choose, option, optional, optionally, choice, free, prefer, desire, up, decline, refuse, if
  choice: or, either, choose, pick, select, instead, alternatively, otherwise, unless, choice, option, options, rather, following, both, may
  direction: not, no, never, prevent, prevents, ignore, avoid, without, cancel, longer, rather, instead, would, until
  negation: if, unless, not, no, never, instead
  extra: not, no, never, prevent, ignore, without, instead, would, if, unless, when, whenever, until, next
  trigger: when, whenever, if, after, before, start, end, beginning, during, turn, round, phase, time, while
  duration: next, until, later, start, end, beginning, during, turn, round, phase, following, lasts, while
  order: before, after, first, then, previously, beforehand, earlier, prior, already, had
  missing: cost, costs, it, them, that, optional, effect, effects, repeat, twice, instead, otherwise, resolve, following, above
  # These reach into other lines.
  onward: or, following, above, below, otherwise, repeat, choose

# Pairs that never mean the same.
opposites: >
  gain lose, add subtract, add remove, give take, draw discard, higher lower, highest lowest, most least, most fewest,
  more less, more fewer, best worst, better worse, top bottom, up down, left right, forward back, forward backward,
  first last, next last, next this, before after, earlier later, start end, begin end, win lose,
  succeed fail, open close, double halve, increase decrease, raise lower, push pull, buy sell

# Words in a verb's wording that can stand for one another.
same-way: >
  forward forwards ahead onward onwards advance advances, back backward backwards retreat retreats,
  extra another additional bonus
