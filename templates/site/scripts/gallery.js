// Filters the gallery of cards. A large deck is dealt onto the page a batch at a time, which keeps thousands of cards
// smooth. The address holds the filters, how many of each deck are `dealt`, and the card that the reader is `at`.

for (const form of document.querySelectorAll("form.filters")) {
  const BATCH = 120; // as in cards.css
  const SETTLED = 200; // milliseconds without scrolling
  const fields = [...form.querySelectorAll("[name]")];
  const clear = form.querySelector("[type=reset]");
  const shelves = [...document.querySelectorAll(".shelf")].map(readShelf);
  const total = shelves.reduce((sum, { cards }) => sum + cards.length, 0);
  const dealtTiles = () => shelves.flatMap(({ list }) => [...list.children]);
  let scrolling = 0;

  function readShelf(section) {
    const list = section.querySelector(".tiles");
    const cards = [...list.children].map((tile) => ({
      tile,
      terms: JSON.parse(tile.dataset.terms),
      words: fold(`${tile.textContent} ${tile.dataset.words ?? ""}`),
    }));
    const more = make("button", { className: "button quiet more", type: "button" });
    const shelf = { section, list, cards, more, matching: [] };
    list.classList.add("dealt");
    section.append(more);
    more.addEventListener("click", () => dealMore(shelf));
    // Scrolling only deals more of the last deck, so that those above never push it out of reach.
    const reached = ([{ isIntersecting }]) => {
      if (isIntersecting && shelf === shelves.findLast(({ matching }) => matching.length)) dealMore(shelf);
    };
    new IntersectionObserver(reached, { rootMargin: "100%" }).observe(more);
    return shelf;
  }

  function dealMore(wanting) {
    const counts = shelves.map((shelf) => shelf.list.childElementCount + (shelf === wanting ? BATCH : 0));
    address.set({ dealt: counts.join("-") });
    draw();
  }

  /** Tiles that are already in place stay there, and so keep the focus and the scroll position. */
  function deal({ list, matching, more }, many) {
    const wanted = matching.slice(0, many).map(({ tile }) => tile);
    const present = [...list.children];
    if (present.every((tile, place) => tile === wanted[place])) list.append(...wanted.slice(present.length));
    else list.replaceChildren(...wanted);
    more.hidden = matching.length === wanted.length;
    more.textContent = say("more_cards", matching.length - wanted.length);
  }

  function draw() {
    for (const field of fields) {
      if (field.value !== address.get(field.name)) field.value = address.get(field.name);
      if (field.selectedIndex === -1) field.selectedIndex = 0;
    }
    const { text, deck, type, term, view } = chosen();
    const words = fold(text ?? "").split(/\s+/);
    const passes = (card) =>
      (!type || card.tile.dataset.type === type) &&
      (!term || card.terms.includes(term)) &&
      words.every((word) => card.words.includes(word));

    const dealt = address.get("dealt").split("-");
    shelves.forEach((shelf, place) => {
      shelf.matching = !deck || shelf.section.dataset.deck === deck ? shelf.cards.filter(passes) : [];
      shelf.section.hidden = !shelf.matching.length;
      shelf.section.classList.toggle("as-text", view === "text" || !form.elements.view);
      deal(shelf, Math.max(BATCH, Number(dealt[place]) || 0));
    });
    const shown = shelves.reduce((sum, { matching }) => sum + matching.length, 0);
    clear.hidden = !(text || deck || type || term);
    const all = say("cards", total);
    form.querySelector("[role=status]").textContent = clear.hidden ? all : say("some_of", shown, { all });
  }

  function chosen() {
    return Object.fromEntries(fields.map((field) => [field.name, field.value]));
  }

  function changed() {
    address.set({ ...chosen(), dealt: "", at: "" });
    draw();
  }

  function markPlace() {
    clearTimeout(scrolling);
    const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const first = dealtTiles().findIndex((tile) => tile.getBoundingClientRect().bottom > top);
    address.set({ at: first > 0 ? first + 1 : "" });
  }

  form.addEventListener("input", changed);
  form.addEventListener("reset", () => setTimeout(changed)); // the fields are emptied after this event
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("beforeprint", () => shelves.forEach((shelf) => deal(shelf, total)));
  addEventListener("click", markPlace); // rather than later, while another page is loading
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(markPlace, SETTLED);
  });

  address.follow(draw);
  // After Back or a reload, the browser itself returns to the very spot.
  const place = dealtTiles()[address.get("at") - 1];
  if (place && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    addEventListener("load", () => document.fonts.ready.then(() => place.scrollIntoView()));
  }
}
