"""The account of what a designer wrote: whatever is neither printed nor read is named, with its remedy."""
