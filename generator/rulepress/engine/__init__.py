"""Runs scripts. Whatever supplies the dice and the choices, this is the only code that applies a rule."""
