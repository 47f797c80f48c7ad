// Asks the browser to keep a hosted site, so that it opens with no connection.

if ("offline" in thisScript.dataset && location.protocol !== "file:") {
  // Some hosts, such as sandboxed frames, forbid this; the site then simply needs a connection.
  addEventListener("load", () => navigator.serviceWorker?.register(`${root}sw.js`).catch(() => {}));
}
