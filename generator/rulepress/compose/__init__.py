"""The game as a document: what is said, and in what order. Paper and site only draw it."""
