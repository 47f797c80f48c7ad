// Finds passages for a word or a whole question. MiniSearch finds the terms, and their fields are weighed as in BM25F.

(() => {
  "use strict";

  const { fold, language } = Rulepress;
  const { wordsOf, stem, stemsOf, isFiller, runs, excerpt } = Rulepress.words;
  const FIELDS = Object.entries({ title: 2.5, text: 1, topic: 2.5, unseen: 0.2 });
  const KINDS = { section: 0.8, card: 0.85, example: 0.55, odds: 0.6, table: 0.85, page: 0.8 };
  const SHARED_TITLE = 0.5; // a rule has only its section's
  const SATURATION = 1.2;
  const LENGTH = 0.6; // how much a long field waters down its words
  const CLOSE = { words: 3, bonus: 0.3 };
  // A rule, what it explains and its rulings lend each other their words, and vouch for each other.
  const LINKED = { words: 0.3, score: 0.2 };

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  /** `rows` are as in site/search.py. */
  function passagesOf(rows, termsOf) {
    const passages = rows.map(([kind, url, title, text, label, number, topic, unseen, about], id) => {
      const terms = { title: termsOf(title), text: termsOf(text), topic: termsOf(topic), unseen: termsOf(unseen) };
      const name = ["rule", "example"].includes(kind) ? [] : wordsOf(title).filter((word) => !isFiller(word));
      return { id, name: name.map(stem).join(), kind, url, title, text, label, number, about, terms, linked: [] };
    });
    const byUrl = new Map(passages.map((passage) => [passage.url, passage]));
    for (const passage of passages) {
      for (const other of passage.about.flatMap((url) => byUrl.get(url) ?? [])) {
        passage.linked.push(other);
        other.linked.push(passage);
      }
    }
    return passages;
  }

  function areClose({ terms: { title, text, topic } }, one, other) {
    const near = (terms, at) => terms.slice(Math.max(0, at - CLOSE.words), at + CLOSE.words + 1).includes(other);
    return (
      one !== other && [title, text, topic].some((terms) => terms.some((each, at) => each === one && near(terms, at)))
    );
  }

  /** Whether a question does nothing but cite it, as do "4.2.1", "rule 4.2", "R28" and "ruling 28". */
  function isCited({ number, label }, asked) {
    const own = stemsOf(number);
    const figures = number.match(/[1-9][\d.]*$/)?.[0];
    const known = [...own, figures, ...stemsOf(label), ...language.citing.map(stem)];
    const names = asked.includes(own.at(-1)) || asked.includes(figures);
    return names && !/^\d+$/.test(asked.join(" ")) && asked.every((term) => known.includes(term));
  }

  Rulepress.searchEngine = (rows, names) => {
    const { termsOf, ideasOf } = Rulepress.vocabulary(names);
    const passages = passagesOf(rows, termsOf);
    const usual = FIELDS.map(([field]) => sum(passages.map(({ terms }) => terms[field].length)) / rows.length || 1);
    const index = new MiniSearch({ fields: ["all"], tokenize: (all) => all.split(" ") });
    index.addAll(passages.map(({ id, terms }) => ({ id, all: Object.values(terms).flat().join(" ") })));
    const held = new Map();
    const holders = (term) =>
      held.get(term) ??
      held
        .set(
          term,
          index.search(term).map(({ id }) => passages[id]),
        )
        .get(term);
    const rarity = (term) => Math.log((rows.length + 1) / (holders(term).length + 0.5));

    function spellings(term, options) {
      if (!options) return holders(term).length ? [term] : [];
      return [...new Set(index.search(term, options).flatMap(({ terms }) => terms))].filter(
        (each) => !each.includes("_"),
      );
    }

    /** How much a passage is about a term, from 0 to 1. */
    function presence({ kind, terms }, term) {
      const counts = FIELDS.map(([field, weight], at) => {
        const count = terms[field].reduce((total, each) => total + (each === term), 0);
        const length = Math.max(0.5, terms[field].length / usual[at]);
        return (
          (count * weight * (field === "title" && kind === "rule" ? SHARED_TITLE : 1)) / (1 - LENGTH + LENGTH * length)
        );
      });
      return sum(counts) / (sum(counts) + SATURATION);
    }

    /** By passage, its best match for an idea. A stand-in never counts as rarer than the word that was typed. */
    function matches(idea) {
      const best = new Map();
      const offer = (passage, hit) => hit.score > (best.get(passage)?.score ?? 0) && best.set(passage, hit);
      const weighed = [
        ...idea.readings.map(([term, worth]) => [term, worth, idea.weight * Math.min(rarity(idea.term), rarity(term))]),
        ...idea.phrases.map(([term, worth]) => [term, worth, 0.8 * rarity(term)]),
      ];
      for (const [term, worth, weight] of weighed) {
        for (const passage of holders(term))
          offer(passage, { term, worth, score: worth * weight * presence(passage, term) });
      }
      for (const [passage, { term, worth, score }] of [...best]) {
        for (const other of passage.linked.filter(({ kind }) => kind !== "section" && passage.kind !== "section")) {
          offer(other, { term, worth: worth * LINKED.words, score: score * LINKED.words });
        }
      }
      return best;
    }

    return (question) => {
      const ideas = ideasOf(question, spellings);
      const asked = ideas.map(({ term }) => term);
      const wanted = asked.join();
      const found = ideas.map(matches);
      const kinds = {
        ...KINDS,
        ...(language.chance.some((word) => asked.includes(stem(word))) && { odds: 2 }),
        ...(language.yesOrNo.includes(fold(wordsOf(question)[0] ?? "")) && { ruling: 1.2 }),
      };
      const hitsOf = (passage) => found.map((each) => each.get(passage)).filter(Boolean);

      function score(passage) {
        const hits = hitsOf(passage);
        const close = hits
          .slice(1)
          .map((hit, at) => areClose(passage, hit.term, hits[at].term) && Math.min(hit.score, hits[at].score));
        const words = sum(hits.map((hit) => hit.score)) + CLOSE.bonus * sum(close);
        const covered = sum(hits.map(({ worth }) => Math.sqrt(worth))) / ideas.length;
        // Words that are a thing's name ask for that thing, and not for a rule or example about it.
        const named = passage.name === wanted;
        return words * covered ** 0.7 * (kinds[passage.kind] ?? 1) * (named ? 2 : 1);
      }

      const alone = new Map([...new Set(found.flatMap((each) => [...each.keys()]))].map((each) => [each, score(each)]));
      const ranked = [...alone]
        .map(([passage, own]) => {
          const backing = Math.max(0, ...passage.linked.map((other) => alone.get(other) ?? 0));
          return { passage, total: own + LINKED.score * Math.min(own, backing) };
        })
        .sort((a, b) => b.total - a.total || a.passage.id - b.passage.id);
      const cited = /\d/.test(question) ? passages.filter((passage) => passage.number && isCited(passage, asked)) : [];
      // "Rule" and "ruling" have one stem.
      const isSaid = ({ label }) => wordsOf(fold(question)).includes(wordsOf(fold(label))[0]);
      cited.sort((a, b) => isSaid(b) - isSaid(a));
      return (cited.length ? cited : ranked.map(({ passage }) => passage)).map((passage) => {
        const stems = () => new Set(hitsOf(passage).flatMap(({ term }) => term.split("_")));
        const { kind, url, label, title, text } = passage;
        return {
          kind,
          url,
          label,
          title: () => runs(title, stems()),
          excerpt: () => runs(excerpt(text, stems()), stems()),
        };
      });
    };
  };
})();
