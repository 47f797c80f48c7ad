// What the other scripts share.

// Scripts that load later leave their data here.
const Rulepress = (window.Rulepress = {});
const root = new URL("..", document.currentScript.src).href;

/** An element with properties and children. Strings among the children stay text. */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const loading = new Map();

/** Runs one of the site's scripts, once. A script element works from disk, where `fetch` does not. */
function load(name) {
  if (!loading.has(name)) {
    const loaded = new Promise((onload, onerror) => {
      document.head.append(make("script", { src: `${root}assets/${name}`, onload, onerror }));
    });
    loaded.catch(() => loading.delete(name));
    loading.set(name, loaded);
  }
  return loading.get(name);
}

/** One of the `LABELS` that the build writes above this, filled in. `count` fills `{n}`. */
function say(name, count = 1, slots = {}) {
  const pattern = Array.isArray(LABELS[name]) ? LABELS[name][Number(count !== 1)] : LABELS[name];
  return pattern.replace(/\{(\w+)\}/g, (_, slot) => (slot === "n" ? count.toLocaleString("en") : slots[slot]));
}

/** Text as it is compared: without capitals, accents or apostrophes, and with one kind of dash and quotation mark. */
const fold = (Rulepress.fold = (text) =>
  text
    .toLowerCase()
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‐–—−]/g, "-")
    .replace(/[“”„]/g, '"'));
