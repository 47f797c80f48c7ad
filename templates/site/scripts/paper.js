// Shows only the downloads for the reader's paper.

for (const choice of document.querySelectorAll("[data-paper-choice]")) {
  const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/i;
  const inputs = [...choice.querySelectorAll("input")];

  function draw() {
    const wanted = recall("paper") ?? (LETTER_COUNTRIES.test(navigator.language) ? "Letter" : "A4");
    const { value: paper } = Object.assign(inputs.find(({ value }) => value === wanted) ?? inputs[0], {
      checked: true,
    });
    for (const buttons of document.querySelectorAll(".file-buttons")) {
      const files = [...buttons.children];
      const offered = files.some((file) => file.dataset.paper === paper);
      for (const file of files) file.hidden = offered && file.dataset.paper !== paper;
    }
  }

  choice.addEventListener("change", ({ target }) => {
    keep("paper", target.value);
    draw();
  });
  followPreferences(draw);
}
