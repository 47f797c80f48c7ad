// The search box. Its engine and index are only fetched once it is opened.
// While it is open, its question is in the address, so that Back from a result returns to the list.

for (const dialog of document.querySelectorAll("dialog.search")) {
  const SHOWN = 30;
  const input = dialog.querySelector("input");
  const status = dialog.querySelector(".status");
  const list = dialog.querySelector(".results");
  let engine = null;

  async function open() {
    if (!dialog.open) {
      const [site, question] = JSON.parse(recall("question", "sessionStorage") ?? "[]");
      input.value = address.get("q") || (site === root ? question : "");
      address.set({ q: input.value });
      dialog.showModal();
    }
    input.focus();
    input.select();
    if (!engine) status.textContent = say("getting_ready");
    try {
      await Promise.all([load("search.js"), load("search-index.js")]);
    } catch {
      status.textContent = say("no_search");
      return;
    }
    engine ??= Rulepress.searchEngine(Rulepress.passages, Rulepress.names);
    show();
  }

  function close() {
    address.set({ q: "" });
    dialog.close();
  }

  function show() {
    keep("question", JSON.stringify([root, input.value]), "sessionStorage");
    if (!engine) return;
    const query = input.value.trim();
    const found = query ? engine(query) : [];
    list.replaceChildren(...found.slice(0, SHOWN).map(result));
    list.scrollTop = 0;
    if (!query) status.textContent = say("ask");
    else if (!found.length) status.textContent = say("no_results", 0, { question: query });
    else status.textContent = say(found.length > SHOWN ? "best_results" : "results", found.length, { best: SHOWN });
  }

  function result(found) {
    const marked = (runs) => runs.map(({ text, matched }) => (matched ? make("mark", {}, text) : text));
    const link = make(
      "a",
      { href: root + found.url },
      make("span", { className: found.kind === "ruling" ? "badge" : "label" }, found.label),
      make("strong", {}, ...marked(found.title())),
      ...marked(found.excerpt()),
    );
    return make("li", {}, link);
  }

  input.addEventListener("input", () => {
    address.set({ q: input.value });
    show();
  });
  dialog.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    // On a phone, the keyboard's search key only puts the keyboard away, to show the results.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    else list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("button")) close();
  });
  dialog.addEventListener("cancel", close);
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      event.preventDefault(); // a search field would otherwise only be emptied
      close();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  });

  for (const button of document.querySelectorAll("[data-search]")) button.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input[type=search], textarea");
    const slash = event.key === "/" && !typing && !event.ctrlKey && !event.metaKey;
    if (slash || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });

  address.follow(() => {
    if (address.get("q")) {
      if (!dialog.open || input.value !== address.get("q")) {
        input.value = address.get("q");
        open();
      }
    } else if (input.value) dialog.close();
  });
}
