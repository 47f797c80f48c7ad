// Follows an old link to a rule that has since moved to another chapter.

if (location.href.startsWith(`${root}rules/`) && location.hash.length > 1) {
  // Decoded as a query is, since `decodeURIComponent` throws on a stray %.
  if (!document.getElementById(new URLSearchParams(`id=${location.hash.slice(1)}`).get("id"))) {
    load("search-index.js").then(() => {
      const moved = Rulepress.passages.find(([kind, url]) => kind === "rule" && url.endsWith(location.hash));
      if (moved) location.replace(root + moved[1]);
    });
  }
}
