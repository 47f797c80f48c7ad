# Clauses: who does what to whom. The class of the verb, not the grammar, says which way a thing moves.

clause: |
  [<subject:who>] <helper>* <predicate>
  [<subject:who> [:]] <helper>* <own-predicate> <trailer>* !-2
  <own-clause> <trailer>* !-2
  (each | every) <scale:scaled> <helper>* <predicate> source=yes !
  <source:source> <helper>* (<predicate> | <own-predicate>) !2
  [<causer:who>] <helper>* <causing> <subject:who> [to] <helper>* (<predicate> | <own-predicate>) caused=yes
  <goods:goods> <side>* [,] <helper>* (~be | ~get | ~have been) <helper>* <verb:verb> (<side> | by <subject:who>)* voice=passive
  <goods:one-gauge> <helper>* ~equal <to:amount> voice=middle class=set
  <goods:goods> [<place>] <helper>* <verb:common-verb> [<to:amount>] <side>* voice=middle !
  <goods:one-gauge> <helper>* (= | ~be <helper>*) <to:amount> voice=middle class=set
  [<subject:who> [: | , | —]] <helper>* <goods:signed-goods> <side>* signed=yes !-1
  [<subject:who> [: | , | —]] <goods:one-gauge> [:] <sign> <by:amount> <side>* signed=yes
  (for | (at | for) (a | the) (cost | price | fee | sum | payment | bribe | toll) of | in exchange for | (on | after | for) [the] (payment | expenditure | sacrifice) of) [either] <goods:counted-goods> class=pay first=yes !3
  <goods:counted-goods> (→ | : | for | = | ~buy) <price:goods> class=pay !2
  (~cost | price | this [@plain | @unit] ~cost) [:] <goods:goods> class=pay
  <target:gauge> <having> <goods:counted-goods> class=give !
  [<subject:who> (: | —)] <goods:goods> <side>* elided=yes !3
  <subject:who> (: | —) <helper>* <predicate>
  <subject:who> <goods:counted-goods> elided=yes !4
  [<subject:who>] <helper>* (<playing> | ~suffer | !) [a | an | the] <deed:@step> [~action] [[on | against | at] <object:who>]
  [<subject:who>] <helper>* <playing> [one of the] [<quantity:quantity>] <deeds:@deeds>
  [<subject:who>] <helper>* <choosing> the same <kind> [twice | more than once | again] distinct=yes
  [<subject:who>] must <choosing> different <kind> not=yes distinct=yes
  [<subject:who>] <helper>* ~end (the | this | your) <ended:@step> | (the | this | your) <ended:@step> <helper>* ~end
  (nor | neither) ~be <subject:who> [any longer] <goods:states> [any longer] class=cease
  (so | as) (~do | ~be) <subject:who> echo=yes
  <subject:who> <helper>* ~do (the same | likewise | so too | too | as well) echo=yes

predicate: |
  <verb:verb> [<object:who>] <side>* ([<linking>] <goods:goods> | by <by:amount> [<counter-noun>]) <side>*
  <verb:verb> [<object:who>] (<filler> | <particle>)* <goods:goods> (<filler> | <side>)*
  (~be | 's | ~grow | ~turn | ~go | ~fall | ~feel | ~get) <helper>* [<affected>] <goods:states> <side>* class=become !-1
  ~be <helper>* neither <goods:states> <side>* class=cease
  (~remain | ~stay) <goods:states> <side>* class=become
  <verb:verb> <filler> <filler> <filler>* !3
  <verb:own-verb> (<object:who> | <side> | <filler>)* !2
  (~be | ~get) <helper>* <verb:verb> [[<linking>] <goods:goods>] (<side> | <filler>)* voice=receiving
  <verb:inflicting> ((, | and | , and | or either=yes) <verb:inflicting>)* <object:who> <side>*
  no longer (<having> | ~suffer [from] | ~count as | ~be <affected>) <goods:goods> <side>* class=cease
  <having> <goods:states> <side>* class=become !3
  now <having> <goods:goods> <side>* class=have
  <verb:inflicting> <side>* voice=intransitive !5
  <verb:unknown-verb> [<particle>] [<object:who> [with | for | of]] <goods:counted-goods> <side>* !5
  <verb:unknown-verb> <goods:bare-number> [<particle>] <side>* !5
  <verb:unknown-verb> [<particle>] <goods:one-gauge> <side>* !6
  ~be <verb:unknown-verb> [<linking>] <goods:counted-goods> <side>* !5

verb: <common-verb> | <own-verb> !
own-verb: <word:@verb>
inflicting: <word:@inflicts>
unknown-verb: class=unknown @plain
linking: of | from | with | for | by | as | <affected>
affected: (affected | afflicted) (by | with) | suffering from | in | on | in a state of | under [the ~effect of]
particle: up particle=up | down particle=down | back particle=back | away particle=away | off particle=off | out particle=out | over particle=over | in particle=in ! | forward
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
  either either=yes
  would would=yes
  , (<if-wished> | if <doer> [so] <wishing>) , may=yes
  , (<mere-adverb> | <if-able>) ,
  , (but | though) (~be not (required | obliged | forced) to | need not | ~do not have to) ,
  [,] at <at:owner> (option | discretion) [,] may=yes

# What may follow a verb or its goods, in any order.
side: |
  <place>
  by <by:amount> [<counter-noun>]
  (up particle=up | down particle=down | back particle=down | forward particle=up) <by:amount> [<counter-noun>] !
  <by:amount> (~space | ~step | ~notch | ~level) !2
  [back | up | down] (to | at | equal to | the same as | to be | so that it ~equal | to match) <to:amount> [<counter-noun>]
  to [its | your | their | the] (full | maximum | max) to=full
  (in | by) half [of (its | their) (total | value)] halved=yes
  (for | into | to !3 | with | in exchange for | in return for) <price:counted-goods> [(each | apiece | a piece | per <noun>) unit-price=yes !-1] !
  [,] (at | at a (price | cost | rate) of | paying) <price:counted-goods> (each | apiece | a piece | per <noun>) unit-price=yes
  (for | into | with | in exchange for) <price:states> !
  [,] <rounding> | [,] <cap> | [,] <scale:scale>
  <particle> ! | <mere-adverb> | @adverb | each | <if-able> | <supply> !
  instead [of <replaced:goods>] instead=yes
  (anymore | any more | any longer | no more | no longer) ceased=yes
  <repeat:times>

trailer: |
  [,] <rounding> | [,] <scale:scale> | <mere-adverb> | @adverb | each | <if-able> | instead instead=yes | <repeat:times>

place: |
  (to | on | into) <target:gauge>
  (from | off) <origin:gauge>
  (to | on | at | into | in | for ! | against) <recipient:who> [<stores>]
  (from | off | off of | out of | away from) <donor:who> [<stores>]
  (to | on | into | in) <recipient:owner> <store> sink=yes
  (from | off | out of) <donor:owner> <store>
  (with | toward | towards | among | between) <other:who> !

stores: "'s <store>"
store: "[own] (<gauge-noun> | @plain [@plain])"

# Where things come from and go to, which scripts do not model.
supply: |
  (from | on | out of | off) (the | a | an) @plain [@plain] [@plain]
  (to | into | in) (the | a | an) @plain [@plain] [@plain] sink=yes
  (of | from | off) (the top of | the bottom of) (the | your | their) @plain [@plain] | of (the | your | their) [@plain] (deck | pile | stack | bag)
  from (hand | play | supply | stock | anywhere) | to (hand | supply | stock)
  (at random | face (up | down) | of (your | their) (choice | choosing))

# A subject that is only the card's own colour: "the blast deals...".
source: (this | the | a | an | your) @plain [@plain] [@plain] | this [@unit] | it

goods: |
  [either either=yes | both | (your | their | its | a) (choice | pick) of either=yes] <item:item> (<goods-joint> <later-item>)*
  [either either=yes] <item:item> , <later-item> (, <later-item>)* , (or | nor) <later-item> or=yes
  neither <item:named-item> nor <item:named-item> not=yes

counted-goods: <item:counted-item> (<goods-joint> <item:counted-item>)*
states: "[either] <item:state> ((<goods-joint> | , or or=yes) <item:state>)*"
bare-number: <item:counted-only>
counted-only: <quantity:amount>
one-gauge: <item:gauge>
signed-goods: <item:signed-item>
signed-item: <sign> <counted-item> | <sign> <quantity:amount> !3
sign: + sign=plus | - sign=minus
goods-joint: ", ! | @spaced-plus | [,] (and | plus | as well as | along with | and also) | (or | nor | / | , or !6 | , nor) or=yes"
later-item: <item:unsigned-item> | <item:signed-item> !4

item: |
  <named-item>
  [<sign>] [another] <quantity:quantity> [<extra-word>] !2
  (a | an) <extra-word> one one=yes !
  (a second | another | another one | one more | a third) [one] one=yes !2
  (it | them | this condition | that condition | this status | this effect | this token) pronoun=yes !
  (it all | them all | all of (it | them) | everything | the rest | the lot) pronoun=yes all=yes !

named-item: <sign> <counted-item> | <unsigned-item>

unsigned-item: |
  <counted-item> | <state> | <gauge>
  <everything> [<owner:owner>] [current | remaining | stored | unspent | accumulated] <noun> [<holder>] all=yes
  no <noun> none=yes
  <statuses>

counted-item: |
  [another | (a | an) <extra-word>] <quantity:quantity> <measured> [[,] <rounding>]
  <offset:margin> <measured> than <quantity:amount>
  <quantity:that-many> <measured> <offset:offset>
  <quantity:quantity> (fewer | less) <noun> sign=minus
  (a | an | one) <extra-word> <noun> one=yes
  another <noun> one=yes
  <noun> (x | × | :) <quantity:number>
  <noun:@resource> <quantity:number> !
  [a number of | an amount of] [<extra-word>] [<colour>] <noun> [<place>] [,] <equal-to> <quantity:amount>
  [<factor:factor>] as (many | much) [<colour>] <noun> [<place>] as <quantity:likeness> [[,] <rounding>]
  as (many | much) [of <owner:owner>] <noun> as <doer> (<wishing> | will | can spare) [to] free=yes
  (whatever | whichever | however (many | much) | any) [(amount | number | quantity) of] <noun> [that] <doer> (<wishing> | will) [to] free=yes
  <fraction:fraction> [of] [<owner:owner>] [current | remaining | total] <noun> [<holder>] [[,] <rounding>]

that-many: (that | this | as) (many | much) earlier=yes
margin: <number> (more | (fewer | less) sign=minus)
offset: "[,] (plus | minus sign=minus | less sign=minus) <number> [more | extra]"

measured: |
  [<extra-word>] [<counter-noun> of | in | worth of] [<colour>] <noun>
  [<extra-word>] [<counter-noun>] of <owner:owner> [<colour>] <noun>
  <owner:owner> <noun> !
  of (them | it | those | these) pronoun=yes

colour: "@plain !2 | @filler !"
equal-to: equal to | equivalent to | matching | equalling | equaling | equal in number to | worth | =
everything: all | all of | every | each | every last | any and all | any | the whole of | the rest of | whatever
holder: |
  [that | which] <owner:who> [currently | still | now] <having>
  (on | of | in | at | held by | owned by | belonging to) <owner:who>
  (in | on) <owner:owner> <store>

noun: |
  <noun:@resource> [<counter-noun> | <gauge-noun>]
  <noun:@resource> (damage | loss) sign=minus
  <noun:@unit> (~draw | ~pick)
  <noun:@unit> [<counter-noun>]
  <noun:@condition> [<status-noun>] !
  <noun:@harm> !
  <unknown:unknown-name> [<counter-noun>] !3
  <unknown:@plain> !6

unknown-name: "@name [@name]"

gauge: |
  the (number | amount) of <noun:@resource> [<holder>] bare=yes
  [<owner:owner>] [own] [current | total | entire | whole] <noun:@resource> [<gauge-noun> | <counter-noun>] [(of | on) <owner:who>] bare=yes
  <owner:owner> <unknown:unknown-name> bare=yes !4
  [<owner:owner>] <noun:@unit> bare=yes !2
  <owner:possessor> [own] pronoun=yes bare=yes !2

state: |
  [<owner:owner> [own] | a | an] <noun:@condition> [<status-noun>] [of <owner:who>]
  [the] <status-noun> <noun:@condition>
  [the | a | an] <noun:@card> !
  [<owner:owner>] <unknown:unknown-name> [<status-noun>] !4

# Conditions spoken of as a class: "any Condition other than Tired".
statuses: |
  (<every-word> | any) [of] [<owner:owner>] [other other=yes] <class:@statuses> [<exception>] how=every
  [<owner:owner>] [other other=yes] <class:@statuses> [<exception>] how=every !
  (a | an | one | any one | another other=yes) [of <owner:owner>] [other other=yes] <class:@statuses> [of (your | their) choice] [<exception>] how=one
  (that | the (chosen | named | same)) <class:@statuses> how=that

exception: "[,] (<except-word> | that is neither | which is neither) <except:states> [,]"

# Slots of a game's own wordings. The rules named own-* are added from its `says`.
who-slot: <who:who>
owner-slot: <who:owners>
owners: <person:owner>
counting: "[another] <amount:quantity> [<extra-word>]"
amount-slot: <amount:quantity>
any-slot: <who:who> | <amount:quantity> | <thing:state> | [a | an | the] <word:@plain> ! | <word:@step> ! | <word:@filler> !2
own-subject: <subject:who> <helper>*
determiner: a | an | the | your | their | its | his | her | our | his or her | one
