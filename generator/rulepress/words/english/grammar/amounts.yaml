# Amounts: numbers, X, dice, and sums that read the state of the game.

# An amount that stands before a noun.
quantity: |
  <amount>
  (a | an | a single | one single | a lone) => 1
  a second !2 => 1
  (a pair of | a couple of | a brace of) => 2
  (up to | at most | no more than | as many as | a maximum of) <most:amount> => number(0, most)
  <any-number-of> ! => X
  (exactly | just | only | a total of | (a | an) (full | further | whole | entire | mere | good | whopping | hefty | modest | paltry)) <amount>

amount: |
  1 - <sides:@number> => dice('sum', 1, sides)
  <t:term> <mod:addend>* [[,] <mod:rounding>] [[,] <mod:cap>] => t
addend: |
  (+ | [,] plus | increased by) <t:term> => it + t
  (- | [,] minus | less | reduced by) <t:term> => it - t

term: |
  <base>
  <mod:factor> [of] <b:base> => b
  <n:number> @x => n * X
  <a:base> (x | × | times | multiplied by) <b:base> ! => a * b
  <a:base> (/ | divided by | ÷) <b:number> => divided(a, b)
  <a:base> doubled => 2 * a
  <a:base> halved => divided(a, 2)
  <n:number> (more | greater | higher) than <t:term> => t + n
  <n:number> (less | fewer | lower) than <t:term> => t - n
  <mod:factor> (as many | as much) [again] => earlier()

factor: |
  (twice | double) => 2 * it
  (thrice | triple | treble) => 3 * it
  quadruple => 4 * it
  <n:number> (times | x | ×) => n * it
  <fraction>

fraction: |
  ([a | one] half | ½) => divided(it, 2)
  <n:number> (% | percent) => divided(n * it, 100)
  (a | one) third => divided(it, 3)
  (a | one) (quarter | fourth) => divided(it, 4)

number: |
  <v:@number> | a <v:@dozen> => v
count: |
  <number>
  @x => X

base: |
  <count> | <dice> | <level>
  (that | this) (many | much | number [of] | amount [of]) => earlier()
  (the same | an equal | a like | an equivalent) (number | amount | quantity) [of] => earlier()
  as (many | much) ! => earlier()
  the (number | amount | total) [<doer> [just]] <spent-word> [<this-way>] => earlier()
  what <doer> [just] <spent-word> => earlier()
  [the (number | amount) of | the] <spent>
  (the | your | their | that) [dice | die | final] <result-noun> [rolled | shown | of the (roll | die)] => result()
  (the | a) (roll | result | total | sum) (of | on) <dice>
  the <result-noun> on the (die | dice) => result()
  (the (number | count) of | how many) [the] <d:described> => how_many(d)
  (the (number | count) of | how many) <w:who> ! => how_many(w)
  the (lower | lesser | smaller) of <a:amount> and <b:amount> => min(a, b)
  the (higher | greater | larger) of <a:amount> and <b:amount> => max(a, b)
  the difference between <a:level> and <b:level> => abs(a - b)
  the (total | combined) [(number | amount) of] <r:@resource> [<counter-noun>] (of | on | among | across) <w:who> => sum(level(pool(w), r))
  the (highest | greatest) <r:@resource> (among | of) <w:who> => max(level(pool(w), r))
  the (lowest | least) <r:@resource> (among | of) <w:who> => min(level(pool(w), r))
  <p:owned-pile> size | the size of <p:pile> => len(p)
  [<owner:owner>] (missing | lost) <r:@resource> ! => reading(limit_of('max', r), limit_of('start', r)) - level(owner, r)
  <owner:owner> [printed | full] <cost-word> !-1 => level(owner, 'cost')
  <owner:owner> combined <r:@resource> => level(owner, r)
  the [amount of] <flow>
  <own-value> !3

# What a trigger waits to see gained, lost or dealt.
flow: |
  (<r:@resource> | <r:@unit>) [that] <o:person> (<v:common-verb> | <v:@verb>) !2 => per_unit(r, o)

# What an earlier clause took or gave: "Coins spent this way", "card discarded".
spent: |
  [<counter-noun> of] (<r:@resource> [<counter-noun>] | @unit | @harm | one) [that | which] [<doer> [just | have] | so | ~be] <handled> [<this-way>] => earlier(r or 'unit')
  <d:described> [that | which] [<doer> [just | have] | so | ~be] <handled> [<this-way>] !-1 => earlier(lying_in('anywhere', d))
  <handled> <d:described> ! => earlier(lying_in('anywhere', d))
  <trashing> <d:described> => reading(earlier(lying_in('anywhere', d)), how_many(lying(d, place('trash', you))))
handled: <spent-word> | looked at | (shuffled | put | placed | moved | returned | added) <whither> | @verb | <trashing> | ~discard ! | ~reveal ! | ~draw ! | ~destroy ! | ~spend ! | ~pay ! | ~remove ! | ~lose !
whither: (to | into | on | on top of) (your | their | the) @pile

cost-word: "[@resource | @verb | energy | mana | resource | play | casting | employ | purchase] ~cost"
at-hand: <remaining> | in (play | hand) !
result-noun: ~result | ~roll | number | total | value | ~die | one | face | of the two

level: |
  [the (number | amount | total | count) of] <owner:owner> [own] [current | remaining | total | present | printed | base | full] <r:@resource> [<gauge-noun> | <counter-noun>] [<at-hand>] => level(owner, r)
  [the (number | amount | total) of | the | how (many | much)] [current | remaining | printed] <r:@resource> [<gauge-noun> | <counter-noun>] [<holder>] [<at-hand>] ! => level(owner, r)

# What follows "as many Coins as".
likeness: |
  <owner:who> [currently] <having> [<r:@resource> [<counter-noun>]] [<at-hand>] => level(owner, r)
  <doer> [just] (<spent-word> | @verb) [<r:@resource> | @unit] [<this-way>] => earlier(r)
  there ~be <w:who> => how_many(w)
  there ~be <level>
  <amount> !

dice: |
  [a | an | <n:count>] <sides:@dice> [[,] [and] <keeping>] => dice(keep, n, sides)
  (a | an | the | <n:count>) [<sides:@number> sided] ~die [[,] [and] <keeping>] => dice(keep, n, sides)

keeping: |
  (~keep | ~take | ~use) [only] the (higher | highest | better | best | greater | larger) [<result-noun>] keep=max
  (~keep | ~take | ~use) [only] the (lower | lowest | worse | worst | lesser | smaller) [<result-noun>] keep=min
  (~add | ~total | ~sum) (them | the <result-noun>) [up | together] keep=sum

rounding: |
  <rounding-down> => rounded(it, 'down')
  <rounding-up> => rounded(it, 'up')

cap: |
  ([up] to a (maximum | max | limit) of | maximum [of] | max | at most | capped at | [but] no more than | but never more than | up to) <n:number> [total] [@resource | @unit] ! => capped(it, n)
  ([down] to a (minimum | min) of | minimum [of] | min | [but] at least | [but] (no | not) (less | fewer) than) <n:number> [@resource | @unit] ! => floored(it, n)

# "For each ...": a multiplier for the clause beside it.
scale: |
  [once | one time] (for (each | every) | per | /) [full | complete] <scaled>
  (for (each | every) | per | / !3) [full | complete] [(set | group | lot) of] <n:number> [full] <s:scaled> => s // n
  for each [one | of (them | those [@cards])] ! => earlier(cards('anywhere'))
  (for (each | every) | per) <s:scaled> ((beyond | after) the first | (beyond | over | above | in excess of | more than) <n:number>) => s - (n or 1)
  (for (each | every) | per) <s:scaled> (below | under | fewer than | less than | short of) <n:number> => n - s
  (for (each | every) | per) pair of <s:scaled> => s // 2

scaled: |
  <spent>
  [<counter-noun> of] <r:@resource> [<gauge-noun> | <counter-noun>] => spent_or_held(r)
  [<counter-noun> of] <r:@resource> [<counter-noun>] <holder> [<at-hand>] !-1 => level(owner, r)
  [<counter-noun> of | of] <level>
  hosted <r:@resource> [<counter-noun>] => level(this, r)
  <d:described> => how_many(d)
  [<counter-noun> of] <flow>
  time [<doer> ~have] <c:clause> [<ago:so-far>] => past(ago)
  time <c:clause> ! => per_event()
  <d:sort> [that] <o:person> <v:deed-word> !3 => per_event(lying_in('anywhere', d), o)
  of <w:who> => how_many(w)
  @resource [that] <o:person> ~cost !-1 => level(o, 'cost')
  <own-value>

# "Discard any number of cards to gain 1 Key each."
apiece: |
  each | apiece => reading(1, earlier(cards('anywhere')))

times: |
  once => 1
  twice => 2
  thrice => 3
  <n:amount> ~time => n
  a second time => 1
  (<any-number-of> | as many) ~time [as <doer> <wishing>] => X
