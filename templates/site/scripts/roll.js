// The roll button of a random table.

for (const table of document.querySelectorAll("[data-roll]")) {
  const { count, sides, plus, digits } = JSON.parse(table.dataset.roll);
  const rows = [...table.querySelectorAll("[data-low]")];

  const die = (face) =>
    sides === 6
      ? make("span", { className: `die pips pips-${face}`, role: "img", ariaLabel: face })
      : make("span", { className: "die" }, face);

  table.querySelector("button").addEventListener("click", () => {
    const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
    const result = digits ? Number(faces.join("")) : faces.reduce((sum, face) => sum + face, plus);
    const hit = rows.find(({ dataset }) => dataset.low <= result && result <= dataset.high);
    for (const row of rows) row.classList.toggle("rolled", row === hit);

    const words = hit ? [...hit.children].slice(1).map((cell) => cell.textContent) : [];
    const added = plus ? ` ${plus > 0 ? "+" : "−"} ${Math.abs(plus)}` : "";
    const total = !digits && (count > 1 || plus) ? `${added} = ${result}` : "";
    const answer = make("strong", {}, words.filter(Boolean).join(" · "));
    table.querySelector("output").replaceChildren(...faces.map(die), `${total}\u2002`, answer);
  });
}
