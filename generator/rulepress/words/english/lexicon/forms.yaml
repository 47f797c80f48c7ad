# Word forms that no rule predicts.

irregular: >
  be is are am was were been being, have has had, do does did done, go goes went gone, get got gotten,
  give gave given, take took taken, lose lost, pay paid, spend spent, deal dealt, draw drew drawn,
  steal stole stolen, become became, choose chose chosen, win won, make made, fall fell fallen, rise rose risen,
  grow grew grown, shrink shrank shrunk, hold held, keep kept, leave left, find found, buy bought, sell sold,
  throw threw thrown, hide hid hidden, freeze froze frozen, bind bound, shake shook shaken, break broke broken,
  bleed bled, burn burnt, catch caught, dig dug, drink drank drunk, eat ate eaten, feed fed, fly flew flown,
  fight fought, forget forgot forgotten, light lit, ride rode ridden, run ran, send sent, shoot shot,
  sink sank sunk, sleep slept asleep, slide slid, strike struck stricken, swim swam swum, wake woke woken awake,
  wear wore worn, withdraw withdrew withdrawn, build built, bring brought, drive drove driven, lay laid,
  repay repaid, lend lent, learn learnt, spin spun, stick stuck, sting stung, swear swore sworn, tear tore torn,
  see saw seen, show shown, seek sought, slay slew slain, bear bore borne, begin began begun, flee fled,
  forgive forgave forgiven, forgo forwent forgone, bite bit bitten, blow blew blown, come came, die dice dead dying,
  lead led, spill spilt, sweep swept, weave wove woven, write wrote written, undergo underwent undergone

numbers: {
  zero: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
  ninety: 90, hundred: 100, thousand: 1000}

# Words for which a script may have a number.
implied: {a: 1, an: 1, another: 1, once: 1, twice: 2, double: 2, half: 2, halve: 2, both: 2, pair: 2, triple: 3, thrice: 3}

# Also the archaic and clipped forms that some games affect.
contractions: {
  cannot: can not, can't: can not, won't: will not, shan't: shall not, n't: not, "'re": are, "'ve": have,
  "'ll": will, "'d": would, "'m": are, "&": and, thou: you, thee: you, ye: you, thy: your, thine: your,
  thyself: yourself, yer: your, hast: have, hath: has, shalt: shall, mayest: may, mayst: may, dost: do, doth: does,
  unto: to, upon: "on", onto: "on", whilst: while, amongst: among, till: until, w/: with, ea: each}
