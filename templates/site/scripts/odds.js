// The odds explorer. It knows no rules: it only shows figures that were worked out when the site was built.

document.querySelectorAll("[data-odds]").forEach((explorer, explorerNumber) => {
  const MOST_BUTTONS = 13; // a longer axis gets a drop-down list
  const MOST_STACKED = 8; // more outcomes than this cannot be told apart in a column
  const { id, axes, actions, outcomes, cells } = JSON.parse(explorer.dataset.odds);
  const lengths = axes.map((axis) => axis.labels.length);
  const across = lengths.indexOf(Math.max(...lengths)); // the axis that the chart runs along
  const usual = lengths.map((length, axis) => (axis === across && length > 2 ? Math.floor((length - 1) / 2) : 0));
  // Where actions share these figures, a last choice says whose words the rows show.
  const choices = actions[1] ? [...axes, { name: say("action"), labels: actions.map(({ name }) => name) }] : axes;
  let picked = usual;

  const controls = make("div", { className: "axes" }, ...choices.map(control));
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
        { onchange: pick, autocomplete: "off" },
        ...labels.map((label, value) => make("option", { value }, label)),
      );
      return make("label", {}, make("span", { className: "label" }, name), list);
    }
    const group = `odds-${explorerNumber}-${axis}`;
    const radio = { type: "radio", name: group, onchange: pick, autocomplete: "off" };
    const buttons = labels.map((label, value) =>
      make("label", {}, make("input", { ...radio, value }), make("span", {}, label)),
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
    const parts = ["outcome", "percent", "exact", "does"].map((className) => make("span", { className }));
    const [name, percent, exact, does] = parts;
    const fill = filled(outcome);
    name.append(label);
    const row = make("div", {}, name, make("span", { className: "meter" }, fill), percent, exact, does);
    return { fill, percent, exact, does, row };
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

  /** Names and labels, unlike places, still mean the same when the table gains a row. */
  function keyOf(axis) {
    const earlier = choices.slice(0, axis).filter(({ name }) => name === choices[axis].name);
    return `${id}.${choices[axis].name}${earlier.length ? axis : ""}`;
  }

  function choose(axis, value) {
    address.set({ [keyOf(axis)]: choices[axis].labels[value] });
    draw();
  }

  function draw() {
    const linked = actions.findIndex(({ anchor }) => location.hash === `#${encodeURIComponent(anchor)}`);
    const chosen = choices.map(({ labels }, axis) => {
      const asked = labels.indexOf(address.get(keyOf(axis)));
      return asked < 0 ? (usual[axis] ?? Math.max(linked, 0)) : asked;
    });
    picked = chosen.slice(0, axes.length);
    chosen.forEach((value, axis) => {
      const list = controls.children[axis].querySelector("select");
      if (list) list.value = value;
      else controls.children[axis].querySelectorAll("input")[value].checked = true;
    });
    bars.forEach(({ fill, percent, exact, does }, outcome) => {
      const [chance, asPercent, asFraction] = cells[picked]?.[outcome] ?? [0, "–", ""];
      fill.style.width = `${100 * chance}%`;
      percent.textContent = asPercent;
      exact.textContent = asFraction;
      does.textContent = actions[chosen[axes.length] ?? 0].does[outcome];
    });
    if (charted) columns.replaceChildren(...axes[across].labels.map(column));
  }

  address.follow(draw);
  const panel = [...(choices.length ? [controls] : []), chances, ...chart];
  explorer.prepend(make("div", { className: "explorer-panel" }, ...panel));
  explorer.querySelector("details").open = false;
});
