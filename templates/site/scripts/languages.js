// Takes a reader to the same place, with the same choices, in another edition.

for (const link of document.querySelectorAll(".languages a")) {
  const bringAlong = () => {
    const query = new URLSearchParams(location.search);
    for (const worded of ["text", "type", "q"]) query.delete(worded);
    link.search = query;
    link.hash = placeInView();
  };
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, bringAlong);
}

/** What the address names, while that is still in sight; or else the last rule or heading to have reached the top. */
function placeInView() {
  const top = (element) => element.getBoundingClientRect().top;
  const named = document.querySelector("main :target");
  if (named && top(named) >= 0 && top(named) < innerHeight) return named.id;
  const passed = [...document.querySelectorAll("main [id]")].filter(
    (element) => element.offsetParent && top(element) < innerHeight / 5,
  );
  return (scrollY && passed.at(-1)?.id) || "";
}
