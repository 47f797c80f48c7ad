"""Files for print shops and virtual tables."""
