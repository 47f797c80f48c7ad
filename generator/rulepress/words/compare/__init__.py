"""Where a text and its script differ, and how to tell the designer."""
