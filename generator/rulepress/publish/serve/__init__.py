"""The live preview: a site kept in memory, rebuilt on every save."""
