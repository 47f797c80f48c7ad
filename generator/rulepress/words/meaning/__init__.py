"""What a text or a script says, in one form that both can be put into."""
