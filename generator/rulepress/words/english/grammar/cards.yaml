# What is done to cards, in a game that has piles. `self` is the subject of the clause.

on-cards: |
  ~discard <c:cards> [(into | to) (your | their | the) [face up] @pile] => discard(lying_in('hand', c))
  ~discard (down to | until <doer> (~have | ~hold) [only]) <n:count> [@cards] [in [your | their] hand] => discard(some(len(place('hand')) - n, place('hand')))
  ~mill <n:quantity> [@cards] => discard(top(place('deck'), n))
  <trashing> <c:cards> => trash(reading(c, lying_in('hand', c), lying_in('own play', c)))
  ~remove <c:cards> from the game => trash(c)
  ~destroy <c:cards> => reading(discard(c), trash(c))
  ~sacrifice <c:cards> => reading(discard(lying_in('own play', c)), trash(lying_in('own play', c)))
  <moving> <c:cards> <destination> => move(c, p, end or 'top')
  <moving> <c:cards> <destination> <k:@keyword> => [move(c, p), gain(c, k)]
  <moving> (to | into) <p:pile> <c:cards> ! => move(c, p)
  <moving> <c:cards> back [on top] in any order => arrange(c)
  <moving> <c:cards> back on [the] top of <owned-pile-name> in any order !-1 => arrange(c)
  (~rearrange | ~reorder | ~arrange) <c:cards> [as <doer> <wishing>] => arrange(c)
  ~set <c:cards> aside | ~set aside <c:cards> => move(c, place('aside'))
  (~gain control of | ~take control of | ~steal) <c:cards> => move(c, place('play', self))
  ~shuffle <c:cards> [back] (into | in to) <p:pile> => [move(c, p), shuffle(p)]
  ~shuffle <new> [back] (into | in to) <p:pile> !-1 => [create(c, p, n), shuffle(p)]
  (~shuffle | ~reshuffle) [<p:pile> | it] => shuffle(p or place('deck'))
  (<moving> | <making> | ~gain) <new> <destination> !-1 => reading(create(c, p, n), move(some(n, only(place('supply'), c)), p))
  <making> <new> ! => create(c, place('play', self), n)
  (~gain | ~get | ~take) <new> ! => reading(create(c, place('discard'), n), move(some(n, only(place('supply'), c)), place('discard')))
  (~gain | ~acquire) <c:cards> [<destination>] !2 => move(lying_in('supply', c), p or place('discard'))
  (~gain | ~acquire) <c:cards> (, | [,] and) ~put (it | them) <destination> => move(lying_in('supply', c), p)
  ~gain <new> (, | [,] and) ~put (it | them) <destination> !-1 => reading(create(c, p, n), move(some(n, only(place('supply'), c)), p))
  (~reveal | ~show) <c:cards> [to (your | the) (@people | @role) | to (everyone | all (@people | @role))] => reveal(lying_in('hand', c))
  ~look (at | through) <c:cards> => look(lying_in('hand', c))
  ~play <c:cards> => reading([move(lying_in('hand', c), place('play', self)), act(c)], act(lying_in('hand', c)))
  ~play <c:cards> <destination> => move(lying_in('hand', c), p)
  (~resolve | ~use | ~replay | ~execute the text (on | of)) <c:cards> => act(c)
  ~draw [@cards] [from (your | their) deck] (until <doer> (~have | ~hold) | [back] up to) <n:amount> [@cards] in [your | their] hand => draw(self, n - len(place('hand')))
  ~draw [@cards] until <doer> (~have | ~hold) <n:amount> [@cards] => draw(self, n - len(place('hand')))
  ~draw [back] up to <n:level> => draw(self, n - len(place('hand')))
  ~deal <w:who> <n:quantity> [random] @cards ! => draw(w, n)
  ~deal <n:quantity> [random] @cards to <w:who> ! => draw(w, n)
  (~receive | ~be dealt) <n:quantity> [random] @cards ! => draw(self, n)
  ~draw <c:cards> ! => draws(lying_in('deck', c))

of-cards: |
  <c:cards> <helper>* (~enter [play | the (battlefield | board)] | ~come into play) [under <o:owner-word> control] => move(c, place('play', o))
  <c:cards> <helper>* ~be (put | placed | moved | returned | sent | added) <destination> => move(c, p, end or 'top')
  <c:cards> <helper>* ~go <destination> => move(c, p, end or 'top')
  <c:cards> <helper>* ~be (shuffled | reshuffled) [back] (into | in to) <p:pile> => [move(c, p), shuffle(p)]
  <c:cards> <helper>* ~be (shuffled | reshuffled) back in => [move(c, place('deck')), shuffle(place('deck'))]
  <p:pile> <helper>* ~be (shuffled | reshuffled) ! => shuffle(p)
  <c:cards> <helper>* ~be discarded => discard(c)
  <c:cards> <helper>* ~be <trashing> => trash(c)
  <c:cards> <helper>* ~be revealed => reveal(c)
  <c:cards> <helper>* ~cost <n:count> [@resource] less [to (play | buy | cast)] lasting=yes => modify(lying_in('anywhere', c), 'cost', 0 - n)
  <c:cards> <helper>* ~cost <n:count> [@resource] more [to (play | buy | cast)] lasting=yes => modify(lying_in('anywhere', c), 'cost', n)

cards: |
  <w:who> => only_cards(w)

destination: |
  [back] (to | into | in | on) <p:pile> [<facing>]
  [back] (on | to) [the] top of <p:pile> [in any order]
  [back] (on | to | at) [the] bottom of <p:pile> [in (any | a random) order] end=bottom
  [back] (under | beneath) <p:pile> end=bottom
  [back] (on | to) the bottom <p:own-deck> end=bottom
  [<facing>] <p:own-play> [<facing>]
facing: face (up | down) | faceup | facedown
own-deck: |
  [of it] => place('deck')
own-play: |
  (into play | (on | to) the (battlefield | board)) [under your control] !-1 | (in front of | before) (you | them | themselves) => place('play', self)
owned-pile-name: (your | their | the) @pile

# Cards that did not exist before.
new: |
  <n:quantity> [new] <c:token>
  <n:quantity> (~copy of) <c:original>
token: |
  <k:@copy> [@cards | ~token] => k
  <d:token-sort> => lying_in('anywhere', d)
token-sort: |
  <mod:stat-pair> <mod:adjective>* <k:kind> [<mod:with-keywords>] => k
  <mod:adjective>* <k:types> [<mod:with-keywords>] ~token => where(typed(k), cards('anywhere'))
with-keywords: |
  with <h:states-held> => where(on(member, 'h'))
original: |
  [a | an] <k:@copy> => k
  <person>
