// Tells how near words and passages are in meaning, by the `VECTORS` that the build writes above this.
// Only English has any. Rulepress's tests/site/word_vectors.py makes them, and gives their format.

Rulepress.meanings = (() => {
  "use strict";

  const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const LEVELS = [-1.5, -0.45, 0.45, 1.5];
  const COMMON = 100; // the word of this rank in frequency tells half as much as a rare one
  const NEAREST = { count: 5, likeness: 0.4 };
  const lines = [...VECTORS.matchAll(/(\S+) (\S+)/g)];
  const size = 3 * (lines[0]?.[2].length ?? 0);
  const known = new Map(lines.map(([, word, digits], at) => [Rulepress.language.stem(word), { digits, rank: at + 1 }]));
  const knows = (term) => known.has(term);

  /** From -1 to 1. */
  function likeness(one, other) {
    let total = 0;
    for (let at = 0; at < size; at++) total += one[at] * other[at];
    return total;
  }

  function unit(vector) {
    const length = Math.sqrt(likeness(vector, vector)) || 1;
    return vector.map((each) => each / length);
  }

  function vectorOf(term) {
    const word = known.get(term);
    const levels = (digit) => [0, 2, 4].map((shift) => LEVELS[(DIGITS.indexOf(digit) >> shift) & 3]);
    return (word.vector ??= unit(Float32Array.from([...word.digits].flatMap(levels))));
  }

  /** What a list of `[term, weight]` means as a whole. */
  function gist(terms) {
    const total = new Float32Array(size);
    for (const [term, weight] of terms.filter(([term]) => knows(term))) {
      const [vector, { rank }] = [vectorOf(term), known.get(term)];
      for (let at = 0; at < size; at++) total[at] += (vector[at] * weight * rank) / (rank + COMMON);
    }
    return unit(total);
  }

  /** The few of `others` that are most like a term, each with its likeness. */
  const nearest = (term, others) =>
    (knows(term) ? others.filter(knows) : [])
      .map((other) => [other, likeness(vectorOf(term), vectorOf(other))])
      .filter(([, alike]) => alike > NEAREST.likeness)
      .sort((a, b) => b[1] - a[1])
      .slice(0, NEAREST.count);

  return { knows, gist, likeness, nearest };
})();
