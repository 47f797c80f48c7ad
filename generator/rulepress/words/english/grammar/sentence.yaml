# A sentence is a row of pieces: clauses, and the words that join and qualify them. `is` names the kind of piece.
# What each `if`, `may` and `or` governs is settled afterwards, in claims/. See notation.py for the notation.

piece: |
  <joint>
  is=clause <clause> !2
  is=pick <pick> !2
  is=roll <roll> !2
  is=menu <menu> !
  is=if <condition> !
  is=event <event> !2
  is=needs <requirement> !
  is=time <time> !
  is=limit <limit> !
  is=scale <scale> !2
  is=count (~count [up] | ~look at | ~check | ~note | ~tally [up] | ~add up) <amount:amount> !2
  is=count ~count [up] <amount:heads> !2
  is=define where @x (~be | = | ~equal) <amount:amount> !
  is=define @x (~be | = | ~equal) <amount:amount> !2
  is=else <else-word> !
  is=did (if | when | once | should) <doer> (~do [so | this | that] | ~pay [it] | ~accept | ~agree) !
  is=did (if so | doing so | in that case | in which case | if paid | if done | for doing so | in doing so | by doing so) !
  is=else (if | when | should) <doer> (~be [not] | ~have [not] | ~do not have (it | one | any)) !2
  is=then (after | once) <doer> (~do | ~have done) [so | this | that] !
  is=declined (if | should) <doer> (~do not [do so | pay | wish to | want to] | ~decline | ~refuse | ~choose not to) !
  is=unable (if | should) <doer> (can not [pay | afford it | afford to | do so] | ~be (unable | not able) [to]) !
  is=may (<if-wished> | at <at:owner> (option | discretion) | at the (option | discretion) of <doer> | (if | should | when) <doer> [would] [so] <wishing> [to | one | it]) !
  is=instead (instead [of that | of this] | rather) !
  is=regardless <regardless> !
  is=rounding <rounding> !2
  is=nothing <nothing-doing> !
  is=filler (<mere-adverb> | <if-able> | <choice-note> | <bounds-note>) !
  is=filler for each [of them | one] (, | :)
  is=filler ?
  is=filler <heading> (: | ,) !
  is=filler (when | after | as) you (~play | ~use | ~activate) this [@plain | @unit] !
  is=filler (~play | ~use | ~activate) this [@plain | @unit] (to | and | :) !

joint: |
  is=comma ,
  is=semicolon ;
  is=colon (: | — | → | -)
  is=bullet @bullet
  is=and <and-word>
  is=either-or-both and / or
  is=or or [,] (if | should) <doer> (~prefer | would (rather | prefer) | <wishing>) [,]
  is=or (or | / | alternatively | or alternatively | as an alternative)
  is=then <then-word>
  is=to <purpose-word>
  is=by <price-word> !
  is=after (after | but first | having | but only after) !
  is=before (before | prior to) !
  is=unless unless !

doer: <doer:doer-words>
doer-words: you | they | it | he | she | we | i | he or she | (that | this | the) [<acting>] <kind>

# What may stand in brackets as part of a sentence. Anything else in brackets is a reminder.
aside: |
  <rounding> | <choice-note> | <if-wished> | <if-able> | <bounds-note> | <qualifier> | <cap> | <time> | <limit> | each
  (if | should) <doer> [so] <wishing> [to]
  [or] <clause> [instead] <condition> [instead]
  <condition> [, <clause>]
  (or | and | plus | then) <clause>
  <counted-goods> | <signed-goods>

menu: |
  [<subject:who>] <helper>* (<choosing> | ~do) [exactly | only | just | any] <count:@number> [<option-noun>] [<of-these>]
  [<subject:who>] <helper>* <resolving> [exactly | only | just | any] <count:@number> (<option-noun> [<of-these>] | <of-these> | :)
  [<subject:who>] <helper>* <resolving> (a | an | either | 1) <option-noun> [<of-these>]
  [<subject:who>] <helper>* <choosing> up to <count:@number> [<option-noun>] [<of-these>] may=yes
  [<subject:who>] <helper>* (<choosing> | ~decide) [between | from | either | whether to | <of-these>] loose=yes !
  [<subject:who>] <helper>* (~have | ~get | ~make | ~take) (a | the | your | their) (choice | pick) [of | between] loose=yes
  (your choice | one <of-these>) :
  either loose=yes

of-these: (of | from | among) (the following | these | those | the below | the two | the three) [<option-noun>] | below

pick: |
  [<subject:who>] <helper>* <choosing> <picked:who>
  [<subject:who>] <helper>* <choosing> [one of] <things:states>
  [<subject:who>] <helper>* <choosing> (a | any) (number | value | amount) [@x | for @x] number=yes
  [<subject:who>] <helper>* <aiming> <picked:who> !3
  <picked:who> <helper>* (~be | ~have been) <helper>* <choosing> [by <doer>]
  for <picked:who> !

roll: |
  [<subject:who>] <helper>* (~roll | ~throw | ~cast | ~toss | ~shake) <dice:dice> [[,] [and] <keeping>]
  <dice:dice> <helper>* ~be (~roll | ~throw | ~cast) [by <doer>] [[,] [and] <keeping>]
  [<subject:who>] <helper>* ~make a <dice:dice> roll

keeping: |
  (~keep | ~take | ~use) [only] the (higher | highest | better | best | greater | larger) [<result-noun>] keep=max
  (~keep | ~take | ~use) [only] the (lower | lowest | worse | worst | lesser | smaller) [<result-noun>] keep=min
  (~add | ~total | ~sum) (them | the <result-noun>) [up | together] keep=sum

requirement: |
  [you (may | can)] [only] <playing> [this [@plain | @unit | @card]] only (if | when | while) <test:test>
  [you (may | can)] only <playing> [this [@plain | @unit | @card]] (if | when | while) <test:test>
  (this [@plain | @unit] | it) (may | can) only be <playing> (if | when | while) <test:test>
  (playable | usable | available) only (if | when | while) <test:test>
  (you (may | can) not | do not) <playing> this [@plain | @unit] (if | when | while | unless flip=no) <test:test> not=yes
  (~require | ~requirement | ~prerequisite | ~need) [:] (<test:test> | <test:stock>)
  <test:must-have> [to <playing> this [@plain | @unit]]

time: |
  (this | for this | during this | for the rest of (the | this | your)) <period:@period> when=now
  [<lasting>] (until | through) [the] (end | close) of [the | this | your | their | its] [current] <period:@period> when=until
  (this | it) (~end | ~expire | ~wear off) (at the end of | with) (the | this | your) <period:@period> when=until
  [<lasting>] until [the | this] <period:@period> (~end | is over) when=until
  [<lasting>] (until | for the next) [the (start | beginning | end) of] [the | your | their | its] [next] <period:@period> when=until !
  [in | on | during | at the (start | beginning) of] [the | your | their | its] (next | following) <period:@period> when=next
  at the end of (the | your | their) next <period:@period> when=next
  (last | in the (last | previous) | during the (last | previous)) <period:@period> when=last

lasting: "[this [<status-noun>] | it] ~last"

limit: |
  [[you (may | can)] <playing> [this [@plain | @unit]] | limit [:] | usable] [only | at most] <times> (per | each | a | every | in a | in each) <period:@period> [only]
  [limit [:]] <count:@number> ~use (per | each | a) <period:@period> [only]
  limit [:] <count:@number> (per | each | a) <period:@period>

times: once count=1 | twice count=2 | thrice count=3 | <count:@number> ~time

bounds-note: |
  (to | up to | down to) (a | your | their | its | the) (minimum | maximum | max | min | limit | cap | starting value)
  (to | down to | with) a (minimum | min) of @zero
  (minimum | min) @zero
