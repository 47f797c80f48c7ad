// Light and dark. Until the switch is used, the page follows the device.

{
  const page = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const switches = document.querySelectorAll("[data-scheme-switch]");
  const isDark = () => (page.dataset.scheme ? page.dataset.scheme === "dark" : device.matches);

  const draw = () => {
    page.dataset.scheme = recall("scheme") ?? "";
    for (const button of switches) button.setAttribute("aria-pressed", isDark());
  };

  for (const button of switches) {
    button.addEventListener("click", () => {
      const wanted = isDark() ? "light" : "dark";
      keep("scheme", (wanted === "dark") === device.matches ? "" : wanted);
      draw();
    });
  }
  device.addEventListener("change", draw);
  followPreferences(draw);
}
