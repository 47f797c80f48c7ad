// Finds passages for a word or a whole question, on top of MiniSearch.

(() => {
  "use strict";

  // Chinese and Japanese have no spaces, so each of their characters is a word.
  const WORD =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+(?:['’]\p{L}+|(?:\.\d+)+)?/gu;
  const EXCERPT = 260; // characters
  const FILLERS = new Set(
    `a about am an and any are as at be been being but by can could did do does doing for from happen happens has have
    how i if in into is it its me mean means much many my of on or our should so someone still than that the their them
    then there these they this to was we were what when where which while who why will with work works would you
    your`.split(/\s+/),
  );
  const CHANCE = "odds chance probability likely";
  // A player seldom guesses the designer's verb.
  const ALIKE = [
    "stop prevent block cancel negate ignore absorb instead",
    "remove lose clear cure end discard rid",
    "gain get receive earn become give",
    "win victory beat",
    "start begin first setup",
    "die dead death kill eliminate",
    "stack twice again",
    "spend pay cost",
    "tie draw equal",
    CHANCE,
    "maximum limit cap most",
    "keep carry last remain stay expire vanish",
    "pick choose select target",
  ];
  const WEIGHTS = {
    Ruling: 1.3,
    Action: 1.3,
    Condition: 1.3,
    Rule: 1.1,
    Section: 0.8,
    Example: 0.55,
    Odds: 0.6,
    Table: 0.7,
  };

  const wordsOf = (text) => text.match(WORD) ?? [];
  const fold = (word) =>
    word
      .toLowerCase()
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]|['’]s$|['’]/g, "");

  /** Enough of English endings that "poison", "Poisoned" and "poisons" meet. */
  function stem(word) {
    const folded = fold(word);
    if (folded.length < 4) return folded;
    return folded
      .replace(/(?<=..)ie[sd]$/, "y")
      .replace(/(?<![su])s$/, "")
      .replace(/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed|(?<=[st])ion)$/, "")
      .replace(/(?<=...)e$/, "")
      .replace(/(?<=..)([a-z])\1$/, "$1");
  }

  /** Text as runs, in which the words that were found are `matched`. */
  function runs(text, stems) {
    const pieces = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (!stems.has(stem(word))) continue;
      pieces.push({ text: text.slice(done, index) }, { text: word, matched: true });
      done = index + word.length;
    }
    return [...pieces, { text: text.slice(done) }];
  }

  /** The stretch that starts with the sentence holding the most of what was found. */
  function excerpt(text, stems) {
    if (text.length <= EXCERPT * 1.25) return text;
    const sentences = text.split(/(?<=[.!?·] )/);
    const hits = sentences.map(
      (sentence) =>
        new Set(
          wordsOf(sentence)
            .map(stem)
            .filter((s) => stems.has(s)),
        ).size,
    );
    const best = hits.indexOf(Math.max(...hits));
    const rest = sentences.slice(best).join("");
    return (best ? "… " : "") + (rest.length > EXCERPT ? rest.slice(0, EXCERPT).replace(/\s+\S*$/, "") + " …" : rest);
  }

  /** `passages` are rows of kind, address, title, text, place and unseen words. `names` lists each term's names. */
  Rulepress.searchEngine = (passages, names) => {
    const stemmed = new Map();
    const index = new MiniSearch({
      fields: ["title", "text", "place", "unseen"],
      tokenize: wordsOf,
      processTerm: (word) => stemmed.get(word) ?? stemmed.set(word, stem(word)).get(word),
    });
    index.addAll(passages.map(([, , title, text, place, unseen], id) => ({ id, title, text, place, unseen })));

    const gameWords = new Set(names.flat().flatMap(wordsOf).map(stem));
    const oneWordNames = names.map((all) => all.filter((name) => wordsOf(name).length === 1));
    const families = [...ALIKE.map((line) => [line.split(" "), 0.45]), ...oneWordNames.map((all) => [all, 0.9])].map(
      ([words, worth]) => ({ stems: words.map(stem), worth }),
    );
    const look = (term, options) =>
      index.search(term, { processTerm: (same) => same, boost: { title: 2.2, place: 0.6, unseen: 0.4 }, ...options });

    /** For one word of a query: each passage's best score by that word, a slip of it, or a word like it. */
    function scores(word, unfinished) {
      const term = stem(word);
      const tries = [[look(term), 1]];
      if (unfinished) tries.push([look(fold(word), { prefix: true }), 1]);
      if (tries.every(([hits]) => !hits.length) && !/\d/.test(term)) {
        const swaps = [...word]
          .slice(1)
          .map((_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));
        for (const swapped of swaps) tries.push([look(stem(swapped)), 0.9]);
        if (word.length > 3) {
          for (const form of [term, fold(word)]) tries.push([look(form, { fuzzy: word.length > 6 ? 2 : 1 }), 1.6]);
        }
        // Half of an ending has been typed, as in "poisone".
        if (unfinished && word.length > 4) tries.push([look(stem(word.slice(0, -2))), 0.8]);
      }
      for (const { stems, worth } of families.filter((family) => family.stems.includes(term))) {
        for (const other of stems) if (other !== term) tries.push([look(other), worth]);
      }
      const best = new Map();
      for (const [hits, worth] of tries) {
        for (const { id, score, terms } of hits) {
          const weighed = score * worth * (terms.some((found) => gameWords.has(found)) ? 1.6 : 1);
          if (weighed > (best.get(id)?.score ?? 0)) best.set(id, { score: weighed, terms, sure: Math.min(1, worth) });
        }
      }
      return best;
    }

    return (query) => {
      const typed = wordsOf(query).slice(0, 24);
      const telling = typed.filter((word) => !FILLERS.has(fold(word)));
      const asked = telling.length ? telling : typed;
      const totals = new Map();
      for (const word of new Set(asked)) {
        for (const [id, { score, terms, sure }] of scores(word, query.endsWith(word))) {
          const total = totals.get(id) ?? totals.set(id, { id, score: 0, covered: 0, stems: new Set() }).get(id);
          total.score += score;
          total.covered += sure;
          for (const term of terms) total.stems.add(term);
        }
      }
      const wanted = asked.map(stem).join(" ");
      const asksOdds = CHANCE.split(" ").some((word) => asked.map(stem).includes(stem(word)));
      for (const total of totals.values()) {
        const [kind, , title, , place] = passages[total.id];
        const named =
          wordsOf(title)
            .filter((word) => !FILLERS.has(fold(word)))
            .map(stem)
            .join(" ") === wanted;
        // A single word asks for the thing of that name, and not for a rule or ruling about it.
        const exact = kind.startsWith("Rul") ? (named && asked.length > 1) || fold(place) === fold(query) : named;
        const weight = kind === "Odds" && asksOdds ? 3 : (WEIGHTS[kind] ?? 1);
        total.score *= total.covered ** 2 * weight * (exact ? 4 : 1);
      }
      return [...totals.values()]
        .sort((a, b) => b.score - a.score || a.id - b.id)
        .map(({ id, stems }) => {
          const [kind, url, title, text, place] = passages[id];
          return {
            kind,
            url,
            place,
            title: () => runs(title, stems),
            excerpt: () => runs(excerpt(text, stems), stems),
          };
        });
    };
  };
})();
