// The odds explorer. It knows no rules: it only shows figures that were worked out when the site was built.

document.querySelectorAll("[data-odds]").forEach((explorer, explorerNumber) => {
  const MOST_BUTTONS = 13; // a longer axis gets a drop-down list
  const MOST_STACKED = 8; // more outcomes than this cannot be told apart in a column
  const { axes, outcomes, cells } = JSON.parse(explorer.dataset.odds);
  const lengths = axes.map((axis) => axis.labels.length);
  const across = lengths.indexOf(Math.max(...lengths)); // the axis that the chart runs along
  const picked = lengths.map((length, axis) => (axis === across && length > 2 ? Math.floor((length - 1) / 2) : 0));

  const controls = make("div", { className: "axes" }, ...axes.map(control));
  const bars = outcomes.map(bar);
  const chances = make("div", { className: "chances", ariaLive: "polite" }, ...bars.map(({ row }) => row));
  const columns = make("div", { className: "columns", ariaHidden: "true" });
  const charted = lengths[across] > 2 && lengths[across] <= 2 * MOST_BUTTONS && outcomes.length <= MOST_STACKED;
  const chart = charted ? [columns, make("p", { className: "label", ariaHidden: "true" }, axes[across].name)] : [];

  function control({ name, labels }, axis) {
    const pick = ({ target }) => choose(axis, Number(target.value));
    if (labels.length > MOST_BUTTONS) {
      const list = make(
        "select",
        { onchange: pick },
        ...labels.map((label, value) => make("option", { value }, label)),
      );
      return make("label", {}, make("span", { className: "label" }, name), list);
    }
    const group = `odds-${explorerNumber}-${axis}`;
    const buttons = labels.map((label, value) =>
      make("label", {}, make("input", { type: "radio", name: group, value, onchange: pick }), make("span", {}, label)),
    );
    return make("fieldset", { className: "choices" }, make("legend", { className: "label" }, name), ...buttons);
  }

  /** From pale to full accent; of four or more, the last takes the second colour. */
  function filled(outcome) {
    const ornamented = outcomes.length >= 4 && outcomes.length <= MOST_STACKED;
    const shades = outcomes.length - (ornamented ? 1 : 0);
    const strength = shades > 1 && shades <= MOST_STACKED ? 28 + (72 * outcome) / (shades - 1) : 100;
    const span = make("span");
    const shade = `color-mix(in srgb, var(--accent) ${strength}%, var(--panel))`;
    span.style.setProperty("--fill", outcome < shades ? shade : "var(--ornament)");
    return span;
  }

  function bar(label, outcome) {
    const [name, percent, exact] = ["outcome", "percent", "exact"].map((className) => make("span", { className }));
    const fill = filled(outcome);
    name.append(label);
    return {
      fill,
      percent,
      exact,
      row: make("div", {}, name, make("span", { className: "meter" }, fill), percent, exact),
    };
  }

  function column(label, value) {
    const parts = (cells[picked.with(across, value)] ?? []).map(([chance], outcome) => {
      const part = filled(outcome);
      part.style.height = `${100 * chance}%`;
      return part;
    });
    const properties = { className: value === picked[across] ? "chosen" : "", onclick: () => choose(across, value) };
    return make("div", properties, make("div", { className: "stack" }, ...parts), label);
  }

  function choose(axis, value) {
    picked[axis] = value;
    draw();
  }

  function draw() {
    picked.forEach((value, axis) => {
      const list = controls.children[axis].querySelector("select");
      if (list) list.value = value;
      else controls.children[axis].querySelectorAll("input")[value].checked = true;
    });
    bars.forEach(({ fill, percent, exact }, outcome) => {
      const [chance, asPercent, asFraction] = cells[picked]?.[outcome] ?? [0, "–", ""];
      fill.style.width = `${100 * chance}%`;
      percent.textContent = asPercent;
      exact.textContent = asFraction;
    });
    if (charted) columns.replaceChildren(...axes[across].labels.map(column));
  }

  draw();
  explorer.prepend(make("div", { className: "explorer-panel" }, ...(axes.length ? [controls] : []), chances, ...chart));
  explorer.querySelector("details").open = false;
});
