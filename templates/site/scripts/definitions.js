// Shows what a term or a citation means, on hover, tap or keyboard focus.

{
  const REFERENCE = "a.term, a.cite";
  const HOVER_DELAY = 200; // milliseconds, so that a passing pointer opens nothing
  const GAP = 8; // pixels
  const box = make("div", { className: "definition", id: "_definition", role: "note", hidden: true, tabIndex: -1 });
  let owner = null; // the link that the box is, or is about to be, shown for
  let timer = 0;
  let tapped = false;

  const referenceAt = (event) => (box.contains(event.target) ? null : event.target.closest?.(REFERENCE));

  /** Resolves to whether the link has a definition. */
  async function open(link) {
    close();
    owner = link;
    await load("definitions.js").catch(() => {});
    const html = Rulepress.definitions?.[link.href.slice(root.length)];
    if (html && owner === link) {
      // This HTML was written, and the game's text in it escaped, when the site was built.
      box.innerHTML = html.replaceAll('href="~/', `href="${root}`);
      box.hidden = false;
      document.querySelector("main").append(box);
      link.setAttribute("aria-describedby", box.id);
      place(link);
    }
    return Boolean(html);
  }

  function close() {
    clearTimeout(timer);
    owner?.removeAttribute("aria-describedby");
    owner = null;
    box.hidden = true;
  }

  /** Below the link or above it; where neither has room, beside it, and never off the screen. */
  function place(link) {
    const { left, right, top, bottom } = link.getBoundingClientRect();
    const ceiling = Math.max(0, document.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0) + GAP;
    box.style.maxHeight = `${innerHeight - GAP - ceiling}px`;
    const { offsetWidth: width, offsetHeight: height } = box;
    const [lastX, lastY] = [document.documentElement.clientWidth - width - GAP, innerHeight - height - GAP];
    const y = [bottom + GAP, top - GAP - height].find((at) => ceiling <= at && at <= lastY);
    const beside = y ? null : [right + GAP, left - GAP - width].find((at) => GAP <= at && at <= lastX);
    box.style.left = `${scrollX + (beside ?? Math.max(GAP, Math.min(left - 2 * GAP, lastX)))}px`;
    box.style.top = `${scrollY + (y ?? Math.max(ceiling, Math.min(top, lastY)))}px`;
  }

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(timer);
    const link = referenceAt(event);
    if (link && link !== owner) timer = setTimeout(open, HOVER_DELAY, link);
    else if (!link && owner && owner !== document.activeElement && !box.contains(event.target)) {
      timer = setTimeout(close, HOVER_DELAY);
    }
  });

  document.addEventListener("pointerdown", (event) => {
    tapped = event.pointerType !== "mouse";
  });

  // A first tap shows the definition; a second, or a click, follows the link.
  document.addEventListener("click", async (event) => {
    const link = referenceAt(event);
    if (link && tapped && link !== owner) {
      event.preventDefault();
      if (!(await open(link))) location.href = link.href;
    } else if (event.target.closest("a") || !box.contains(event.target)) close();
  });

  document.addEventListener("focusin", (event) => {
    const link = referenceAt(event);
    if (link?.matches(":focus-visible")) open(link);
    else if (event.target !== owner && !box.contains(event.target)) close();
  });

  document.addEventListener("keydown", (event) => {
    tapped = false;
    if (event.key === "Escape") close();
  });
}
