data-template: >-
  A template or style sheet in the game's `site/` folder cannot be used. It may have a syntax error, use a variable or
  filter that does not exist, reach for something that the sandbox hides, or be a link to a file outside the folder.
  Mend the line that is named, or remove the file to go back to the bundled template.
data-template-unused: >-
  A file in the game's `site/` folder replaces no bundled template, and no other template includes it. Its name is
  probably misspelt, or it lies in the wrong folder: pages go in `site/pages/` and their parts in `site/parts/`.
data-base-url: >-
  `site.base_url` must be the whole address at which the output folder is published, since sitemaps and social cards
  cannot use relative links. Start it with `https://`, or remove it.
