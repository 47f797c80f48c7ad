// Asks the browser to keep a hosted site, so that it opens with no connection.

// The script's `data-offline` lists the workers, from the site's root. An older template leaves it empty.
if ("offline" in document.currentScript.dataset && !ON_DISK) {
  const { src, dataset } = document.currentScript;
  const folder = src ? new URL("..", src) : location.href;
  addEventListener("load", async () => {
    try {
      for (const worker of (dataset.offline || "sw.js").split(" ")) {
        await navigator.serviceWorker.register(new URL(worker, folder));
      }
    } catch {} // some hosts, such as sandboxed frames, forbid this; the site then simply needs a connection
  });
}
