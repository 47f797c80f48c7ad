// The switch between light and dark. Until it is used, the page follows the device.

for (const button of document.querySelectorAll("[data-scheme-switch]")) {
  const page = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.scheme ? page.dataset.scheme === "dark" : device.matches);
  const show = () => button.setAttribute("aria-pressed", isDark());

  button.addEventListener("click", () => {
    const wanted = isDark() ? "light" : "dark";
    page.dataset.scheme = (wanted === "dark") === device.matches ? "" : wanted;
    keep("scheme", page.dataset.scheme);
    show();
  });
  device.addEventListener("change", show);
  show();
}
