data-template: >-
  A file in `site/` has a syntax error or an unknown variable or filter, or reaches outside the sandbox or the folder.
  Mend it, or remove it to use the bundled one.
data-template-unused: >-
  A file in `site/` replaces no bundled template, and none includes it. Check its spelling, and whether it belongs in
  `site/pages/` or `site/parts/`.
data-base-url: >-
  `site.base_url` is not a whole address, which sitemaps and social cards need. Start it with `https://`, or remove it.
