"""Plays a game through the engine: worked examples, exact odds and simulation, and what to say of them."""
