// Filters the gallery of cards, and keeps the filters in the address so that they can be shared.
// A large deck is dealt onto the page a batch at a time, which keeps thousands of cards smooth.

for (const form of document.querySelectorAll("form.filters")) {
  const BATCH = 120; // as in cards.css
  const fields = [...form.querySelectorAll("[name]")];
  const clear = form.querySelector("[type=reset]");
  const fold = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "");
  const shelves = [...document.querySelectorAll(".shelf")].map(readShelf);
  const total = shelves.reduce((sum, { cards }) => sum + cards.length, 0);

  const chosen = () => fields.filter((field) => field.value).map((field) => [field.name, field.value]);

  function readShelf(section) {
    const list = section.querySelector(".tiles");
    const cards = [...list.children].map((tile) => ({
      tile,
      terms: JSON.parse(tile.dataset.terms),
      words: fold(tile.textContent),
    }));
    const more = make("button", { className: "button quiet more", type: "button" });
    const shelf = { section, list, cards, more, matching: [] };
    list.classList.add("dealt");
    section.append(more);
    more.addEventListener("click", () => deal(shelf, BATCH));
    // Scrolling only deals more of the last deck, so that those above never push it out of reach.
    const reached = ([{ isIntersecting }]) => {
      if (isIntersecting && shelf === shelves.findLast(({ matching }) => matching.length)) deal(shelf, BATCH);
    };
    new IntersectionObserver(reached, { rootMargin: "100%" }).observe(more);
    return shelf;
  }

  function deal({ list, matching, more }, many) {
    const dealt = list.childElementCount;
    for (const { tile } of matching.slice(dealt, dealt + many)) list.append(tile);
    const left = matching.length - list.childElementCount;
    more.hidden = !left;
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
  }

  function apply() {
    const { text = "", deck, type, term, view } = Object.fromEntries(chosen());
    const words = fold(text).split(/\s+/);
    const passes = (card) =>
      (!type || card.tile.dataset.type === type) &&
      (!term || card.terms.includes(term)) &&
      words.every((word) => card.words.includes(word));

    let shown = 0;
    for (const shelf of shelves) {
      shelf.matching = !deck || shelf.section.dataset.deck === deck ? shelf.cards.filter(passes) : [];
      shelf.section.hidden = !shelf.matching.length;
      shelf.section.classList.toggle("as-text", view === "text" || !form.elements.view);
      shelf.list.replaceChildren();
      deal(shelf, BATCH);
      shown += shelf.matching.length;
    }
    clear.hidden = !(text || deck || type || term);
    const all = counted(total, "card");
    form.querySelector("[role=status]").textContent = clear.hidden ? all : `${shown.toLocaleString("en")} of ${all}`;
  }

  function changed() {
    apply();
    const address = new URL(location.href);
    address.search = new URLSearchParams(chosen());
    address.hash = "";
    history.replaceState(null, "", address);
  }

  form.addEventListener("input", changed);
  form.addEventListener("reset", () => setTimeout(changed)); // the fields are emptied after this event
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("beforeprint", () => shelves.forEach((shelf) => deal(shelf, total)));

  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = asked.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
  apply();
}
