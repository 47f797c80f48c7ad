# Clauses: who does what to whom. The class of the verb says which way goods move: see lexicon/verbs.yaml.

clause: |
  <own-wording> | <card-clause> | <other-clause>
  <goods-clause> => by_class()

own-wording: |
  (<doing> | <subject:who> : !) <helper>* <own-predicate> <trailer>* !-2
  <own-clause> <trailer>* !-2

card-clause: |
  (<doing> <helper>* <on-cards> | <of-cards>) <trailer>* !-1

other-clause: |
  [you] (may | can) (<playing> | ~spend) <n:quantity> (additional | extra | more) <r:@resource> [<for-now>] !-2 => gain(you, r, n)
  [you] (may | can) <r:@resource> <n:quantity> (additional | extra | more) @cards [<for-now>] !-2 => gain(you, r, n)
  <doing> <helper>* (<playing> | ~suffer | !) [a | an | the] <deed:@step> [~action] [~space] [[on | against | at] <c:who>] <trailer>* => deed(deed, c)
  <doing> <helper>* <playing> [one of the] [<n:quantity>] <d:@deeds> => deed('act', self, d, n or 1)
  <doing> <helper>* <choosing> the same <any-kind> [twice | more than once | again] => deed('distinct')
  <doing> must <choosing> different <any-kind> not=yes => deed('distinct')
  <doing> <helper>* ~end (the | this | your) <s:@step> | (the | this | your) <s:@step> <helper>* ~end => deed('end', you, s)
  <doing> <helper>* ~win [the game] => win(subject or you)
  <doing> <helper>* (~prevent | ~cancel | ~ignore | ~negate) (it | that | [all [of]] [that | the] (@unit | @resource | @harm | @step)) => deed('prevent', you)
  [<doer>] <helper>* (<resolving> | ~gain | ~get) both [<option-noun>] [instead] instead=yes => echo(2)
  <doing> <helper>* (~repeat [this | that | it] [process | effect] | ~do (it | this | that | so) (again | once more)) <trailer>* => reading(echo(), echo(99))
  (~double (that | this | the effect) | (~deal | ~do) double (@unit | @harm)) [instead] !-1 => echo()
  <doing> <helper>* ~become <a:number> (/ | ;) <b:number> !-2 => [set(subject or this, paired(0), a), set(subject or this, paired(1), b)]
  (so | as) (~do | ~be) <subject:who> | <subject:who> <helper>* ~do (the same | likewise | so too | too | as well) => echo()

for-now: "[during] this (turn | [@resource | @plain] phase | @step)"

doing: |
  [<subject:who>]
  [you | <this-card>] <helper>* <causing> <subject:who> [to] caused=yes
  (the | a | an | your) <skipped:@plain> [<skipped:@plain>] [<skipped:@plain>] !3

goods-clause: |
  <doing> <helper>* <predicate>
  (each | every) <scale:scaled> <helper>* <predicate> !
  <goods:goods> <side>* [,] <helper>* (~be | ~get | ~have been) <helper>* <verb:verb> (<side> | by <subject:who>)* voice=passive
  <goods:one-gauge> <helper>* (~equal | = | ~be <helper>* [equal to]) <to:amount> voice=middle class=set
  <goods:goods> [<place>] <helper>* <verb:common-verb> [<to:amount>] <side>* voice=middle !
  [<subject:who> [: | , | —]] <helper>* <goods:signed-goods> <side>* signed=yes !-1
  [<subject:who> [: | , | —]] <goods:one-gauge> [: | ~be] <sign> <by:amount> <side>* signed=yes
  <goods:icons> elided=yes !2
  <goods:one-gauge> : <by:number> class=gain !
  (for | (at | for) (a | the) (cost | price | fee | sum | payment | bribe | toll) of | in exchange for | (on | after | for) [the] (payment | expenditure | sacrifice) of) [either] <goods:counted-goods> class=pay first=yes !3
  <goods:counted-goods> (for | = | ~buy | @greater) <price:goods> class=pay !2
  (~cost | price | (<this-card> | it) ~cost) [:] <goods:goods> class=pay
  <target:gauge> <having> <goods:counted-goods> class=give !
  [<subject:who> (: | —)] <goods:goods> <side>* elided=yes !3
  <subject:who> (: | —) <helper>* <predicate>
  <subject:who> <goods:counted-goods> elided=yes !4
  <subject:who> <goods:gapped> elided=yes !2
  [<this-card> ~be | ~be] worth <goods:goods> <side>* class=gain !
  <recipient:arriving> <goods:counted-goods> [on it] class=give
  (nor | neither) ~be <subject:who> [any longer] <goods:states> [any longer] class=cease
  <goods:goods> ~be gone <side>* class=remove !-1

predicate: |
  <verb:verb> [<object:object>] <side>* ([<linking>] <goods:goods> | by <by:amount> [<counter-noun>]) <side>*
  <verb:verb> [<object:object>] (<filler> | <particle>)* <goods:goods> (<filler> | <side>)*
  (~be | 's | ~grow | ~turn | ~go | ~fall | ~feel | ~get) <helper>* [<affected>] <goods:states> <side>* class=become !-1
  ~be <helper>* neither <goods:states> <side>* class=cease
  (~remain | ~stay) <goods:states> <side>* class=become
  <verb:verb> <filler> <filler> <filler>* !3
  <verb:own-verb> (<object:who> | <side> | <filler>)* !2
  (~be | ~get) <helper>* <verb:verb> [[<linking>] <goods:goods>] (<side> | <filler> | by <agent:who>)* voice=receiving
  <goods:inflicted> <object:who> <side>* class=inflict
  <goods:inflicted> <side>* class=become !5
  no longer (<having> | ~suffer [from] | ~count as | ~be <affected>) <goods:goods> <side>* class=cease
  <having> <goods:states> <side>* class=become !
  ~have (<goods:signed-goods> | <goods:further-goods>) <side>* class=gain lasting=yes
  now <having> <goods:goods> <side>* class=have

verb: <common-verb> | <own-verb> !
object: <person> | <who> !3
arriving: |
  [<this-card>] (~enter [play | the (battlefield | board)] | ~come into play) with | uses [, | :] => this
own-verb: <word:@verb>
inflicted: |
  <item:inflicting> ((, | and | , and | or choice=yes) <item:inflicting>)* => listed(choice)
inflicting: |
  <c:@inflicts> => goods(absent, c)
linking: |
  [a | an | the] [<skipped:@plain> !2] <payment-noun> of !-1 | of | from | with | for | by | as | <affected>
affected: (affected | afflicted) (by | with) | suffering from | in | on | in a state of | under [the ~effect of]
particle: "@up particle=up | down particle=down | back particle=back | away particle=away | off particle=off | out particle=out | over particle=over | in particle=in ! | forward"
filler: <filler:@filler> !

helper: |
  <permitted> may=yes
  <obliged>
  ~be (<mere-adverb> | then)* <allowed> may=yes
  ~be (entitled | allowed | permitted | free) , but not (obliged | required) , to may=yes
  ~be (<mere-adverb> | then)* <required>
  (not | never) not=yes
  (no longer | not longer) ceased=yes
  (each | all | both | then ! | <mere-adverb> ! | @adverb)
  instead instead=yes
  randomly random=yes
  either either=yes
  <choosing> and
  would would=yes
  , (<if-wished> | if <doer> [so] <wishing>) , may=yes
  , (<mere-adverb> | <if-possible>) ,
  , (but | though) (~be not (required | obliged | forced) to | need not | ~do not have to) ,
  [,] at (your | their) (option | discretion) [,] may=yes

# What may follow a verb or its goods, in any order.
side: |
  <place> | <trailer> | <particle> ! | <supply> !
  by <by:amount> [<counter-noun>]
  (up particle=up | down particle=down | back particle=down | forward particle=up) <by:amount> [<counter-noun>] !
  <by:amount> (~space | ~step | ~notch | ~level) !2
  [back | up | down] (to | at | equal to | the same as | to be | so that it ~equal | to match) <to:amount> [<counter-noun>]
  to <to:full>
  by <by:half> | in half particle=half
  (for | into | to !3 | with | in exchange for | in return for) <price:counted-goods> [(each | apiece | a piece | per <any-noun>) unit-price=yes !-1] !
  [,] (at | at a (price | cost | rate) of | paying) <price:counted-goods> (each | apiece | a piece | per <any-noun>) unit-price=yes
  (for | into | with | in exchange for) (<price:states> | <price:signed-goods>) !
  [,] <tail:cap>
  instead of [<number>] [<any-noun>] instead=yes
  (anymore | any more | any longer | no more | no longer) ceased=yes

full: |
  [its | your | their | the] (full | maximum | max) => limit_of('max')
half: |
  half [of (its | their) (total | value)] => divided(held, 2)
any-noun: (@resource | @unit | @harm) [<counter-noun>]

trailer: |
  [,] <tail:rounding> | [,] <tail:cap> ! | [,] <scale:scale> | [, !] <repeat:times>
  <mere-adverb> | @adverb | <scale:apiece> | in any order | <if-possible> | instead instead=yes | (randomly | at random) random=yes !2 | from being (dealt | received | taken)

place: |
  (to | on | into) <target:gauge>
  (from | off) <origin:gauge>
  (to | on | at | into | in | for ! | against) <recipient:who> ['s <store>] | <recipient:here>
  (from | off | off of | out of | away from | attached to !-2) <donor:who> ['s <store>]
  (from | by | because of) <donor:cause> !-1
  (to | on | into | in) <recipient:owner-word> <store>
  (from | off | out of) <donor:owner-word> <store>
  (with | toward | towards | among | between) <other:who> !
cause: |
  [a | an | the] <s:@step> => cause(s)
here: |
  here => this

store: "[own] (<gauge-noun> | <filler:@plain> [<filler:@plain>])"

# Where things come from and go to. These words only count as read if they go without saying.
supply: |
  (from | on | out of | off | of) (the top of | !) (the | a | an) <filler:@plain> [<filler:@plain>] [<filler:@plain>]
  (to | into | in) (the | a | an) <filler:@plain> [<filler:@plain>] [<filler:@plain>] particle=supply
  (from | off | of) (the <filler:@plain> of | !) (your | their) <filler:@plain> [<filler:@plain>] !
  (from | to) <filler:@plain> !
  <by-choice>
by-choice: of (your chooser=you | their chooser=them) (choice | choosing) | of any [one] (type | kind | colour | color)

goods: |
  [either either=yes | both | (your | their | its | a) (choice | pick) of either=yes] <item:item> (<goods-joint> <later-item>)* => listed(choice)
  [either either=yes] <item:item> , <later-item> (, <later-item>)* , (or | nor) <later-item> => listed(1)
  <item:bare-number> <item:icon>* !3 => listed()
  [<item:bare-number>] <item:icon> <item:icon> <item:icon>* ! => listed()
  neither <item:named-item> nor <item:named-item> none=yes => listed()

counted-goods: |
  <item:counted-item> (<goods-joint> <item:counted-item>)* => listed(choice)
states: |
  [either] <item:state> ((<goods-joint> | , or choice=yes) <item:state>)* => listed(choice)
# A cost in icons, with nothing between them.
icons: |
  [<item:bare-number>] <item:icon> ([- !-2 | + !-2] <item:icon>)* => listed()
bare-number: |
  <n:@braced> => goods(n)
icon: |
  [<n:@number>] <noun:@icon> => goods(n)
# The amount of a clause that leaves out the verb and the noun: "you draw four cards, and each other Guest five".
gapped: |
  <item:gapped-item> => listed()
gapped-item: |
  [only | just] <n:count> [each | apiece] => goods(n)
one-gauge: |
  <item:gauge> => listed()
signed-goods: |
  <item:signed-item> ((, !2 | <plain-joint>) <item:signed-item> | and <item:state>)* => listed(choice)
further-goods: |
  <item:further-item> => listed()
further-item: |
  <n:quantity> (more | extra | additional | (fewer | less) sign=minus) <noun> => goods(n)
signed-item: |
  [<and-more>] (<sign> <counted-item> | <stats>) | <sign> <icon> !
  <sign> <n:amount> !3 => goods(n)
  <sign> <noun:@resource> !2 => goods(1)
  [<and-more>] <noun:@resource> <sign> <n:count> ! => goods(n)
and-more: "[a | an] (additional | extra | further | bonus)"
sign: + sign=plus | - sign=minus
goods-joint: ", ! | <plain-joint>"
plain-joint: "@spaced-plus | [,] (and | but !2 | plus | as well as | along with | and also) | (or | nor | / | , or !6 | , nor) choice=yes"
later-item: <item:unsigned-item> | <item:signed-item> !2

stats: |
  <item:first-stat> (/ | ; | !2) <item:second-stat> => listed()
first-stat: |
  <sign> <n:count> => goods(n, paired(0))
second-stat: |
  <sign> <n:count> => goods(n, paired(1))

item: |
  <named-item>
  [<sign>] [another] <n:quantity> [<extra-word> | (less | fewer) sign=minus] !2 => goods(n)
  (a | an) <extra-word> <n:number> !2 => goods(n)
  (a | an) <extra-word> one ! | (a second | another | another one | one more | a third) [one] !2 => goods(1)
  (it | them | this condition | that condition | this status | this effect | this token) pronoun=yes ! => goods()
  (it all | them all | all of (it | them) | everything | the rest | the lot) pronoun=yes ! => goods(held)

named-item: |
  [<and-more>] (<sign> <counted-item> | <stats>) | <unsigned-item>
  [<and-more>] (<noun:@resource> | <noun:@condition> !) <sign> <n:count> !-1 => goods(n)

unsigned-item: |
  <counted-item> | <state> | <gauge> | <statuses>
  <everything> [<owner:owner> | the] [current | remaining | stored | unspent | accumulated] <noun> [<holder>] => goods(held)
  no <noun> none=yes => goods(0)

counted-item: |
  [another | (a | an) <extra-word>] <n:quantity> <measured> [[,] <mod:rounding>] => goods(n)
  <b:threshold> <measured> ! => goods(b)
  <m:number> more <measured> than <n:amount> => goods(n + m)
  all (but | except) <m:number> [of] <whose:owner> <noun:@resource> => goods(level(whose, noun) - m)
  <m:number> (fewer | less) <measured> than <n:amount> => goods(n - m)
  (that | this | as) (many | much) <measured> <mod:addend> [more | extra] => goods(earlier())
  <n:quantity> (fewer | less) <noun> sign=minus => goods(n)
  ((a | an | one) <extra-word> | another) <noun> => goods(1)
  <whose:owner> <noun:@resource> ~cost !-1 => goods(level(whose, 'cost'))
  <noun> (x | × | :) <n:number> | (<noun:@resource> | <noun:@condition> !) <n:count> ! => goods(n)
  [a number of | an amount of] [<extra-word>] <noun> [,] <equal-to> <n:amount> => goods(n)
  [<mod:factor>] as (many | much) <noun> as <n:likeness> [[,] <mod:rounding>] => goods(n)
  as (many | much) [of <owner:owner>] <noun> as <doer> (<wishing> | will | can spare) [to] => goods(X)
  (whatever | whichever | however (many | much) | any) [(amount | number | quantity) of] <noun> [that] <doer> (<wishing> | will) [to] => goods(X)
  <mod:fraction> [of] [<owner:owner> | the] [current | remaining | total] <noun> [<holder>] [[,] <mod:rounding> [, !2]] => goods(held)

# How large an event has to be: "when you gain 3 or more Keys".
threshold: |
  (<at-least> <n:number> | <n:number> <or-more>) => event_size() >= n
  <more-than> <n:number> => event_size() > n
  <n:number> <or-less> => event_size() <= n

measured: |
  [<extra-word>] [<counter-noun> of | in | worth of | each of] [<colour>] <noun>
  [<extra-word>] [<counter-noun>] of (<owner:owner> | the | that) [<colour>] <noun>
  <owner:owner> <noun> !
  of (them | it | those | these) pronoun=yes

colour: <skipped:@plain> !4 | <filler>
equal-to: equal to | equivalent to | matching | equalling | equaling | equal in number to | worth | =
everything: all | all of | every | each | every last | any and all | any | the whole of | the rest of | whatever
holder: |
  [that | which] <owner:who> [currently | still | now] <having>
  (on | of | in | at | attached to | held by | owned by | belonging to) <owner:who> | <owner:here>
  (in | on) <owner:owner> <store>

noun: |
  <noun:@resource> [<counter-noun> | <gauge-noun>]
  <noun:@resource> (damage | loss) sign=minus
  <noun:@unit> [<counter-noun> | ~draw | ~pick]
  <noun:@condition> [<status-noun>] !
  <noun:@harm> !

gauge: |
  the (number | amount) of <noun:@resource> [<holder>] bare=yes => goods()
  [[all [of] | each of] <owner:owner> | the | that] [own] [current | total | entire | whole] <noun:@resource> [<gauge-noun> | <counter-noun>] [(of | on) <owner:who>] bare=yes => goods()
  [<owner:owner> | the | that] <noun:@unit> bare=yes !2 => goods()
  (that amount | the amount [<doer> [would] (<common-verb> | @verb)] !) pronoun=yes bare=yes => goods()
  [all | the | any] <v:@unit> [that] <dealing> bare=yes => goods(absent, 'the amount' if mention(each_time(u, o)) else absent)
  <owner:possessor> [own] pronoun=yes bare=yes !4 => goods()

dealing: <u:person> [would] (~take | ~suffer | ~receive) | <o:person> [would] (~deal | ~do) | (dealt | done) (to <u:person> | by <o:person>)

state: |
  [<owner:owner> [own] | a | an | the] <noun:@condition> [<status-noun>] [of <owner:who>] => goods()
  [the] <status-noun> <noun:@condition> | [the | a | an] <noun:@card> [~card] ! => goods()

# Conditions spoken of as a class: "any Condition other than Tired".
statuses: |
  (<every-word> | any | !) [of] [<owner:owner> | the] [other other=yes] <k:@statuses> [<exception>] => conditions(k, 'every', but)
  (a | an | one | any one | another other=yes) [of <owner:owner>] [other other=yes] <k:@statuses> [<by-choice>] [<exception>] => conditions(k, 'one', but)
  <n:number> <k:@statuses> [<by-choice>] => conditions(k, 'one', absent, n)
  (that | the (chosen | named | same)) <k:@statuses> => conditions(k, 'that')

exception: "[,] (<except-word> | that is neither | which is neither) <but:states> [,]"

# Slots of a game's own wordings. The rules named own-* are added from its `says`.
who-slot: <who>
owner-slot: <owner>
counting: |
  [another] <n:quantity> [<extra-word> !] => n
  another | (a | an | one) (second | third | <extra-word>) => 1
uncounted: "[a number of | an amount of] [<extra-word>]"
equalling: |
  [,] <equal-to> <n:amount> => n
amount-slot: "[+ !] <quantity>"
any-slot: |
  <who> | <quantity> | <word-slot>
word-slot: |
  [a | an | the] (<w:@condition> | <w:@card> | <w:@copy> | <w:@resource> | <w:@type> !) [<status-noun> | <counter-noun>] !-1 => w
  [a | an | the] <w:@plain> !2 | <w:@step> ! | <w:@filler> !3 => w
own-subject: <subject:who> <helper>*
several: |
  <n:count> => n
determiner: a | an | the | your | their | its | his | her | our | his or her | one
