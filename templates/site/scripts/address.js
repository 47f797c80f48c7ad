// All that a reader chooses on a page is kept in its address, and the page is drawn from the address alone.
// Back, reload, a bookmark and a second tab therefore show the same thing.

const address = {
  query: new URLSearchParams(location.search),
  drawers: [],

  get: (name) => address.query.get(name) ?? "",

  /** An empty value takes its name out. */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      address.query.delete(name);
      if (value) address.query.append(name, value);
    }
    address.write();
  },

  write() {
    const url = Object.assign(new URL(location.href), { search: address.query });
    try {
      if (url.href !== location.href) history.replaceState(history.state, "", url);
    } catch {} // a sandboxed frame refuses, and so does Safari after very many changes
  },

  /** Calls `draw` now, and again whenever the browser may have put back an older page or older fields. */
  follow(draw) {
    address.drawers.push(draw);
    draw();
  },
};

for (const event of ["pageshow", "popstate"]) {
  addEventListener(event, () => {
    address.query = new URLSearchParams(location.search);
    for (const draw of address.drawers) draw();
  });
}
