"""Between English and facts: claims from text, facts from scripts, text from facts."""
