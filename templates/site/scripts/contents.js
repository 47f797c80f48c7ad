// Marks, in the page contents, the section that is being read.

for (const contents of document.querySelectorAll("nav.contents")) {
  const READING_LINE = 140; // pixels from the top of the window
  const links = [...contents.querySelectorAll("a")];
  const top = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top;

  const mark = () => {
    const current = links.findLast((link) => top(link) < READING_LINE);
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}
