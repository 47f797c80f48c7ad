# Whom a clause is about: people, cards and piles.

who: |
  <person>
  [both] <a:person> [,] and <b:person> => [a, b]
  <a:person> , <b:person> [,] and <c:person> !2 => [a, b, c]
  (you both | you each | both of you | each of you | the two of you) !-1 => both()
  <a:person> or <b:person> => either_of(a, b)
  [the rest of | all of | the (whole | entire) of] <p:owned-pile> ! => mention(p)
  <p:piles> ! => mention(p)
  <a:person> , <b:one-pile> [,] and <c:one-pile> => [a, b, c]
  <a:person> and <b:owned-pile> => [a, b]
  half [of] <d:owned-pile> [[,] <r:rounding>] => mention(some(share(len(d), 2), d))
  ([both [of]] <o:owner-word> (neighbours | neighbors) | the <any-kind> (to | on) <o:owner> left and [[to | on] <owner-word>] right) => [left(o), right(o)]
  (the <any-kind> | those | both <any-kind>) (next to | beside | on either side of | adjacent to) you | [both] (adjacent | neighbouring | neighboring) players => [left(you), right(you)]

person: |
  (you | yourself) => you
  (me | i | myself | self) => reading(you, mention(this))
  (your | this) [own] <d:described> => own(d)
  (the | !) <acting> <k:kind> => reader(k)
  (the | whoever) [<any-kind> who] ~play <this-card> => reader()
  the <any-kind> (playing | using | who <playing>) <this-card> => reader()
  (the | its | <this-card> 's) (user | caster | bearer | wielder) => reader()
  (the | its | their) (~owner | ~holder | ~controller) => mention(owner_of())
  <c:person-name> 's (~owner | ~holder | ~controller) => mention(owner_of(c))
  the (~owner | ~holder | ~controller) of <c:person> => mention(owner_of(c))
  <this-card> => mention(this)
  <this-card> (from | in) <p:pile> !-1 => mention(this_in(p))
  (we | us | ourselves) => mention(each(generic('teams')))
  (it | they | them [all] | he | she | him | her | he (or | /) she | him (or | /) her | themselves | itself | themself | himself | herself) => that()
  (each | all | both | every one) of (them | those | these) => that()
  (each | all | both | every one) of (those | these | the <singled>) <k:kind> => that(k)
  (that | those | these | said | such | the said | that same | the same | (the | each) <singled> | each such) <k:kind> => that(k)
  (that one | each one | the same one | the chosen one | those chosen | both) ! => that()
  (that | those) <skipped:@plain> [<skipped:@plain> | <any-kind>] !3 => that()
  the (attacker | actor | aggressor | user) => field_of('attacker') or actor
  the (target | victim | defender) ! => mention(field_of('target') or field_of('victim') or field_of('defender') or that())
  [the | our | your] [whole | entire] <k:@single> => mention(each(group(k)))
  the <d:described> => the(d)
  (the <any-kind> | whoever is) (to | on) <o:owner> left => mention(left(o))
  (the <any-kind> | whoever is) (to | on) <o:owner> right => mention(right(o))
  the next @role ! | the next @people ! => mention(left(you))
  the previous @role | the previous @people => mention(right(you))
  <o:owner-word> left [hand] (neighbour | neighbor) => mention(left(o))
  <o:owner-word> right [hand] (neighbour | neighbor) => mention(right(o))
  <coming> !
  (the rest | the (others | other | remainder) | the (remaining | other) ([<handled>] @cards | one | ones | @number [@cards]) | the rest of (them | the [<singled>] @cards) | all others | any others | what ~remain) !-1 => mention(rest())
  <d:leader> !3 => mention(each(d))
  <p:party> => mention(p)

# A description, and how many of those who fit it.
party: |
  (everyone | everybody) [at the table] <d:anybody> => each(d)
  whoever <d:whoever> => each(d)
  (someone | somebody | anyone | anybody | any one person) <d:anybody> => indefinite(d)
  (nobody | no one | none of you) <d:anybody> => nobody(d)
  none of (them | those [<any-kind>]) => nobody(that())
  (each | all | every one) of (you | us) => each(generic('players'))
  <except-word> (you | yourself) , <every-word> <d:described> => each(other(d))
  [all] the rest of (the | your) <d:described> => each(other(d))
  <every-word> [of] [the] [<total>] <d:described> => each(d)
  <every-word> [of] <d:owned> => each(d)
  (a | an | any | target | a target) [single | lone] <d:described> => indefinite(d)
  (another | any other) [one] [target] <d:described> => indefinite(other(d))
  (a | one) random one ! => at_random(selection())
  another [one] of <d:owned> => indefinite(other(d))
  (another | a different one | a second one | another one) !2 => one(other(same_kind()))
  [any | exactly | just | only | at least !2] <n:count> [single] <d:pool> => some(n, d)
  <n:count> (different | separate) <d:pool> !-1 => some(n, d)
  a (pair | couple) of <d:described> => some(2, d)
  one !3 => reading(some(1, selection()), some(1, cards('hand')))
  (any | all | those) [of (them | those)] <d:whichever> => each(d)
  (that many | the same number of) <d:pool> => some(earlier(), d)
  half [of] <d:pool> [[,] <r:rounding>] => some(share(len(d), 2), d)
  [each of] up to (that many | the same number of) <d:pool> => up_to(earlier(), d)
  all <d:described> (but | except) <n:count> => some(len(d) - n, d)
  all (but | except) <n:count> <d:pool> => some(len(d) - n, d)
  [each of] (up to | at most | no more than | as many as | a maximum of | not more than | @zero (- | to)) <n:count> <d:pool> => up_to(n, d)
  [each of] one or <n:count> <d:described> => up_to(n, d)
  [each of] <any-number-of> <d:pool> => any_number(d)
  (as many <d:pool> as <doer> <wishing> | any <d:part>) => any_number(d)
  as many <d:described> as <n:likeness> ! => some(n, d)
  [a number of] <d:described> <equal-to> <n:amount> ! => some(n, d)
  [a number of] @cards (from | off) the top of <p:pile> <equal-to> <n:amount> => top(p, n)
  (whichever | any) <d:described> <doer> <wishing> => bare(d, 'any')
  some <d:described> !-1 => bare(d, 'any')
  no <d:described> => nobody(d)
  (your | their | the) first <d:described> <in-a-period> => once(period, indefinite(d))
  <top-cards>
  (the | your | their | !) (top | topmost | leftmost | first !) <d:sort> (of | from | in | on) <p:pile> => top(lying(d, p))
  (the | your | their) (bottom | bottommost | rightmost) <d:sort> (of | from | in | on) <p:pile> => bottom(lying(d, p))
  the bottom [<n:count>] [@cards] (of | from | in | on) <p:pile> !-1 => bottom(p, n or 1)
  (a | an | the | <n:count>) @cards (from | off) the top of <p:pile> !-1 => top(p, n or 1)
  (a | an | the | <n:count>) @cards (from | off) the bottom of <p:pile> !-1 => bottom(p, n or 1)
  up to <n:count> @cards (from | off) the top of <p:pile> !-1 => top(p, number(0, n))
  (the | your | their) top [<n:count>] @cards => top(place('deck'), n or 1)
  <o:person-name> 's top [<n:count>] @cards => top(place('deck', o), n or 1)
  (the | all | any) <singled> <d:described> => selection(lying_in('anywhere', d))
  [the] <p:@pile> !2 => place(p)
  <d:described> !2 => bare(d)
  <d:owned> !2 => bare(d)

top-cards: |
  (the | !) (top | topmost) [<n:count>] [@cards] (of | from | in | on) <p:pile> !-1 => top(p, n or 1)
  the [<n:count>] @cards (on | at) [the] top of <p:pile> !-1 => top(p, n or 1)
  the <n:count> (top | topmost) @cards (of | from | in | on) <p:pile> !-1 => top(p, n)
whichever: |
  (that | which) <p:predication> => where(on(member, 'p'), selection())
  (with | costing) <p:priced> => where(on(member, 'p'), selection())
pool: |
  [of the | of | the] [target] <described>
  [of] <owned> | of <owned-pile> !
  <part>
  of <top-cards>
part: |
  [of] (them | those | these) => selection()
  of (those | these | the <singled>) <d:described> => selection(lying_in('anywhere', d))
owned: |
  <o:owner-word> [own] <d:described> => owned(d, o)
  <o:person-name> 's [own] <d:described> => owned(d, o) if o else absent
anybody: |
  [<mod:else>] <mod:qualifier>* => generic('players')
else: |
  else => other(it)
whoever: |
  <p:predication> => where(on(member, 'p'), generic('players'))
total: "@number"
singled: chosen | selected | named | targeted | affected | designated | aforementioned | <handled> | attacked
this-card: this [<card-noun> | one | @unit | @type [@cards] | @cards | @plain !4] | [the] @self [@cards] ! | here !
any-kind: "@role | @people | @type | @cards | @single | one"

described: |
  <mod:adjective>* <k:kind> <mod:qualifier>* => k

adjective: |
  <other-word> [, <other-word>] late=yes => other(it)
  (single | target | currently | available | individual | eligible | living | additional | extra | chosen !) => it
  (friendly | allied | fellow) => side(it, 1)
  (enemy | opposing | rival | hostile | opponent !) => side(it, 0)
  (random | randomly <choosing>) => chosen_by(it, chance)
  <c:@condition> => where(has(member, c))
  <c:@condition> (, <c:@condition>)* [,] or <c:@condition> => where(has(member, c))
  non <c:@condition> => where(not has(member, c))
  <r:@marked> ! => where(has(member, r))
  <r:@unmarked> => where(not has(member, r))
  (<p:@piled> ! | <p:@pile> !3) => lying(it, place(p))
  (in play | active !3) => in_play(it)
  owned !2 => owned(it, you)
  [@column] <t:@type> [(, <t:@type>)* [,] (or | and / or | /) <t:@type>] [@column] ! => where(typed(t))
  (<t:@untype> | non <t:@type>) [,] => where(not typed(t))
  <stat-pair>
  (<n:@number> [-] <r:@resource> | <r:@resource> [-] <n:@number>) ! => where(level(member, r) == n)
  (<n:@number> <or-more> [-] <r:@resource> | <r:@resource> <n:@number> <or-more>) => where(level(member, r) >= n)
  (<n:@number> <or-less> [-] <r:@resource> | <r:@resource> <n:@number> <or-less>) => where(level(member, r) <= n)
  <n:@number> <r:@resource> <or-less> => where(level(member, r) <= n)
  <n:@number> <r:@resource> <or-more> => where(level(member, r) >= n)
  (cheapest | least expensive) late=yes => least(it, 'cost')
  (most expensive | costliest) late=yes => most(it, 'cost')
  lowest <r:@resource> late=yes => least(it, r)
  highest <r:@resource> late=yes => most(it, r)
  strongest late=yes => most(it, paired(0))
  weakest late=yes => least(it, paired(0))
  (cheaper | less expensive) => where(level(member, 'cost') < level(that(cards('anywhere')), 'cost'))
  (costlier | more expensive) => where(level(member, 'cost') > level(that(cards('anywhere')), 'cost'))
  (trashed | scrapped | exhausted | exiled | banished | purged) !2 => lying(it, place('trash', you))
  (revealed | drawn) ! => lying(it, selection())
  discarded !2 => lying(it, place('discard'))
  <r:@resource> !4 => where(has(member, r))
  set aside => lying(it, place('aside'))
  <skipped:@plain> !4 => it

stat-pair: |
  <a:@number> (/ | ;) <b:@number> !-3 => where(level(member, paired(0)) == a and level(member, paired(1)) == b)
types: |
  <t:@type> [(, <t:@type>)* [,] (or | and / or | /) [a | an] <t:@type>] => t

kind: |
  <k:@role> | <k:@single> !3 => group(k)
  <k:@people> => generic(k)
  @cards => cards('hand')
  (non <t:@type> | <t:@untype>) !2 => where(not typed(t), cards('play'))
  ([~copy of] @self | ~copy of this [@cards]) ! => only(cards('anywhere'), reading(own_name, this))
  <p:@piece> !3 => pieces_in(p)
  (~permanent | ~object ! | target !4) => cards('play')
  <t:types> [~token] => of_type(t)
  <t:types> @cards => where(typed(t), cards('hand'))
  <t:@type> (, <t:@type>)* [,] and [each] <t:@type> !2 => of_type(t)
  <t:@type> (, <t:@type>)* [,] and <t:@type> @cards !2 => where(typed(t), cards('hand'))
  [~copy of] <c:@copy> @type* [@cards | ~token] => copies(c)
  (<c:@copy> | <c:@type> !) (, <c:@copy>)* [,] (or | and / or | and !2) [a | an] (<c:@copy> | <c:@type> !) [@cards] => only(cards('anywhere'), c)
  (<a:@role> | <p:@people>) or <t:@type> | <t:@type> or (<a:@role> | <p:@people>) => pool([group(a) if a else generic(p), where(typed(t), cards('play'))])
  <v:own-value> !2 => pool(v)

qualifier: |
  [,] of <o:owner> [own] (choice | choosing) [, !] => chosen_by(it, o)
  of choice => it
  [that | whom | who] you (<choosing> | <wishing>) => chosen_by(it, you)
  [that | whom | who] they (<choosing> | <wishing>) => chosen_by(it, whose())
  [,] <choosing> by <o:person> [,] => chosen_by(it, o)
  , <o:owner-word> (choice | pick) [,] => chosen_by(it, o)
  [,] [<choosing>] (at random | randomly) => chosen_by(it, chance)
  (in the game | at the table | present | aboard | on board | in the (room | party | group | fight)) => it
  (in | of | on | aboard) (the | your) @single => it
  [that ~be | which ~be] <in-play> => in_play(it)
  [(that | which) ~be] [currently | already | left | remaining | held | available] (in | from | of ! | on | out of | off) <p:pile> !-1 => lying(it, p)
  ([from] among (them | those [@cards] | the [<singled>] @cards) | from (the <singled> @cards | it | them | there) | in it | there !2) => lying(it, selection())
  [that | which] [~be | <doer> [~have] [just]] <handled> <this-way> => lying(it, selection())
  [that | which] [<o:person> [~have] | ~be] [already] <v:done-word> <ago:so-far> !-2 => done_to(it, o, ago)
  [that | which] [<doer> [~have] | ~be] set aside [(with | by) <this-card>] => lying(it, place('aside'))
  [that | which] <o:person> (~control | ~have <in-play> !-2) => owned(it, o, 'play')
  [that | which] <o:person> (~have in hand | ~be holding | ~hold) => owned(it, o, 'hand')
  [that | which] <o:person> (~have | ~own) ! => owned(it, o)
  from <o:person> !3 => owned(only_cards(it), o)
  (belonging to | (that | which) ~belong to) <o:person> => owned(it, o)
  (of yours | under your control) => owned(it, you, 'play')
  [that] you (~cast | ~play | ~buy) ! => owned(it, you)
  (controlled | owned) by <o:person> => owned(it, o, 'play')
  [that | which] you ~do not control => owned(it, generic('rivals'), 'play')
  [,] <except-word> (you | yourself | themselves | itself | <this-card> | the <acting> <any-kind> | your own | yours) [,] late=yes => other(it)
  [,] <except-word> @self [,] !-1 late=yes => reading(other(it), where(not typed(own_name)))
  [,] <except-word> (that one | it | them | the first | (that | the chosen) <any-kind> | the target) [,] => other(it)
  [,] <except-word> [a | an] <d:sort> [,] ! => where(not fits(member, lying_in('anywhere', d)))
  [,] <including-word> (you | yourself | your own | themselves | this one | itself | <this-card> | the <acting> <any-kind>) [,] => other(it, 0)
  [,] <including-word> (your | an | each) @people 's [,] => owned(it, generic('players'))
  , (and | which) that ~include you [,] => other(it, 0)
  [,] (you | yourself | the <acting> <any-kind>) (included | among them | too | as well | and all) [,] => other(it, 0)
  [,] (you | yourself) (excluded | excepted) [,] => other(it)
  [,] (except | except for | other than | excluding | but) (those | any | ones | one) <r:relative> [,] => where(not on(member, 'r'))
  (with | who <having> | that <having>) <extreme> late=yes
  (with | who <having> | that <having>) more <r:@resource> than <w:who> [~do | ~have] => where(level(member, r) > level(w, r))
  (with | who <having> | that <having>) (fewer | less) <r:@resource> than <w:who> [~do | ~have] => where(level(member, r) < level(w, r))
  [(that | which) ~be] neither [a | an] <a:@type> nor [a | an] <b:@type> [@cards] !-2 => where(not typed([a, b]))
  (with <t:@type> !2 | (with | of) [the | a | an] <t:@type> (<trait-noun> | @column)) => where(typed(t))
  [that ~be | which ~be] <p:@piled> [by <o:person>] ! => lying(it, place(p, o))
  ((at | in | on) (this | the same) <r:@resource> | <r:@here>) !-1 => where(level(member, r) == level(this, r))
  (at | in | on) <o:owner-word> <r:@resource> ! => where(level(member, r) == level(o, r))
  (named | called) <c:@copy> => only(it, c)
  <r:relative> => where(on(member, 'r'))

leader: |
  (most | highest) <s:stat> => most(generic('players'), s)
  (fewest | least | lowest) <s:stat> => least(generic('players'), s)
extreme: |
  the (most | highest | greatest) <s:stat> => most(it, s)
  the (fewest | least | lowest) <s:stat> => least(it, s)
stat: |
  <r:@resource> [<counter-noun>] => r
  <cost-word> ! => 'cost'
  @cards [in [their] hand !-2] => 'hand'
  @cards in [their] <p:@pile> !-2 => p

done-word: played | play !2 | <spent-word> | @verb
sort: |
  <mod:adjective>* <k:kind> => k
in-play: in play | on the (board | battlefield | table | field)

relative: |
  (who | that | which) <predication>
  (with | holding | having | carrying | of !) <holdings>
  (without | lacking) <h:holdings> => not h
  whose <r:@resource> [<gauge-noun>] <mod:comparison> => level(it, r)
  costing <price>
  (with | of) <priced>
  worth <holdings>
  [not not=yes] <own-state> !

price: |
  <mod:exact-bound> [@resource] => level(it, 'cost')
  <mod:split-price> => level(it, 'cost')
priced: |
  (the same | equal | an equal) <r:@resource> [as <c:person>] => level(it, r) == level(c or that(cards('anywhere')), r)
  [a | an] (equal or (lesser | lower | less) | (lesser | lower) or equal | the same or (lesser | lower)) <r:@resource> => level(it, r) <= level(that(cards('anywhere')), r)
  [a] (lesser | lower) <r:@resource> [than <c:person>] => level(it, r) < level(c or that(cards('anywhere')), r)
  [a] (greater | higher) <r:@resource> [than <c:person>] => level(it, r) > level(c or that(cards('anywhere')), r)
  [a] (printed | base) <r:@resource> [of] <mod:exact-bound> => level(it, r)
  [a | an] <cost-word> [of] <mod:exact-bound> ! => level(it, 'cost')
  [a] [printed] ~cost [of] <mod:split-price> => level(it, 'cost')
split-price: |
  <n:amount> @resource <or-more> => it >= n
  <n:amount> @resource <or-less> => it <= n
  [from | between] <a:number> @resource (to | and | -) <b:number> @resource => a <= it <= b
  (up to | at most) <n:count> [@resource] (more | higher | greater) <c:compared> => it <= c + n
  [exactly] <n:count> [@resource] (more | higher | greater) <c:compared> => it == c + n
  [exactly] <n:count> [@resource] (less | lower) <c:compared> ! => it == c - n
  (less | fewer) <c:compared> => it < c
  more <c:compared> => it > c
  (the same [amount] as | as much as) <c:person> => it == level(c, 'cost')
compared: |
  than <c:person> [~do | ~cost] !-2 => level(c, 'cost')
  ! => level(that(cards('anywhere')), 'cost')

pile: |
  <one-pile> | <piles> | <top-cards> !2
one-pile: |
  <owned-pile>
  a <p:@pile> => place(p, one(generic('players')))
  ([the] [face (up | down)] | a face (up | down)) <p:@pile> [~pile !] => place(p)
  play ! => place('play', reading(absent, you))
  the (board | battlefield | table | field) ! => place('play')
  (that | the same) @pile => pile_of(that(cards('anywhere')))
  (any | all) <p:@pile> => place(p, generic('players'))
  (each | every) <p:@pile> => place(p, each(generic('players')))
  (the <c:@copy> | <this-card> 's) [supply] (~pile | ~stack) ! => stock_of(c or own_name)
  ((its | their) [supply] ~pile | the supply) ! => place('supply')
piles: |
  <o:owner> [own] <p:@pile> (, <p:@pile>)* [,] (or | and | and / or) <p:@pile> !-1 => place(p, o)
  <a:one-pile> (, <a:one-pile>)* [,] (or | and | and / or) [in | from] <a:one-pile> => pool(a)
owned-pile: |
  <o:owner> [own | entire | whole] [face (up | down)] <p:@pile> => place(p, o)
  the <p:@pile> of <o:person> ! => place(p, o)
  <o:owner> side of (the board | the battlefield | the table | the field) => place('play', o)

possessor: |
  <person> 's
  yours => you
  theirs => that()

owner: |
  <owner-word>
  <person> 's
  [the] <k:@single> ! => mention(each(group(k)))

owner-word: |
  your => you
  my => reading(you, this)
  our => each(generic('teams'))
  (their | its | his | her | his (or | /) her) => whose()

# One who can stand before "'s" without the rule for `person` beginning with itself.
person-name: |
  <this-card> => this
  (that | the <singled>) <k:kind> => that(k)
  (your | each | the | all | every) <k:@people> => owning(generic(k))
  (each | all | every) other <k:@role> => other(group(k))
  (each | all | every | your | !2) <k:@role> => owning(group(k))
  (a | an | any | target | chosen) (<k:@role> | <g:@people>) ! => mention(one(group(k) if k else generic(g)))
  (another | any other) (<k:@role> | <g:@people>) => mention(one(other(group(k) if k else generic(g))))
