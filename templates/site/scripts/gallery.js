// Filters the gallery of cards, and keeps the filters in the address so that they can be shared.

for (const form of document.querySelectorAll("form.filters")) {
  const fields = [...form.querySelectorAll("[name]")];
  const clear = form.querySelector("[type=reset]");
  const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const shelves = [...document.querySelectorAll(".shelf")].map((shelf) => ({
    shelf,
    cards: [...shelf.querySelectorAll("li")].map((tile) => ({
      tile,
      terms: JSON.parse(tile.dataset.terms),
      words: fold(tile.textContent),
    })),
  }));
  const total = shelves.reduce((sum, { cards }) => sum + cards.length, 0);

  const chosen = () => fields.filter((field) => field.value).map((field) => [field.name, field.value]);

  function apply() {
    const { text = "", deck, type, term, view } = Object.fromEntries(chosen());
    const words = fold(text).split(/\s+/);
    const passes = (card) =>
      (!type || card.tile.dataset.type === type) &&
      (!term || card.terms.includes(term)) &&
      words.every((word) => card.words.includes(word));

    let shown = 0;
    for (const { shelf, cards } of shelves) {
      const kept = new Set(!deck || shelf.dataset.deck === deck ? cards.filter(passes) : []);
      for (const card of cards) card.tile.toggleAttribute("hidden", !kept.has(card));
      shelf.hidden = !kept.size;
      shelf.classList.toggle("as-text", view === "text");
      shown += kept.size;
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

  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = asked.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
  apply();
}
