// Follows an old link to a rule that has since moved to another chapter.

if (location.href.startsWith(`${root}rules/`) && location.hash.length > 1) {
  if (!document.getElementById(decodeURIComponent(location.hash.slice(1)))) {
    load("search-index.js").then(() => {
      const moved = Rulepress.passages.find(([kind, url]) => kind === "Rule" && url.endsWith(location.hash));
      if (moved) location.replace(root + moved[1]);
    });
  }
}
