# What is done to cards, in a game that has piles. `self` is the subject of the clause.

on-cards: |
  ~discard <c:cards> [(into | to) (your | their | the) [face up] @pile] => discard(lying_in('hand', c))
  ~discard (down to | until <o:person> (~have | ~hold) [only]) <n:count> [@cards] [in [your | their] hand] => discard(some(len(place('hand', o)) - n, place('hand')))
  ~discard (your | their) (hand | @cards) down to <n:count> [@cards] => discard(some(len(place('hand')) - n, place('hand')))
  <p:@piling> <c:cards> ! => move(reading(lying_in('hand', c), c), place(p))
  ~search <p:top-cards> for <w:who> !-3 => [searched(p), lying_in(mention(p), w)]
  <choosing> <c:cards> to <carrying> <destination> !-2 => move(c, p, end or 'top')
  <choosing> <c:cards> to discard !-2 => discard(lying_in('hand', c))
  <choosing> <c:cards> for (them !-1 | <w:person>) to discard !-2 => discard(lying_in(place('hand', w or that(generic('players'))), c))
  <choosing> <c:cards> to <trashing> !-2 => trash(reading(lying_in('hand', c), c))
  ~mill <n:quantity> [@cards] => discard(top(place('deck'), n))
  <trashing> <c:cards> => trash(rather(lying_in(zone_of('trash'), c), c, lying_in('hand', c), lying_in('own play', c)))
  ~remove <c:cards> from the game => trash(c)
  ~destroy <c:cards> => dispose('destroy', c)
  ~sacrifice <c:cards> => dispose('sacrifice', lying_in('own play', c))
  <carrying> <m:placed> ((, | [,] and | , then) <m:placed>)* => m
  <carrying> <c:cards> <destination> <k:@keyword> => [move(c, p), gain(c, k)]
  <carrying> (to | into) <p:pile> <c:cards> ! => move(c, p)
  (~give | ~pass | ~hand) <w:person> <c:cards> ! => move(c, place('hand', w))
  (~give | ~pass | ~hand) <c:cards> back !-1 => move(c, place('hand', that(generic('rivals'))))
  (~give | ~hand) <w:person> <m:new-cards> => applied(reading(place('hand', w), place('discard', w)), 'm')
  (~take | ~pull | ~grab | ~find | ~retrieve | ~recover | ~fetch) <c:cards> ! => reading(move(c, reading(place('hand', self), elsewhere(c, place('discard', self)))), draws(c, 0))
  ~keep <c:cards> ! => [unmoved(selection()), move(c, place('hand', self))]
  (~swap | ~exchange | ~switch | ~trade) <a:cards> (with | for) <b:cards> => [move(a, pile_of(b)), move(b, pile_of(a))]
  ~replace <a:cards> with <b:cards> => move(b, pile_of(a))
  (~swap | ~exchange | ~switch | ~trade) hands with <w:person> => [move(place('hand'), place('hand', w)), move(place('hand', w), place('hand'))]
  (~swap | ~exchange | ~switch) <a:owned-pile> (and | with) <b:owned-pile> !-2 => [move(a, b), move(b, a)]
  ~duplicate <c:cards> => create(c, pile_of(c))
  ~transform <c:cards> into <m:new-cards> => [trash(c), applied(pile_of(c), 'm')]
  (~rearrange | ~reorder | ~arrange) <c:cards> [as <doer> <wishing>] => arrange(c)
  (~set <c:cards> aside | ~set aside <c:cards>) [<facing>] => move(c, place('aside'))
  (~gain | ~take | ~get) control of <c:cards> => move(c, place('play', self))
  ~give control of <c:cards> to <w:person> => move(c, place('play', w))
  ~steal <c:cards> => move(c, reading(place('play', self), place('hand', self)))
  (~shuffle | ~reshuffle) <c:cards> [back] (into | in to) <p:pile> => [reading(move(c, p), unmoved(c)), shuffle(p)]
  (~shuffle | ~reshuffle) <c:cards> back [in] => [reading(unmoved(c), move(c, place('deck'))), shuffle(place('deck'))]
  ~shuffle <m:new-cards> [back] (into | in to) <p:pile> !-1 => [applied(p, 'm'), shuffle(p)]
  ~reshuffle <p:pile> => reading(shuffle(p), [move(p, place('deck')), shuffle(place('deck'))])
  (~shuffle | ~reshuffle) [[the @cards (in | of)] <p:pile> | it] => shuffle(mention(p or place('deck')))
  (<moving> | <making> | <getting>) <m:new-cards> [<then-put>] <destination> !-2 => applied(p, 'm')
  (<moving> | <making>) <destination> <m:new-cards> => applied(p, 'm')
  (<making> | ~play !2) <m:new-cards> ! => applied(place('play', self), 'm')
  (<making> | ~play) <m:new-cards> [with] <k:@keyword> (and <k:@keyword>)* !3 => [applied(place('play', self), 'm'), gain(that(), k)]
  <getting> <m:new-cards> ! => applied(place('discard'), 'm')
  <acquiring> <c:cards> [<unpaid>] [<destination>] !2 => move(lying_in('supply', c), p or place('discard'), end or 'top')
  <acquiring> (a | an) <d:sort> <destination> <q:qualifier> => move(mention(one(applied(lying_in('supply', d), 'q'))), p, end or 'top')
  (<acquiring> | ~take) <c:cards> [<unpaid>] <then-put> <destination> => move(lying_in('supply', c), p, end or 'top')
  (~reveal | ~show) <c:cards> [to (your | the) (@people | @role) | to (everyone | all (@people | @role))] => reveal(lying_in('hand', c))
  (~look (at | through) | ~peek at | ~view | ~examine | ~inspect) <c:cards> => look(lying_in('hand', c))
  ~play <c:cards> => reading([move(lying_in('hand', c), place('play', self)), act(c)], act(lying_in('hand', c)))
  ~play <c:cards> <destination> => move(lying_in('hand', c), p)
  (~resolve | ~use | ~replay | ~copy | (~execute | ~copy | ~resolve | ~repeat) the (text | ~effect) (on | of)) <c:cards> => act(c)
  ~draw [@cards] [from (your | their) deck] (until <o:person> (~have | ~hold) | [back] up to) <n:amount> [@cards] in [your | their] hand => draw(self, n - len(place('hand', o)))
  ~draw [@cards] until <o:person> (~have | ~hold) <n:amount> [@cards] => draw(self, n - len(place('hand', o)))
  ~draw [back] up to <n:level> => draw(self, n - len(place('hand')))
  (~draw back up | (~refill | ~fill | ~replenish) (your | their) hand [back] [up]) to <n:amount> [@cards] !-3 => draw(self, n - len(place('hand')))
  ~draw a [new | fresh] hand of <n:amount> [@cards] [from (your | their) deck] => draw(self, n)
  ~draw [@cards] until <doer> (~have | ~hold) as many [@cards] [in hand] as <w:person> => draw(self, len(place('hand', w)) - len(place('hand')))
  ~deal <w:who> <n:quantity> [random] @cards ! => draw(w, n)
  ~deal <n:quantity> [random] @cards to <w:who> ! => draw(w, n)
  (~receive | ~be dealt) <n:quantity> [random] @cards ! => draw(self, n)
  ~draw <c:cards> ! => draws(lying_in('deck', c))
  ~draw <c:cards> (into | to) <p:owned-pile> => move(c, p)
  ~draw (it | them | (that | those) @cards) => reading(move(that(cards('anywhere')), place('hand', self)), draws(that()))
  (~reduce | ~lower | ~decrease) the [@resource] ~cost (of | to (play | buy | cast | acquire)) <c:for-sale> by <n:amount> [@resource] lasting=yes => modify(lying_in('anywhere', c), 'cost', 0 - n)
  ~pay <n:count> [@resource] less (for | to (play | buy | acquire)) <c:cards> lasting=yes => modify(lying_in('anywhere', c), 'cost', 0 - n)

placed: |
  <c:cards> [<facing>] <destination> => [reading(absent, arrange(c)) if ordered else absent, move(c, p, end or 'top')]
  <c:cards> [back] (on | to) [either] [the] top or [on] [the] bottom of <p:pile> => move(c, p, choice_of('top', 'bottom'))
  <c:cards> [either] <a:spot> or <b:spot> => move(c, choice_of(a, b))
  (a | an) <d:sort> <destination> <q:qualifier> ! => move(mention(one(applied(d, 'q'))), p, end or 'top')
  <c:cards> <back> <any-order> => arrange(taken_from(c, home))
  <c:cards> <back> ! => reading(move(c, home or place('deck')), arrange(taken_from(c, home)), unmoved(taken_from(c, home)))
  <m:new-cards> <destination> !-2 => applied(p, 'm')
  <m:new-cards> (to | into) <a:one-pile> and [to | into] <b:one-pile> !-2 => applied([a, b], 'm')
  <c:token> <destination> <equal-to> <n:amount> => made(c, n, p)
  <c:cards> to <w:person> ! => move(c, place('play' if is_in_play(c) else 'hand', w))
spot: |
  (to | into | in | on | on [the] top of) <p:one-pile> => p
carrying: <moving> | ~bring | ~slide | ~tuck | ~transfer
acquiring: ~gain | ~acquire | ~obtain
getting: <acquiring> | ~get | ~take | ~receive
then-put: (, | [,] and | , then) (~put | ~place | ~add) (it | them)
unpaid: for free | at no cost | without paying (its | their | the) ~cost | without paying [for it]
# A card that stays where it is.
leaving: |
  (<carrying> <c:cards> <back> | ~leave <c:cards> [there | on top [of <home:one-pile>]]) !3 => unmoved(taken_from(c, home))
back: back [on top [of <home:one-pile>] | on <home:one-pile>] | (on | to) [the] top of <home:one-pile> !-2
any-order: in (any order | the order of (your | their) choice | any order <doer> <wishing>)

of-cards: |
  <c:cards> <helper>* (~enter [play | the (battlefield | board)] | ~come into play) [under <o:owner-word> control] => move(c, place('play', o))
  <c:cards> <helper>* ~be (put | placed | moved | returned | sent | added) <destination> => move(c, p, end or 'top')
  <c:cards> <helper>* ~be (put | moved | sent) from (play | the (battlefield | field | board)) <destination> => move(lying_in('play', c), p)
  <c:cards> <helper>* ~go <destination> => move(c, p, end or 'top')
  <c:cards> <helper>* ~be (shuffled | reshuffled) [back] (into | in to) <p:pile> => [move(c, p), shuffle(p)]
  <c:cards> <helper>* ~be (shuffled | reshuffled) back in => [move(c, place('deck')), shuffle(place('deck'))]
  <p:pile> <helper>* ~be (shuffled | reshuffled) ! => shuffle(p)
  <c:cards> <helper>* ~be discarded => discard(c)
  <c:cards> <helper>* ~be <trashing> => trash(c)
  costs <n:count> ([@resource] less | less @resource) [<to-get>] lasting=yes !-1 => modify(this, 'cost', 0 - n)
  <c:cards> <helper>* ~be revealed => reveal(c)
  <c:for-sale> <helper>* ~cost (<n:count> [@resource] ! | <n:@zero> [@resource] !-2) => reading(modify(lying_in('anywhere', c), 'cost', n - level(c, 'cost')), set(lying_in('anywhere', c), 'cost', n))
  <c:for-sale> <helper>* ~cost [you] <n:count> ([<currency>] (less | fewer) | (less | fewer) <currency>) [<to-get>] !-1 lasting=yes => modify(lying_in('anywhere', c), 'cost', 0 - n)
  <c:for-sale> <helper>* ~cost [you] <n:count> ([<currency>] more | more <currency>) [<to-get>] !-1 lasting=yes => modify(lying_in('anywhere', c), 'cost', n)

to-get: to (play | use | activate | buy | cast | acquire | purchase | recruit | defeat | install | deploy | summon)
currency: "@resource | ~resource | mana | energy"

cards: |
  <w:who> => only_cards(w)
  <n:count> !3 => mention(reading(some(n, selection()), some(n, cards('hand'))))

for-sale: |
  <cards>
  [<every-word>] <d:sort> [that] <o:person> (~cast | ~play | ~buy | <acquiring>) => each(owned(d, o))

destination: |
  [back | directly | <facing>] (to | into | in | on) <p:one-pile> [<facing>]
  [back | directly] (on | to) [the] top of <p:one-pile> [<any-order> ordered=yes | <facing>]
  [back] (on | to | at) [the] bottom of <p:one-pile> [<any-order> ordered=yes | in a random order] end=bottom
  [back] (under | beneath | underneath) <p:one-pile> end=bottom
  [back] (on | to | at) the bottom <p:own-deck> [<any-order> ordered=yes | in a random order] end=bottom
  (on | to) [the] top <p:own-deck> !2
  [<facing> | directly] <p:own-play> [<facing>]
  into play (in | on) <p:one-pile> !-1
facing: face (up | down) | faceup | facedown
own-deck: |
  [of it] => place('deck')
own-play: |
  (into play | (on | to) the (battlefield | board)) [under your control] !-1 | (in front of | before) (you | them | themselves) => place('play', self)

# Cards that did not exist before.
new-cards: |
  <m:new> ((, <m:new>)* [,] and <m:new>)* => m
  (a | an) <a:token> or [a | an] <b:token> => made(choice_of(a, b), 1, it)
new: |
  <n:quantity> ([new] <c:token> | [exact] ~copy of <c:original>) => made(c, n, it)
  <n:quantity> <k:@keyword> <c:token> ! => [made(c, n, it), gain(that(), k)]
  [a number of] <c:token> <equal-to> <n:amount> => made(c, n, it)
  <n:quantity> [other] random <d:unplaced> ! => made(at_random(lying_in('anywhere', d)), n, it)
  (<c:@copy> | ~copy of <c:original>) !3 => made(c, 1, it)
  another <c:token> => made(c, 1, it)
token: |
  <k:@copy> @type* [@cards | ~token] => k
  @self ! => own_name
  <d:token-sort> => lying_in('anywhere', d)
token-sort: |
  <mod:stat-pair> <mod:adjective>* <k:kind> [~token] [<mod:with-keywords>] => k
  <mod:adjective>* <k:types> [<mod:with-keywords>] ~token => where(typed(k), cards('anywhere'))
unplaced: |
  <mod:adjective>* <k:kind> [<mod:having-it>] => k
having-it: |
  <r:relative> => where(on(member, 'r'))
with-keywords: |
  with <h:states-held> => where(on(member, 'h'))
original: |
  [a | an] <k:@copy> => k
  <person>
