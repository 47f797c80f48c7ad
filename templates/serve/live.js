// Added to every page of `rulepress serve`: reloads it after a save, and shows findings over it.
(() => {
  const POLL_MS = 60;
  const RETRY_MS = 1000;
  const first = JSON.parse(document.currentScript.dataset.status);

  // Children that are strings become text nodes, so a game's words are never read as HTML.
  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
  }

  // A shadow root keeps the game's styles and ours apart.
  const host = element("div", "");
  host.id = "rulepress-findings";
  const styles = Object.assign(element("link", ""), { rel: "stylesheet", href: "/.rulepress/live.css" });
  const panel = element("details", "");
  panel.hidden = true;
  host.attachShadow({ mode: "open" }).append(styles, panel);
  document.body.append(host);

  const counted = (number, noun) => (number ? [`${number} ${noun}${number === 1 ? "" : "s"}`] : []);
  const row = (label, ...children) => element("p", "quote", element("span", "label", label), element("span", "", ...children));

  function findingItem(finding) {
    return element(
      "li", finding.severity,
      element("p", "place", `${finding.place} `, element("span", "code", `${finding.severity} ${finding.code}`)),
      element("p", "message", finding.message),
      ...finding.quotes.map(([label, before, marked, after]) => row(label, before, element("mark", "", marked), after)),
      ...(finding.help ? [row("help", finding.help)] : []),
    );
  }

  let shown = "";
  function show(status) {
    const wanted = JSON.stringify(status);
    if (wanted === shown) return;
    shown = wanted;
    const errors = status.errors + status.failures.length;
    const counts = [...counted(errors, "error"), ...counted(status.warnings, "warning")].join(", ");
    const unlisted = status.errors + status.warnings - status.findings.length;
    panel.replaceChildren(
      element("summary", "", element("strong", "", counts), status.behind ? " · showing the last good build" : ""),
      element(
        "ul", "",
        ...status.failures.map((failure) => element("li", "error", element("p", "message", failure))),
        ...status.findings.map(findingItem),
        ...(unlisted ? [element("li", "", `and ${unlisted} more; rulepress check lists them`)] : []),
      ),
    );
    panel.className = errors ? "errors" : "warnings";
    panel.open = errors > 0;
    panel.hidden = !counts;
  }

  async function poll() {
    try {
      const response = await fetch(`/.rulepress/status?page=${encodeURIComponent(location.pathname)}`);
      const status = await response.json();
      if (status.moved) return location.replace(`/${status.moved}`);
      if (status.stamp !== first.stamp) return location.reload();
      show(status);
      setTimeout(poll, POLL_MS);
    } catch {
      setTimeout(poll, RETRY_MS); // the preview has stopped, and may be started again
    }
  }

  show(first);
  poll();
})();
