// What a reader prefers on every page, such as dark colours. A browser may refuse storage; a preference then lasts
// only as long as the page.

const preferred = new Map();
// From disk, Firefox gives each file a storage of its own but shares cookies, and Chromium does the reverse.
const ON_DISK = location.protocol === "file:";

function recall(name, store = "localStorage") {
  try {
    const cookie = ON_DISK && document.cookie.match(`(?:^| )rulepress-${name}=([^;]*)`);
    return cookie ? decodeURIComponent(cookie[1]) : window[store].getItem(`rulepress-${name}`);
  } catch {
    return preferred.get(name);
  }
}

function keep(name, value, store = "localStorage") {
  preferred.set(name, value);
  const lasting = store === "localStorage" ? "; max-age=31536000" : "";
  try {
    if (ON_DISK) document.cookie = `rulepress-${name}=${encodeURIComponent(value)}; path=/; samesite=lax${lasting}`;
    window[store].setItem(`rulepress-${name}`, value);
  } catch {}
}

/** Calls `draw` now, and whenever another page or tab may have changed a preference. */
function followPreferences(draw) {
  for (const event of ["pageshow", "storage", "focus", "visibilitychange"]) addEventListener(event, draw);
  draw();
}
