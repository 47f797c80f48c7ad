# A sentence is a row of pieces: clauses, and the words that join and qualify them. `is` names the kind of piece.
# A piece with `only` is read only on a `card`, an `ability` or a `trigger`; one with `precedes`, only before such a piece.
# What each `if`, `may` and `or` governs is settled afterwards, in claims/. See notation.py for the notation.

piece: |
  <joint>
  is=clause <own-wording> !2
  is=clause <card-clause> !2
  is=clause <goods-clause> !2 => by_class()
  is=clause <other-clause> !2
  is=pick <pick> !2
  is=roll <roll> !2
  is=menu <menu> !
  is=if <condition> !
  is=event <event> !2
  is=needs <requirement> !
  is=time <time> !
  is=limit <limit> ! => n or 1
  is=scale <scale> !2
  is=label <label:@label> (: | — | - | ! | <n:@number> (: | —))
  is=filler @emblem
  is=if <own-test> (: | — | → | @greater) !-1
  is=count (~count [up] | ~look at | ~check | ~note | ~tally [up] | ~add up) <amount> !2
  is=count ~count [up] <w:who> !2 => how_many(w)
  is=define (where | and | !) @x (~be [equal to] | = | ~equal) <amount> !
  is=clause <own-gapped> gapped=yes !3
  is=clause <keywords> !
  is=clause <verb:own-verb> precedes=colon,comma ! => by_class()
  is=clause and / or <c:who> too=yes !3 => echo(0, c)
  is=clause <doing> <helper>* <bare-verb> shares=yes precedes=and,or !4
  is=scale (do (this | that | so | the following) | repeat the following) <n:times> [:] ! => n
  is=scale you (may | can) (do | repeat) (this | that | so) <any-number-of> times ! => X
  is=scale <n:times> , !2 => n
  is=or (- | —) (- | —)* or (- | —) (- | —)* !-5
  is=clause [you (may | can)] ~play [<this-card>] [from your hand] [only] answers=yes may=yes only=trigger precedes=event,after,before => discard(this)
  is=else <else-word> !
  is=did (if | when | once | should) <doer> (~do [so | this | that] | ~pay [it] | ~accept | ~agree) !
  is=did (if so | doing so | in that case | in which case | if paid | if done | for doing so | in doing so | by doing so) !
  is=did <succeeding> success=yes !
  is=unable <failing> success=yes !
  is=did (if | when) <doer> [~have] (<spent-word> | ~draw | ~discard | ~reveal | <trashing>) (any | at least (one | 1)) [<this-way>] ! => earlier(cards('anywhere'), 1)
  is=did <those-who> (~do [so | this] | ~pay | ~accept) resumes=yes ! => that(k or generic('players'))
  is=declined <those-who> (~do not [do so | pay] | ~decline | ~refuse) resumes=yes => that(k or generic('players'))
  is=did <those-who> (~succeed | ~pass | ~be successful) success=yes resumes=yes ! => that(k or generic('players'))
  is=unable <those-who> ~fail success=yes resumes=yes ! => that(k or generic('players'))
  is=unable (<those-who> (can not [do so | pay] | could not | ~be (unable | not able) [to [do so | pay]]) | (anyone | those) unable to (pay | do so)) resumes=yes ! => that(k or generic('players'))
  is=else (if | when | should) <doer> (~be [not] | ~have [not] | ~do not have (it | one | any)) !2
  is=then (after | once) <doer> (~do | ~have done) [so | this | that] !
  is=declined (if | should) <doer> (~do not [do so | pay | wish to | want to] | ~decline | ~refuse | ~choose not to) !
  is=unable (if | should) <doer> (can not [pay | afford it | afford to | do so] | ~be (unable | not able) [to]) !
  is=may (<if-wished> | at (your | their | the <acting> <any-kind> 's) (option | discretion) | at the (option | discretion) of <doer> | (if | should | when) <doer> [would] [so] <wishing> [to | one | it]) !
  is=instead (instead [of that | of this] | rather) !
  is=regardless <regardless> !
  is=rounding <rounding> !2
  is=nothing <nothing-doing> !
  is=nothing <leaving> !
  is=filler (<mere-adverb> | <if-possible> | <choice-note> | <bounds-note>) !
  is=scale for each [of them | one] (, | :) => reading(1, earlier(cards('anywhere')))
  is=filler ?
  is=filler as (a | an) [additional | extra] cost (to | of) (<playing> | ~buy) <this-card> !-1
  is=filler <playing> [<this-card>] (only | !) (on | during) your [own] turn
  is=filler (instead of | rather than) [(putting | placing) (it | them)] (in | into | to | on) (your | their | the) @pile !
  is=filler (instead of | rather than) discarding it !
  is=filler (limit | max | maximum) [of | :] @number [~copy] (per | in (a | each | your)) deck !
  is=filler (that is | in other words | note that | remember) [, | :] !
  is=filler the (choices | options) must be different
  is=filler (<heading> | <rule-heading>) precedes=event,after !3
  is=filler <rule-heading> (: | , | — | - !) ongoing=yes !
  is=filler <heading> (: | , | — | - !) !
  is=filler @term (: | — | - !) precedes=event,after,before,if !
  is=filler (when (played | revealed | used | drawn | activated) | on (play | use | reveal)) (: | ,) only=card,ability !
  is=filler (while | [for] as long as) you (~own | ~control | ~have) <this-card> [in play] only=trigger,ability
  is=filler (while | [for] as long as) [(<this-card> | it) ~be] (<p:whereabouts>) only=trigger,ability !-2 => lies_in(p)
  is=filler while active only=trigger,ability
  is=unread <choosing> (one | 1) or (both | more) !-1
  is=filler (when | after | as) you (~play | ~use | ~activate | ~cast) <this-card> !-1
  is=filler (~play | ~use | ~activate) <this-card> (to | and | :) !

joint: |
  is=comma ,
  is=semicolon ;
  is=colon (: | — | → | - | @greater !)
  is=bullet @bullet
  is=and (<and-word> | while !2)
  is=either-or-both and / or
  is=or or [,] (if | should) <doer> (~prefer | would (rather | prefer) | <wishing>) [,]
  is=or (or | / | alternatively | or alternatively | as an alternative)
  is=then <then-word>
  is=to <purpose-word>
  is=to for !3
  is=by <price-word> !
  is=after (after | but first | having | but only after) !
  is=before (before | prior to) !
  is=unless unless !

if-possible: <if-able> | <if-held> if-held=yes
choice-note: <your-choice> chooser=you | <their-choice> chooser=them | [but] not both | one or the other
doer: you | they | it | he | she | we | i | he or she | (that | this | the) [<acting>] <any-kind>
those-who: ((each | every | any | a | all) [other] <k:kind> | those [<k:kind>] | anyone | everyone) (who | that) | whoever

whereabouts: |
  <in-play> => place('play')
  <p:@piled> => place(p)
  (in | on) <p:one-pile> => p

# A verb whose object comes after the next: "trash or discard it".
bare-verb: |
  <trashing> => trash(this)
  ~discard => discard(this)
  ~reveal => reveal(this)

# A keyword by itself says that the card has it.
keywords: |
  <k:@keyword> [[+ | : | ,] <n:count>] => reading(deed('keyword', this, k, n), deed('gain', this, k, n), deed('gain', likewise(), k, n))
  <trashing> shares=yes ! => trash(this)
  can not be <trashing> not=yes => trash(this)
  can not be discarded not=yes => discard(this)
  discard shares=yes !3 => discard(this)

# What may stand in brackets as part of a sentence. Anything else in brackets is a reminder.
aside: |
  <rounding> | <choice-note> | <if-wished> | <if-possible> | <bounds-note> | <qualifier> | <cap> | <time> | <limit> | each | @label
  (if | should) <doer> [so] <wishing> [to]
  [or] <clause> [instead] <condition> [instead]
  <condition> [, <clause>]
  (or | and | plus | then) <clause>
  <counted-goods> | <signed-goods>

bracketed-cost: <aside> | (<clause> | <own-verb>) (, (<clause> | <own-verb>))*

menu: |
  [<subject:who>] <helper>* (<choosing> | ~do) [exactly | only | just | any] [different] <n:@number> [different] [<option-noun>] [<of-these>] => n
  [<subject:who>] <helper>* <resolving> [exactly | only | just | any] <n:@number> (<option-noun> [<of-these>] | <of-these> | :) => n
  [<subject:who>] <helper>* <resolving> (a | an | either | 1) <option-noun> [<of-these>]
  [<subject:who>] <helper>* <choosing> up to 1 [<option-noun>] [<of-these>] may=yes
  [<subject:who>] <helper>* <choosing> up to <n:@number> [different] [<option-noun>] [<of-these>] (: | —) ! => number(0, n)
  [<subject:who>] <helper>* (~choose | ~pick | ~select | ~decide) [between | from | either | whether to | <of-these>] loose=yes !
  [<subject:who>] <helper>* (~have | ~get | ~make | ~take) (a | the | your | their) (choice | pick) [of | between] loose=yes
  (your choice | one <of-these>) :
  either loose=yes

of-these: (of | from | among) (the [@number] following | these | those | the below | the two | the three) [<option-noun>] | below

pick: |
  [<subject:who>] <helper>* (<choosing> | <aiming> aims=yes !3) <w:who> => w
  [<subject:who>] <helper>* <choosing> [one of] <s:states> => s
  [only] ~keep [only] <w:cards> !3 => w
  [<subject:who>] <helper>* <choosing> (a | any) (number | value | amount) [@x | for @x]
  [<subject:who>] <helper>* (~search | ~look through) <p:pile> for <w:who> => lying_in(p, w)
  <w:who> <helper>* (~be | ~have been) <helper>* <choosing> [by you] => w
  for <w:who> ! => w

roll: |
  [<subject:who>] <helper>* (~roll | ~throw | ~cast | ~toss | ~shake) <dice>
  <d:dice> <helper>* ~be (~roll | ~throw | ~cast) [by <doer>] => d
  [<subject:who>] <helper>* ~make a <dice> roll
  [<subject:who>] <helper>* ~roll : !-3 => rolled()

requirement: |
  [you (may | can)] [only] <playing> [<this-card> | this ability] only ((if | when | while) <test> | <is-held>)
  [you (may | can)] only <playing> [<this-card>] (if | when | while) <test>
  [<this-card> | it] (may | can) only be <playing> (if | when | while) <test>
  (playable | usable | available) only (if | when | while) <test>
  <barred> (if | when | while) <t:test> => not t
  <barred> unless <test>
  (~require | ~requirement | ~prerequisite | ~need) [: | that] (<test> | <stock>)
  <w:who> (must | ~need to | ~have to) [not deny=yes] <p:predication> [to <playing> <this-card>] => holds('p')

barred: (you (may | can) not | do not) <playing> <this-card> | [<this-card>] (may | can) not be <playing>

time: |
  (this | for this | during this | for the !-1 | for the (rest | remainder) of [the | this | your]) <period:@period> when=now
  (for | during) this [@filler] <period:step-word> when=now
  for this <period:@step> when=now !-2
  [<lasting>] (until | through) [the] (end | close) of [the | this | that | your | their | its] [current] <period:@period> when=until
  (this | it) (~end | ~expire | ~wear off) (at the end of | with) (the | this | your) <period:@period> when=until
  [<lasting>] until [the | this] <period:@period> (~end | is over) when=until
  [<lasting>] (until | for the next) ([the end of] [the | your | their | its] [next] | the (start | beginning) of ((your | their | its) [next] | [the] next)) <period:@period> when=until !
  [now and both=yes] [in | on | during | at the (start | beginning) of] [the | your | their | its] (next | following) <period:@period> when=next
  at the end of (the | your | their) next <period:@period> when=next

step-word: "@step | @verb | @filler | @plain !"
lasting: "[this [<status-noun>] | it] ~last"

limit: |
  [<using> | limit [:] | usable] [only | at most | no more than] <n:times> (per | each | a | every | in a | in each) <period:@period> [only]
  (each | every) <period:@period> , only=ability
  [only] <n:times> (on | during | in) [[each of] your] (<period:@period> | <period:@step>) !-1
  ([limit [:]] <n:@number> ~use | (limit | max) [:] <n:@number>) (per | each | a) <period:@period> [only]
using: "[you (may | can)] [only] (<playing> | ~do) [<this-card> | this ability | so] | [<this-card> | it] [only] (~trigger | ~work | ~happen | (may | can) [only] be used)"

bounds-note: |
  (to | up to | down to) (a | your | their | its | the) (minimum | maximum | max | min | limit | cap | starting value)
  (to | down to | with) a (minimum | min) of @zero
  (minimum | min | [but] (no | not | never) (less than | below)) @zero [@resource]
