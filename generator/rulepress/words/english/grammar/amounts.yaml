# Amounts: numbers, X, dice, and sums that read the state of the game.

# An amount that stands before a noun.
quantity: |
  <amount>
  (a | an | a single | one single | a lone) value=1
  the (top | next | first) (<amount> | value=1)
  (a pair of | a couple of | a brace of) value=2
  (up to | at most | no more than | as many as | a maximum of) <most:amount>
  <any-number-of> free=yes !
  (exactly | just | only | a total of | (a | an) (full | further | whole | entire | mere | good | whopping | hefty | modest | paltry)) <amount>

amount: <term:term> (<addend:addend>)* [[,] <rounding>] [[,] <cap>]
addend: "(+ | [,] plus | increased by) <term:term> | (- | [,] minus | less | reduced by) <term:term> sign=minus"

term: |
  <base:base>
  <factor:factor> [of] <base:base>
  <factor:number> <base:variable>
  <base:base> (x | × | times | multiplied by) <times:base> !
  <base:base> (/ | divided by | ÷) <divisor:number>
  <base:base> (doubled double=yes | halved halved=yes)
  <offset:number> (more | greater | higher) than <base:term>
  <offset:number> (less | fewer | lower) than <base:term> sign=minus
  <factor:factor> (as many | as much) [again] earlier=yes

factor: |
  (twice | double) value=2
  (thrice | triple | treble) value=3
  quadruple value=4
  <value:number> (times | x | ×)
  <fraction>

fraction: |
  [a | one] half divisor=2
  ½ divisor=2
  (a | one) third divisor=3
  (a | one) (quarter | fourth) divisor=4

number: <number:@number> | a <number:@dozen>
variable: "@x x=yes"

base: |
  <number> | <variable> | <dice:dice>
  (that | this) (many | much | number [of] | amount [of]) earlier=yes
  (the same | an equal | a like | an equivalent) (number | amount | quantity) [of] earlier=yes
  as (many | much) earlier=yes !
  the (number | amount | total) [<doer> [just]] <spent-word> [<this-way>] earlier=yes
  what <doer> [just] <spent-word> earlier=yes
  [the (number | amount) of | the] <spent:noun> [that] [<doer> [just]] (<spent-word> | @verb) [<this-way>] earlier=yes
  (the | your | their | that) [dice | die | final] <result-noun> [rolled | shown | of the (roll | die)] result=yes
  (the | a) (roll | result | total | sum) (of | on) <dice:dice>
  the <result-noun> on the (die | dice) result=yes
  <level:level>
  (the (number | count) of | how many) <counted:who> [in play | in the game | at the table]
  the (lower | lesser | smaller) of <least:amount> and <least:amount>
  the (higher | greater | larger) of <greatest:amount> and <greatest:amount>
  the difference between <gap:level> and <gap:level>
  <own-value> !3

heads: <term:head-term>
head-term: <base:head-count>
head-count: <counted:who>

result-noun: ~result | ~roll | number | total | value | ~die | one | face | of the two

level: |
  [the (number | amount | total | count) of] <owner:owner> [own] [current | remaining | total | present] <noun:@resource> [<gauge-noun> | <counter-noun>] [<remaining>]
  [the (number | amount | total) of | the | how (many | much)] [current | remaining] <noun:@resource> [<gauge-noun> | <counter-noun>] [<holder>] [<remaining>] !

# What follows "as many Coins as".
likeness: |
  <owner:who> [currently] <having> [<noun:@resource> [<counter-noun>]] [<remaining>] held=yes
  <doer> [just] (<spent-word> | @verb) [<noun>] [<this-way>] earlier=yes
  there ~be (<counted:who> | <level:level>)
  <amount> !

dice: |
  [a | an | <count:number> | <count:variable>] <die:@dice>
  (a | an | the | <count:number> | <count:variable>) [<sides:@number> sided] ~die

rounding: <rounding-down> round=down | <rounding-up> round=up

cap: |
  ([up] to a (maximum | max | limit) of | maximum [of] | max | at most | capped at | [but] no more than | but never more than | up to) <ceiling:number> [@resource | @unit] !
  ([down] to a (minimum | min) of | minimum [of] | min | [but] at least | [but] no (less | fewer) than) <floor:number> !

# "For each ...": a multiplier for the clause beside it.
scale: |
  (for (each | every) | per | /) [full | complete] [(set | group | lot) of] [<per:number> | pair of per-pair=yes] [full] <scaled>
  (once | one time) (for (each | every) | per) <scaled>

scaled: |
  [<counter-noun> of] (<spent:noun> | one) [that] [<doer> [just | have] | so] (<spent-word> | @verb) [<this-way>] earlier=yes
  [<counter-noun> of | of] <level:level>
  <unknown:unknown-name> [<holder>] !4
  <counted:described> [in play | in the game | at the table]
  <own-value>
