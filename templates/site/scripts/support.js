// What the other scripts share.

// Scripts that load later leave their data here.
const Rulepress = (window.Rulepress = {});
const thisScript = document.currentScript;
const root = new URL("..", thisScript.src).href;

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

// A browser may refuse storage; a preference then lasts only as long as the page.
function recall(name) {
  try {
    return localStorage.getItem(`rulepress-${name}`);
  } catch {
    return null;
  }
}

function keep(name, value) {
  try {
    localStorage.setItem(`rulepress-${name}`, value);
  } catch {}
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
